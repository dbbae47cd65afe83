import { addedTo } from '@rulewright/spec';
import type { Cell, PartyParameters } from '../messages/index.js';
import type { PartyClause } from '../shapes.js';
import type { Fighter } from './encounter.js';
import type { Play } from './play.js';

/** A type of creature that a proposal adds. A character or a mob names it as its `unitType`. */
export interface NewUnit {
  /** What it adds to the damage of its attacks. */
  damageBonus?: number;
  /** What it takes off the damage of an attack on it. */
  resistance?: number;
}

/** An action that a proposal adds, for players to send. */
export interface NewPartyAction {
  /** @defaultValue `action` */
  spends?: 'action' | 'bonusAction' | 'nothing';
  /** What it needs: a standing entity as `targetId`, or a `targetCell`. */
  target?: 'foe' | 'friend' | 'cell';
  /** How far that may be, in cells. It is Close by default. */
  range?: number;
}

/** What the `act` of a new action gets. It runs once the action is paid for and logged. */
export interface Acting {
  /** The step that is being played. */
  play: Play;
  /** The hero who acts. */
  actor: Fighter;
  /** The entity that it names, or else the actor. */
  target: Fighter;
  /** The cell that it names, or else the target's. */
  cell: Cell;
}

/** A new action, as a proposal has declared it. */
export type DeclaredAction = NewPartyAction &
  PartyClause & { act?(context: Acting, p: PartyParameters): void };

/** What proposals have added to an edition, each by its type. An event is a type of log entry. */
export function added(p: PartyParameters): {
  units: Record<string, NewUnit>;
  actions: Record<string, DeclaredAction>;
  events: Record<string, object>;
} {
  return addedTo(p) as ReturnType<typeof added>;
}

/** Whether a proposal has added this type of log entry. */
export function isNewEvent(type: unknown, p: PartyParameters): boolean {
  return typeof type === 'string' && Object.hasOwn(added(p).events, type);
}
