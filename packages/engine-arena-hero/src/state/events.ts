import type { EventBody, EventType, GameEvent } from '@rulewright/spec-arena-hero/messages';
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
  // Most events come this way, and spreading `details` into one would take several times as long.
  const event: GameEvent = {
    event_id: '',
    tick: state.tick,
    event_type: type,
    actor_id: actor.id,
    position: copyCell(details?.position ?? actor.position),
  };
  if (details?.reason_code !== undefined) event.reason_code = details.reason_code;
  if (details?.target_id !== undefined) event.target_id = details.target_id;
  if (details?.values !== undefined) event.values = details.values;
  state.steps.deliverEvent(state, actor.owner, event);
}
