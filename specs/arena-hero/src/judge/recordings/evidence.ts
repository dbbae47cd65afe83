import { type Clause, type FrameJudgement, groupBy, isRecord, same } from '@rulewright/spec';
import { Board } from '../../state/board.js';
import { cellKey } from '../../state/geometry.js';
import type { ArenaParameters } from '../../parameters.js';
import type { ArenaClaims } from '../../shapes.js';
import type {
  Cell,
  EventBody,
  EventType,
  RecordedEntity,
  RecordedState,
} from '../../messages/index.js';
import { unclaimedTypes } from '../events/kinds.js';

/** One recorded state, sorted out. */
export class Sighting {
  readonly entities: RecordedEntity[];
  readonly own: RecordedEntity[];
  readonly core: RecordedEntity | undefined;
  readonly byId: ReadonlyMap<string, RecordedEntity>;
  private readonly cells: ReadonlyMap<string, RecordedEntity[]>;
  private readonly bySubject: ReadonlyMap<unknown, EventBody[]>;
  /** All of its events, even of features that are not judged: they still explain what changed. */
  readonly events: EventBody[];

  constructor(readonly state: RecordedState) {
    this.entities = state.objects.filter(
      (one) => one.kind === 'CORE' || one.kind === 'UNIT',
    ) as RecordedEntity[];
    this.own = this.entities.filter(({ controlled }) => controlled);
    this.core = this.own.find(({ kind }) => kind === 'CORE');
    this.byId = new Map(this.entities.map((one) => [one.id, one]));
    this.cells = groupBy(this.entities, ({ position }) => cellKey(position));
    this.events = (state.events ?? []) as EventBody[];
    this.bySubject = groupBy(this.events, ({ actor_id, target_id }) => actor_id ?? target_id);
  }

  at(cell: Cell): RecordedEntity[] {
    return this.cells.get(cellKey(cell)) ?? [];
  }

  terrain(kind: 'OBSTACLE' | 'RESOURCE'): Cell[] {
    return this.state.objects.flatMap((one) => (one.kind === kind ? one.positions : []));
  }

  /** The events of some types whose actor is an object or, lacking one, whose target is. */
  about(id: string, ...types: EventType[]): EventBody[] {
    return (this.bySubject.get(id) ?? []).filter(({ event_type }) => types.includes(event_type));
  }

  ofType(...types: EventType[]): EventBody[] {
    return this.events.filter(({ event_type }) => types.includes(event_type));
  }
}

/** The sum of one of the `values` of some events. */
export function total(events: readonly EventBody[], name: string): number {
  return events.reduce(
    (sum, { values }) => sum + Number(isRecord(values) ? (values[name] ?? 0) : 0),
    0,
  );
}

/** A state, the one before it if that is the same player's, and what the two have shown. */
export class Evidence {
  readonly exercised = new Set<string>();
  readonly broken: FrameJudgement['broken'] = [];
  readonly p: ArenaParameters;
  /** Whether the events are there and are judged, so that a missing one counts. */
  readonly told: boolean;
  /** A board with the obstacles that are known. A cell that has none on it may still be one. */
  readonly terrain: Board;
  private readonly unclaimed: EventType[];

  constructor(
    readonly now: Sighting,
    readonly before: Sighting | undefined,
    readonly claims: ArenaClaims,
  ) {
    this.p = claims.parameters;
    this.told = claims.features.has('events') && now.state.events !== undefined;
    this.unclaimed = unclaimedTypes(claims.declared, this.p);
    const obstacles = [now, before].flatMap((one) => one?.terrain('OBSTACLE') ?? []);
    const nothing = { resources: [], piles: [], players: [], objects: [] };
    this.terrain = new Board({ tick: 0, obstacles, beacon: { position: [0, 0] }, ...nothing });
  }

  /** Whether events are told, and the engine claims those of these types that the edition has. */
  tells(...types: EventType[]): boolean {
    return this.told && !types.some((type) => this.unclaimed.includes(type));
  }

  readonly isObstacle = (cell: Cell): boolean => this.terrain.isObstacle(cell);

  /** The objects that are in both states, as they were and as they are. */
  survivors(): [RecordedEntity, RecordedEntity][] {
    return this.now.entities.flatMap((one) => {
      const was = this.before?.byId.get(one.id);
      return was ? [[was, one]] : [];
    });
  }

  /** Holds a value against the one that a clause gives. */
  equal(
    clause: Clause<ArenaParameters>,
    subject: string,
    field: string,
    expected: unknown,
    actual: unknown,
  ): void {
    this.check(clause, same(expected, actual), subject, field, expected, actual);
  }

  /** Holds a value against a condition, which `expected` puts in words. */
  check(
    { id }: Clause<ArenaParameters>,
    holds: boolean,
    subject: string,
    field: string,
    expected: unknown,
    actual: unknown,
  ): void {
    this.exercised.add(id);
    if (!holds) this.broken.push({ id, mismatch: { subject, field, expected, actual } });
  }
}
