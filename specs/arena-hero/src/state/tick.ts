import type { Clause, Moment } from '@rulewright/spec';
import type {
  Cell,
  Core,
  CoreAction,
  Entity,
  EventBody,
  Input,
  Receipt,
  Unit,
  UnitAction,
} from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Board } from './board.js';
import { byId, cellKey } from './geometry.js';

/** What any object does in one Tick. */
export type Action = UnitAction | CoreAction;

/** A sweep or a shot, and whom it hits. */
export interface Attack {
  /** The Vanguard or the Ranger. */
  attacker: Unit;
  /** The cells on which its outcome depends. */
  cells: Cell[];
  /** The objects that it damages. */
  victims: Entity[];
  /** The objects that it could have damaged had a rule been otherwise, its victims included. */
  atStake: Entity[];
  /** The damage to each victim. */
  damage: number;
}

/** Something that happened on a cell before combat. */
export interface CellChange {
  /** The object that came, went or changed. */
  entity: Entity;
  /** The clause by which later phases see the change. */
  clause: Clause<ArenaParameters>;
}

/** What a Core's store lost when one of its Units died. */
export interface Overflow {
  /** What the store holds from then on. */
  capacity: number;
  /** What no longer fitted, which may be 0. */
  amount: number;
  /** The Core's cell at that time. */
  position: Cell;
  /** When it happened. */
  at: Moment;
}

/**
 * One event, or a function that gives the events about one matter. The function may use
 * `trace.choose`. It is called after the last phase, once for each combination of readings.
 */
export type Events = EventBody | (() => EventBody[]);

/** Something that a player is told. */
export interface Notice {
  /** The player's id. */
  to: string;
  /** What the player is told. */
  events: Events;
  /** When it happened. */
  at: Moment;
}

/** One Tick while it is resolved: the board, and what its phases tell each other. */
export class Tick {
  /** The number of the Tick that is resolved. */
  readonly number: number;
  /** The action of each object, by id. A phase deletes those that it voids. */
  readonly actions = new Map<string, Action>();
  /** One for each plan. */
  readonly receipts: Receipt[] = [];
  /** What the players are told, in the order in which it happened. */
  readonly notices: Notice[] = [];
  /** The objects that moved, each with the cell that it left. */
  readonly moved = new Map<Entity, Cell>();
  /** The ids of the Cores whose migration ended, or failed to start, in this Tick. */
  readonly settled = new Map<string, 'ended' | 'not-started'>();
  /** The ids of the Cores whose action was refused because they are migrating. */
  readonly busy = new Set<string>();
  /** The sweeps and shots, once the phase `attacks` has run. */
  readonly attacks: Attack[] = [];
  /** What happened on each cell. */
  readonly changes = new Map<string, CellChange[]>();
  /** The ids of the objects that were made in this Tick, dead or alive. */
  readonly newIds = new Set<string>();
  /** The ids of the players who lost their Core. */
  readonly defeated = new Set<string>();
  /** What each destroyed Core had in store, by the Core's id. */
  readonly lostInventories = new Map<string, number>();
  /** What each Core's store lost, by the Core's id. */
  readonly overflows = new Map<string, Overflow[]>();
  /** The new Cores and when the last was placed, once the phase `respawn` has run. */
  respawned?: { cores: Core[]; at: Moment };
  /** The Cores that the Tick began with, dead or alive. */
  readonly firstCores: readonly Core[];
  /** The ids of the objects that the Tick began with. */
  readonly knownIds: ReadonlySet<string>;

  /** Begins a Tick on a board. */
  constructor(
    /** The world before the Tick, and the plans. */
    readonly input: Input,
    /** The world as the phases have changed it so far. */
    readonly board: Board,
    /** Runs the edition's rules, and takes citations. */
    readonly trace: ArenaTrace,
  ) {
    this.number = input.world.tick;
    this.firstCores = board.livingCores();
    this.knownIds = new Set(input.world.objects.map(({ id }) => id));
  }

  /** The type of an object's action. An object without one waits. */
  actionOf({ id }: Entity): Action['type'] | (string & {}) {
    return this.actions.get(id)?.type ?? 'WAIT';
  }

  /** The living objects whose action has this type, in order of id. */
  doing<Type extends Action['type']>(type: Type): [Entity, Extract<Action, { type: Type }>][] {
    const found: [Entity, Extract<Action, { type: Type }>][] = [];
    for (const [id, action] of this.actions) {
      const entity = action.type === type && this.board.entities.get(id);
      if (entity) found.push([entity, action as Extract<Action, { type: Type }>]);
    }
    return found.sort(([a], [b]) => byId(a, b));
  }

  /** As {@link Tick.doing}, for the objects of one kind. */
  doers<Kind extends Entity['kind'], Type extends Action['type']>(
    kind: Kind,
    type: Type,
  ): [Extract<Entity, { kind: Kind }>, Extract<Action, { type: Type }>][] {
    type Doer = [Extract<Entity, { kind: Kind }>, Extract<Action, { type: Type }>];
    return this.doing(type).filter((pair): pair is Doer => pair[0].kind === kind);
  }

  /** Records what a player is told. */
  tell(to: string, events: Events, at = this.trace.now()): void {
    this.notices.push({ to, events, at });
  }

  /** Records that something happened on a cell. */
  noteChange(cell: Cell, change: CellChange): void {
    this.changes.set(cellKey(cell), [...(this.changes.get(cellKey(cell)) ?? []), change]);
  }
}
