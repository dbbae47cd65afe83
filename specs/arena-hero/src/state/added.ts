import { addedTo, type Clause } from '@rulewright/spec';
import type { Cell, Direction, Entity, UnitType } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { Tick } from './tick.js';

/** A field of an action, beside `type`. */
export type ActionField = 'direction' | 'target_id' | 'expected_cell' | 'unit_type';

/** A type of Unit that a proposal adds. It moves, heals and carries the Beacon as any Unit does. */
export interface NewUnit {
  /** The HP of an unhurt one. */
  hp: number;
  /** How far it sees. */
  vision: number;
  /** Its price, before any rise. */
  price: number;
  /** The attack that it has, if it has one. */
  attack?: 'SWEEP' | 'SHOOT';
  /** The damage of that attack, if it is not the usual. */
  damage?: number;
}

/** An action that a proposal adds. */
export interface NewArenaAction {
  /** The types of Unit that may take it, and `CORE` if Cores may. By default every Unit may. */
  by?: readonly string[];
  /** The fields that it needs. */
  fields?: readonly ActionField[];
}

/** An event that a proposal adds. It has an actor and that object's position. */
export interface NewEvent {
  /** The names in its `values`. */
  values?: readonly string[];
}

/** What the `act` of a new action gets. It runs after movement, and just before combat. */
export interface Acting {
  /** The Tick that is being resolved. */
  tick: Tick;
  /** The object that takes the action. */
  actor: Entity;
  /** The action, with the fields that it was declared with. */
  action: { direction: Direction; target_id?: string; expected_cell: Cell; unit_type: UnitType };
}

/** A new action, as a proposal has declared it. */
export type DeclaredAction = NewArenaAction &
  Clause<ArenaParameters> & { act?(context: Acting, p: ArenaParameters): void };

/** What proposals have added to an edition, each by its type. */
export function added(p: ArenaParameters): {
  units: Record<string, NewUnit>;
  actions: Record<string, DeclaredAction>;
  events: Record<string, NewEvent>;
} {
  return addedTo(p) as ReturnType<typeof added>;
}
