import { addedTo } from '@rulewright/spec';
import type { Action, ScifiParameters } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import type { Actor } from './scene.js';
import type { Tick } from './tick.js';

/** A type of unit that a proposal adds. A unit names it as its `unitType`. */
export interface NewUnit {
  /** The factor on the damage of its shots and drones. */
  damageDealt?: number;
  /** The factor on the damage that shots and drones do to it. */
  damageTaken?: number;
}

/** An action that a proposal adds. */
export interface NewScifiAction {
  /** The energy that it takes. Without that much, it is `out-of-energy`. */
  cost?: number;
  /** The name of its success. It is `done` by default. */
  outcome?: string;
  /** With this, it needs another unit as its `targetId`, whose centre is within so many metres. */
  range?: number;
}

/** An event that a proposal adds, to the `notices` of a frame. */
export interface NewEvent {
  /** The names of its numbers. */
  values?: readonly string[];
}

/** What the `act` of a new action gets. It runs once the action is paid for. */
export interface Acting {
  /** The tick that is being played. */
  tick: Tick;
  /** The unit that acts. */
  actor: Actor;
  /** The unit that it names, or else the actor. */
  target: Actor;
  /** The action, as it was sent. */
  action: Action;
}

/** A new action, as a proposal has declared it. */
export type DeclaredAction = NewScifiAction &
  ScifiClause & { act?(context: Acting, p: ScifiParameters): void };

/** What proposals have added to an edition, each by its type. */
export function added(p: ScifiParameters): {
  units: Record<string, NewUnit>;
  actions: Record<string, DeclaredAction>;
  events: Record<string, NewEvent>;
} {
  return addedTo(p) as ReturnType<typeof added>;
}

/** Whether a proposal has added this type of action. */
export function isNewAction(type: string, p: ScifiParameters): boolean {
  return Object.hasOwn(added(p).actions, type);
}
