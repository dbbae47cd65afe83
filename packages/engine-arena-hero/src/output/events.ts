import type { EventBody, GameEvent } from '@rulewright/spec-arena-hero/wire';
import { HashStream } from '../state/hash-stream.js';
import type { PlayerState, State } from '../state/state.js';

/** Adds an event to a player's list. Every event passes through here. */
export function deliverEvent(_state: State, recipient: PlayerState, event: EventBody): void {
  recipient.events.push(event);
}

/** A player's events. Their ids come only from what that player knows: name, Tick and count. */
export function writeEvents(state: State, player: PlayerState): GameEvent[] {
  const { tick, usedIds } = state;
  const ids = new HashStream('event', tick, player.username);
  return player.events.map((event) => ({ event_id: ids.uuid(usedIds), tick, ...event }));
}
