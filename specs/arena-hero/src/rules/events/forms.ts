import type { RuleClause } from '@rulewright/spec';
import type { ArenaParameters } from '../../parameters.js';
import type { EventType } from '../../messages/index.js';

/** One form that an event can have. */
export interface EventForm {
  /** Its `event_type`. */
  type: EventType;
  /** Which of these three fields it has. */
  fields: readonly ('actor_id' | 'target_id' | 'position')[];
  /** The names in its `values`, if it has any. */
  values?: readonly string[];
  /** What its `reason_code` may be, if it has one. */
  reasons?: readonly string[];
}

export const ACTOR: EventForm['fields'] = ['actor_id', 'position'];
export const TARGET: EventForm['fields'] = ['position', 'target_id'];
export const BOTH: EventForm['fields'] = ['actor_id', 'position', 'target_id'];

/** These items if the condition holds, and else none. */
export function only<T>(condition: boolean, ...items: T[]): T[] {
  return condition ? items : [];
}

/** A clause whose rule declares the forms of some events. */
export type EventClause = RuleClause<ArenaParameters, (p: ArenaParameters) => EventForm[]>;
