import { type Exhibit, isRefusal, requestAs, type Visit, type WireReply } from '@rulewright/probes';
import type { Clause } from '@rulewright/spec';
import type { CombatAction, Party, PartyParameters, Start } from '@rulewright/spec-party';
import * as wire from './clauses.js';
import { Script } from './script.js';
import { departure, isSettled, type Snapshot, snapshotIn, timeoutsIn } from './snapshot.js';
import type { Seat } from './table.js';

export const START = '/api/combat/start';

/** The two routes and the socket, by which a player can act. */
export type Channel = 'action' | 'end-turn' | 'socket';

/** What a player asks for. A wrong request may leave anything out, or add anything. */
export interface Order {
  playerId?: string;
  entityId?: string;
  action?: Partial<CombatAction>;
  [more: string]: unknown;
}

/** A player with its hero. */
export interface Hero {
  seat: Seat;
  id: string;
}

const CLAUSES = { action: wire.action, 'end-turn': wire.endTurn, socket: wire.intent };

/** A hero's own request. */
export function orderOf({ seat, id }: Hero, type: string, more: Partial<CombatAction> = {}): Order {
  return { playerId: seat.id, entityId: id, action: { type, entityId: id, ...more } };
}

/** One combat on the server, and its state as it was last seen. */
export class Fight {
  readonly script: Script;

  private constructor(
    private readonly visit: Visit<Party>,
    private readonly seats: readonly Seat[],
    public state: Snapshot,
    start: Start,
    readonly opening: WireReply,
  ) {
    this.script = new Script(visit, start);
  }

  /** Starts a combat as the first of its players. */
  static async start(
    visit: Visit<Party>,
    seats: readonly [Seat, ...Seat[]],
    start: Start,
  ): Promise<Fight> {
    const reply = await requestAs(visit, seats[0].caller, START, start);
    if (isRefusal(reply)) {
      const need = start.players
        ? 'It must take `players` overrides, and the ids must be those of the tokens.'
        : "The first player must be in the credentials' party and quest.";
      visit.giveUp(`The server refused to start a combat, with ${reply.status}. ${need}`);
    }
    const fight = new Fight(visit, seats, stateIn(visit, wire.start, reply), start, reply);
    if (!isSettled(fight.state)) [fight.state] = await fight.read();
    fight.script.begin(fight.state, reply);
    return fight;
  }

  /** The hero whose turn it is, and the other one. */
  get heroes(): [active: Hero, idle: Hero] {
    const { participantsByController: ids = {}, activeEntityId } = this.state;
    const all = this.seats.map((seat) => ({ seat, id: ids[seat.id] ?? '' }));
    const active = all.find(({ id }) => id === activeEntityId);
    if (active) return [active, all.find((one) => one !== active) ?? active];
    return this.visit.giveUp(
      'The probes cannot go on from a state in which none of their heroes has the turn.',
    );
  }

  /** A move of the active hero to a free cell beside it. */
  step(): Partial<CombatAction> {
    const { entities } = this.state;
    const { x = 0, y = 0 } = entities[this.heroes[0].id]?.position ?? {};
    const cells = [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ];
    const free = cells.filter(
      (cell) =>
        !Object.values(entities).some(
          ({ position }) => position.x === cell.x && position.y === cell.y,
        ),
    );
    return { targetCell: free[0], path: free.slice(0, 1) };
  }

  path(route: string): string {
    // A lone surrogate cannot be encoded, and is no id that a URL could hold.
    return `/api/combat/${encodeURIComponent(this.state.combatId.replace(/\p{Cs}/gu, '?'))}/${route}`;
  }

  /** The state by its own route. A server may answer before the AI has had its turns. */
  async read(): Promise<[Snapshot, WireReply]> {
    const { visit } = this;
    const since = visit.client.now();
    for (;;) {
      const reply = await requestAs(visit, (this.seats[0] as Seat).caller, this.path('state'));
      const state = stateIn(visit, wire.state, reply);
      if (isSettled(state) || visit.client.now() - since > visit.timeout) return [state, reply];
      await visit.client.pause(100);
    }
  }

  /** Sends a request, and for a socket waits until the server has read it. */
  async send(channel: Channel, seat: Seat, order: Order): Promise<Exhibit> {
    const { visit } = this;
    if (channel !== 'socket') {
      const body = channel === 'action' ? order : { ...order, action: undefined };
      return requestAs(visit, seat.caller, this.path(channel), body);
    }
    const socket = await seat.socket();
    const heard = socket.messages.length;
    const sent = socket.send(
      JSON.stringify({ type: 'combat_intent', combatId: this.state.combatId, ...order }),
    );
    const read = await socket.ping();
    if (!read && socket.closed === undefined)
      visit.retry(`The socket of ${seat.id} kept falling silent.`);
    // A refusal may get no answer at all, so the wait for one is short.
    await visit.client.until(() => socket.messages.length > heard || socket.closed, 150);
    return sent;
  }

  /** Has the active hero do something legal, and takes in the state after it. */
  async act(
    channel: Channel,
    type: string,
    more: Partial<CombatAction> = {},
    extra: object = {},
  ): Promise<Exhibit> {
    const { visit, state: before } = this;
    const [hero] = this.heroes;
    const order = orderOf(hero, type, more);
    const sent = await this.send(channel, hero.seat, { ...order, ...extra });
    const answered =
      typeof sent === 'object' && 'status' in sent
        ? stateIn(visit, CLAUSES[channel], sent)
        : undefined;
    const since = visit.client.now();
    let [after, shown] = await this.read();
    const done = (state: Snapshot): boolean => departure(before, state, false) !== undefined;
    while (!answered && !done(after) && visit.client.now() - since < visit.timeout) {
      await visit.client.pause(200);
      [after, shown] = await this.read();
    }
    if (timeoutsIn(before, after) > 0)
      visit.retry('Turns kept timing out in the midst of a probe.');
    const mismatch = {
      subject: `${type} of ${hero.id}`,
      field: 'the state',
      expected: 'changed',
      actual: 'as before',
    };
    if (!answered && !done(after)) visit.suspect(wire.intent, mismatch, [sent, shown]);
    const stale = answered && isSettled(answered) && departure(answered, after, true);
    const sound =
      visit.check(CLAUSES[channel], done(answered ?? after), mismatch, [sent]) &&
      visit.check(
        wire.state,
        !stale,
        { subject: 'the state after an action', field: '', ...stale },
        [sent, shown],
      );
    if (!sound) visit.giveUp('Some probes need legal actions to be carried out and shown.');
    this.adopt(after, order, sent);
    return sent;
  }

  /** Ends a turn that is about to time out. If that comes too late, the probe begins again. */
  async hurry(): Promise<WireReply> {
    const [hero] = this.heroes;
    const order = orderOf(hero, 'END_TURN');
    const reply = await requestAs(this.visit, hero.seat.caller, this.path('end-turn'), order);
    const late = 'Turns kept timing out before a probe could end them.';
    if (isRefusal(reply)) this.visit.retry(late);
    const answered = stateIn(this.visit, wire.endTurn, reply);
    const [after] = isSettled(answered) ? [answered] : await this.read();
    if (timeoutsIn(this.state, after) > 0) this.visit.retry(late);
    this.adopt(after, order, reply);
    return reply;
  }

  adopt(state: Snapshot, order: Order | 'timeout', exhibit: Exhibit): void {
    this.script.add(order, this.state, state, exhibit);
    this.state = state;
  }

  /** Checks that a request was refused and changed nothing. If not, the fight is of no further use. */
  async unmoved(clause: Clause<PartyParameters>, subject: string, sent: Exhibit): Promise<boolean> {
    const { visit } = this;
    const [state, shown] = await this.read();
    const change = departure(this.state, state, false);
    const status =
      typeof sent === 'object' && 'status' in sent && !isRefusal(sent) ? sent.status : undefined;
    const answer = { subject, field: 'the status', expected: '4xx', actual: status };
    const charged = change?.field === 'turnDeadlineAt' ? wire.deadline : clause;
    if (!change) this.state = state;
    return (
      visit.check(change ? clause : wire.refusal, status === undefined, answer, [sent]) &&
      visit.check(charged, !change, { subject, field: '', ...change }, [sent, shown])
    );
  }
}

function stateIn(visit: Visit<Party>, clause: Clause<PartyParameters>, reply: WireReply): Snapshot {
  const state = reply.status < 300 ? snapshotIn(visit, reply.json) : `status ${reply.status}`;
  const about = { subject: reply.call.path.replace(/.*\//, 'the route '), field: 'its answer' };
  const mismatch = { ...about, expected: "the combat's state", actual: state };
  if (reply.status === 401)
    visit.stop(`The server refused the token of ${reply.call.by} with 401.`);
  visit.check(clause, typeof state !== 'string', mismatch, [reply]);
  return typeof state === 'string'
    ? visit.giveUp('Some probes need each route to answer with the state.')
    : state;
}
