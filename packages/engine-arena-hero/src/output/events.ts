import type { EventBody, GameEvent } from '@rulewright/spec-arena-hero/messages';
import { HashStream } from '../state/hash-stream.js';
import type { PlayerState, State } from '../state/state.js';

/** Adds an event to a player's list. Every event passes through here. */
export function deliverEvent(_state: State, recipient: PlayerState, event: EventBody): void {
  recipient.events.push(event);
}

/** The last four digits of an event's id, for each count that a player's events commonly reach. */
const endings = Array.from({ length: 256 }, (_, count) => count.toString(16).padStart(4, '0'));

/** A player's events. Their ids come only from what that player knows: name, Tick and count. */
export function writeEvents(state: State, player: PlayerState): GameEvent[] {
  const { tick } = state;
  const stems = new HashStream('event', tick, player.username);
  let stem = '';
  return player.events.map((body, index) => {
    const count = index % endings.length;
    if (count === 0) stem = stems.uuid().slice(0, -4);
    const event = body as GameEvent;
    event.event_id = stem + (endings[count] as string);
    event.tick = tick;
    return event;
  });
}
