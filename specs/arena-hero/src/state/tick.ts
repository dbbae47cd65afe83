import { type Clause, groupBy, type Moment } from '@rulewright/spec';
import type { Difference } from '../judge/finding.js';
import type {
  Answer,
  AnsweredEntity,
  Cell,
  Core,
  CoreAction,
  Entity,
  Input,
  Receipt,
  Unit,
  UnitAction,
} from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { Expectation } from '../rules/events/expectation.js';
import { Board } from './board.js';
import { byId, cellKey } from './geometry.js';

/** What any object does in one Tick. */
export type Action = UnitAction | CoreAction;

/** A locked attack, and what the snapshot made of it. */
export interface Attack {
  attacker: Unit;
  /** The cells on which its outcome depends. */
  cells: Cell[];
  /** The objects that it damages. */
  victims: Entity[];
  /** The objects that it could have damaged had a rule been otherwise, its victims included. */
  atStake: Entity[];
  damage: number;
}

/** Something that happened on a cell before combat, and the clause by which combat sees it. */
export interface Change {
  entity: Entity;
  clause: Clause<ArenaParameters>;
}

/** One Unit's death, as its Core's store felt it. */
export interface Shrinkage {
  capacity: number;
  /** What no longer fitted. */
  amount: number;
  position: Cell;
  at: Moment;
}

/** One Tick in the making: the board, and what its phases tell each other. */
export class Tick {
  readonly number: number;
  readonly board: Board;
  /** The effective action of each object. A phase deletes those that it voids. */
  readonly actions = new Map<string, Action>();
  readonly receipts: Receipt[] = [];
  readonly expected: Expectation[] = [];
  /** What phases found wrong with the receipts and free choices that they read from the answer. */
  readonly found: Difference[] = [];

  /** Cores whose migration ended, or failed to start, in this Tick. */
  readonly settled = new Map<string, 'ended' | 'not-started'>();
  /** Cores whose action was refused because they are migrating. */
  readonly busy = new Set<string>();
  readonly attacks: Attack[] = [];
  /** By cell. */
  readonly changes = new Map<string, Change[]>();
  /** The players who lost their Core. */
  readonly defeated = new Set<string>();
  /** By Core. */
  readonly shrinkages = new Map<string, Shrinkage[]>();

  /** The Cores that the Tick began with, dead or alive. */
  readonly firstCores: readonly Core[];
  /** The ids of the input's objects. */
  readonly knownIds: ReadonlySet<string>;
  /** The objects of the answer's world, by id. */
  readonly answered: ReadonlyMap<string, AnsweredEntity>;
  /** By owner: the objects of the answer's world that the input did not have. */
  readonly newcomers: ReadonlyMap<string, AnsweredEntity[]>;

  /** @param answer - the engine's, from which its free choices are read; absent when running forward */
  constructor(
    readonly input: Input,
    readonly answer: Answer | undefined,
  ) {
    const objects = answer?.world.objects ?? [];
    this.number = input.world.tick;
    this.board = new Board(input.world);
    this.firstCores = this.board.livingCores();
    this.knownIds = new Set(this.board.entities.keys());
    this.answered = new Map(objects.map((object) => [object.id, object]));
    const fresh = objects.filter(({ id }) => !this.knownIds.has(id));
    this.newcomers = groupBy(fresh, ({ owner_id }) => owner_id);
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

  noteChange(cell: Cell, change: Change): void {
    this.changes.set(cellKey(cell), [...(this.changes.get(cellKey(cell)) ?? []), change]);
  }
}
