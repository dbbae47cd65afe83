import type { EventBody, EventType } from '@rulewright/spec-arena-hero/wire';
import { copyCell } from './cells.js';
import type { EntityState, PlayerState, State } from './state.js';

/** Sends an event to one player. It gets its id and its Tick when the answer is written. */
export function emit(state: State, recipient: PlayerState, event: EventBody): void {
  if (event.position !== undefined) event.position = copyCell(event.position);
  state.steps.deliverEvent(state, recipient, event);
}

/** Tells an entity's owner what it did. The position is the entity's own unless `details` has one. */
export function report(
  state: State,
  actor: EntityState,
  type: EventType,
  details?: Omit<EventBody, 'event_type' | 'actor_id'>,
): void {
  const event = { event_type: type, actor_id: actor.id, position: actor.position, ...details };
  emit(state, actor.owner, event);
}
