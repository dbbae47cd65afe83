import { callerOf, type Visit, type WireReply } from '@rulewright/probes';
import type { Arena } from '@rulewright/spec-arena-hero';
import * as wire from './clauses.js';
import { errorOf, expectAnswer, summaryOf, isWindowClosed } from './answers.js';
import { type Command, Seat } from './seat.js';
import { type Turn, turnOf } from './turn.js';

/** The Ticks in which one command is tried, and the requests that a probe may need in one Tick. */
const [TRIES, ROOM] = [6, 16];

export const TOO_SHORT =
  'Ticks kept ending in the midst of a probe. It needs a longer Tick, or a faster link. Where a ' +
  'Tick ends once everyone has sent a plan, it needs the tokens of two players that nobody else uses.';

/** The players of a run. The first two are tried, and the others only help Ticks to end. */
export class Table {
  readonly seats: Seat[];
  readonly first: Seat;

  constructor(private readonly visit: Visit<Arena>) {
    this.seats = visit.credentials.players.map((one, n) => new Seat(visit, callerOf(one, n)));
    this.first = this.seats[0] as Seat;
  }

  get second(): Seat {
    const need = 'What players may learn of each other, or do to each other, takes a second token.';
    return this.seats[1] ?? this.visit.giveUp(need);
  }

  /** Waits for a player's state of some Tick, or of a later one. */
  async turn(seat: Seat, since?: number): Promise<Turn> {
    const { visit } = this;
    const feed = await seat.feed();
    const awaited = (): ReturnType<typeof feed.stateSince> =>
      feed.stateSince(since ?? Math.max(1, feed.tick));
    await visit.client.until(() => awaited() ?? feed.socket.closed, visit.patience);
    const item = awaited();
    if (item)
      return turnOf(visit, item) ?? visit.giveUp('The probes cannot go on from a malformed state.');
    const { by } = seat.caller;
    const { closed } = feed.socket;
    if (closed) visit.retry(`The server kept closing the socket of ${by}, last with ${closed}.`);
    return visit.stop(
      `No new Tick with a state reached ${by} in ${visit.patience} ms. If Ticks are longer, raise ` +
        '--start-timeout. If a Tick waits for every plan, give the token of every player.',
    );
  }

  /** Lets a Tick end, with an empty plan from each player who has none, and gives a later turn. */
  async pass(seat: Seat, tick: number): Promise<Turn> {
    for (const one of this.seats.slice(0, 2)) await this.turn(one, tick);
    const over = (await seat.feed()).tick > tick;
    const silent = this.seats.filter((one) => !over && !one.hasPlan(tick));
    await Promise.all(silent.map((one) => one.post({ plan: { tick } })));
    return this.turn(seat, tick + 1);
  }

  /** A turn that has just begun. */
  async fresh(seat: Seat): Promise<Turn> {
    return this.living(await this.pass(seat, (await this.turn(seat)).tick));
  }

  /** A turn with room for a probe: the present one, unless that has not worked before. */
  async ready(seat: Seat, renew = this.visit.attempt > 0): Promise<Turn> {
    const turn = await this.turn(seat);
    const full = seat.counted(turn.tick) > wire.API.plansPerTick - ROOM;
    return renew || full ? this.fresh(seat) : this.living(turn);
  }

  /** Sends a command again until it gets an answer that the end of a Tick did not cause. */
  async ask(seat: Seat, make: (turn: Turn) => Command): Promise<[WireReply, Turn]> {
    for (let tries = 0; tries < TRIES; tries++) {
      const turn = await this.ready(seat, tries > 0);
      const reply = await this.settled(seat, turn, make);
      if (reply) return [reply, turn];
    }
    return this.visit.giveUp(TOO_SHORT);
  }

  /** Sends a command within a turn. If that is over, the probe begins again. */
  async within(seat: Seat, turn: Turn, command: Command): Promise<WireReply> {
    return (await this.settled(seat, turn, () => command)) ?? this.visit.retry(TOO_SHORT);
  }

  /** Has a valid plan stored within a turn. */
  async store(seat: Seat, turn: Turn, command: Command): Promise<WireReply> {
    const reply = await this.within(seat, turn, command);
    if (expectAnswer(this.visit, wire.accepted, 'a valid plan', [reply])) return reply;
    return this.visit.giveUp('Some probes need a valid plan to be accepted.');
  }

  /** Lets a turn's Tick resolve, and gives the state that reports on it. */
  async outcome(seat: Seat, { tick }: Turn): Promise<Turn> {
    await this.pass(seat, tick);
    const { items } = await seat.feed();
    const item = items.find((one) => one.type === 'state' && one.tick === tick + 1);
    return (
      (item && turnOf(this.visit, item)) ?? this.visit.retry('The state after a plan never came.')
    );
  }

  /** An answer that the Tick's end cannot explain, since a later plan for it was still accepted. */
  private async settled(
    seat: Seat,
    turn: Turn,
    make: (turn: Turn) => Command,
  ): Promise<WireReply | undefined> {
    let reply: WireReply | undefined;
    for (let tries = 0; tries < 2; tries++) {
      reply = await this.unhurried(seat, turn, make(turn));
      if (!reply || !(isWindowClosed(reply) || reply.status >= 500)) return reply;
      const later = await this.unhurried(seat, turn, { plan: { tick: turn.tick } });
      if (later?.status !== 202) return undefined;
      // A server's own failure may pass, so that one is tried twice.
      if (isWindowClosed(reply)) break;
    }
    return reply;
  }

  /** An answer that no limit explains. Nothing else of this player's is in flight. */
  private async unhurried(
    seat: Seat,
    { tick }: Turn,
    command: Command,
  ): Promise<WireReply | undefined> {
    const { visit } = this;
    let reply = await seat.post(command);
    for (let waited = 0; errorOf(reply) === 'COMMAND_CONCURRENCY_LIMIT'; waited += 1000) {
      const about = { subject: 'a lone command', field: 'the answer' };
      const mismatch = { ...about, expected: 'no limit', actual: summaryOf(reply) };
      if (waited > visit.timeout) {
        visit.check(wire.concurrency, false, mismatch, [
          `nothing else was in flight for ${waited} ms`,
          reply,
        ]);
        visit.stop(`The server takes no more commands from ${seat.caller.by}.`);
      }
      await visit.client.pause(1000);
      reply = await seat.post(command);
    }
    if (reply.status !== 429) return reply;
    if (errorOf(reply) !== 'COMMAND_RATE_LIMITED')
      visit.giveUp(`The server has a rate limit that is not the game's: ${summaryOf(reply)}.`);
    const count = seat.counted(tick);
    const mismatch = { subject: `at most request ${count} of Tick ${tick}`, field: 'the answer' };
    if (count <= wire.API.plansPerTick)
      visit.check(
        wire.rateLimit,
        false,
        { ...mismatch, expected: 'no limit', actual: summaryOf(reply) },
        [reply],
      );
    return undefined;
  }

  private living(turn: Turn): Turn {
    if (turn.core) return turn;
    return this.visit.giveUp(
      `The probes need a player with a Core, and ${turn.message.by} has none.`,
    );
  }
}
