import { callerOf, type Probe, requestAs, type Visit } from '@rulewright/probes';
import { recordOf } from '@rulewright/spec';
import type { Scifi, ScifiParameters, World } from '@rulewright/spec-scifi';
import { Seat } from './seat.js';

export type ScifiProbe = Probe<Scifi, Table>;

/** The players who take part. */
const MOST = 4;

/** What the session route says of an arena. */
export interface Arena {
  world: World;
  /** By player id. */
  teams: Map<unknown, unknown>;
  parameters: ScifiParameters;
}

const NUMBERS = (...names: string[]): object => ({
  type: 'object',
  required: names,
  properties: Object.fromEntries(names.map((name) => [name, { type: 'number' }])),
});

const SESSION = {
  type: 'object',
  required: ['map', 'players'],
  properties: {
    players: { type: 'array', items: { type: 'object' } },
    map: {
      allOf: [
        NUMBERS('widthMeters', 'heightMeters'),
        { properties: { walls: { type: 'array', items: NUMBERS('x', 'y', 'width', 'height') } } },
        { properties: { objects: { type: 'array', items: NUMBERS('x', 'y', 'radiusMeters') } } },
      ],
    },
  },
};

/** The players of a run, in the arena that it uses. */
export class Table {
  /** Those who lived when the run began. */
  seats: Seat[] = [];
  /** Every seat that was taken, in any arena. */
  readonly everyone: Seat[] = [];
  arena: Arena | undefined;
  /** Whether the match is a new one, in which nobody else plays. */
  alone = false;

  constructor(private readonly visit: Visit<Scifi>) {}

  get pair(): [Seat, Seat] {
    const [first, second] = this.seats;
    const need = 'The probes need the tokens of two players whose units live.';
    return first && second ? [first, second] : this.visit.giveUp(need);
  }

  /** Plays in a new match if the server starts one, so that nobody interferes and no unit is used up. */
  async join(): Promise<void> {
    const { visit } = this;
    const fresh = await this.newMatch({});
    const seats = fresh ?? this.seatsIn(visit.credentials.arenaId ?? 'main');
    this.alone = fresh !== undefined;
    this.seats = [];
    for (const seat of seats) {
      if (this.seats.length === MOST) break;
      if ((await seat.stream()).last?.alive) this.seats.push(seat);
      else await seat.disconnect();
    }
    const [first] = this.pair;
    const stream = await first.stream();
    const paused = (): boolean =>
      Boolean(stream.last?.allows('withdraw') && !stream.last.allows('aim'));
    await visit.client.until(() => !paused(), visit.patience);
    if (!stream.last?.allows('aim'))
      visit.giveUp('The probes need a match that is not paused, and in which `aim` is allowed.');
    if (!fresh)
      visit.note(`The server started no new match, so the run played in ${first.arenaId}.`);
    const reply = await requestAs(visit, first.caller, first.path('session'));
    const { value, problem } = visit.read(SESSION, reply.json);
    if (problem) return;
    const session = value as {
      map: World;
      players: { id: unknown; team: unknown }[];
      parameters?: object;
    };
    const own = Object.entries(recordOf(session.parameters)).filter(
      ([, one]) => typeof one === 'number',
    );
    this.arena = {
      world: session.map,
      teams: new Map(session.players.map(({ id, team }) => [id, team])),
      parameters: { ...visit.edition.parameters, ...Object.fromEntries(own) },
    };
  }

  /** The players' seats in a new match, if the server starts one. */
  async newMatch(options: object): Promise<Seat[] | undefined> {
    const [account] = this.visit.credentials.players;
    const reply =
      account && (await requestAs(this.visit, callerOf(account, 0), '/api/arenas', options));
    const { arenaId } = recordOf(reply?.json);
    const usable =
      reply?.status === 201 &&
      typeof arenaId === 'string' &&
      /^[^.\p{Cs}][^\p{Cs}]*$/u.test(arenaId);
    return usable ? this.seatsIn(arenaId) : undefined;
  }

  private seatsIn(arenaId: string): Seat[] {
    const seats = this.visit.credentials.players.map(
      (one, n) => new Seat(this.visit, callerOf(one, n), arenaId),
    );
    this.everyone.push(...seats);
    return seats;
  }
}
