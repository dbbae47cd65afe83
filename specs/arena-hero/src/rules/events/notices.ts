import { Chapter, type OpenPoint } from '@rulewright/spec';
import type { Entity, EventBody, EventType } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import type { ArenaTrace } from '../../shapes.js';
import type { Events } from '../../state/tick.js';

export const chapter = new Chapter<ArenaParameters>();

export const failureReason = chapter.openPoint({
  id: 'open.failure-reason',
  needs: ['events'],
  question: 'An action fails for several reasons at once. Which does its event give?',
  readings: { first: 'The first that it comes upon.', other: 'Another that is true.' },
});

export const zeroEvents = chapter.openPoint({
  id: 'open.zero-events',
  needs: ['economy', 'events'],
  question: 'Is there an event for an upkeep, a dropped cargo, an overflow or a loot of 0?',
  readings: { silent: 'No.', sent: 'Yes.' },
});

/** A reason code, alone or with the further fields that go with it. */
export type Reason = string | (Partial<EventBody> & { reason_code: string });

/** An event with an object as its actor, on that object's cell. */
export function about(actor: Entity, type: EventType, more?: Partial<EventBody>): EventBody {
  return { event_type: type, actor_id: actor.id, position: actor.position, ...more };
}

/** An event with an object as its target, on that object's cell. */
export function against(
  target: Entity,
  event_type: EventType,
  reason_code: string,
  values?: EventBody['values'],
): EventBody {
  return { event_type, reason_code, target_id: target.id, position: target.position, values };
}

/** The failure of an action, for any one of its true reasons. The others are given as `false`. */
export function failure(
  actor: Entity,
  type: EventType,
  reasons: readonly (Reason | false)[],
  trace: ArenaTrace,
): Events {
  const events = reasons
    .filter((reason) => reason !== false)
    .map((one) => about(actor, type, typeof one === 'string' ? { reason_code: one } : one));
  const isGiven = (_: EventBody, place: number): boolean =>
    place === events.length - 1 || trace.choose(failureReason, `reason ${place}`) === 'first';
  return () => {
    const given = events.find(isGiven);
    return given ? [given] : [];
  };
}

/** Events that an engine may send or leave out, under an open point. */
export function optional(
  point: OpenPoint<never, 'sent' | 'silent'>,
  events: Events,
  trace: ArenaTrace,
): Events {
  return () => (trace.choose(point, 'event') === 'sent' ? eventsOf(events) : []);
}

/** The events under the readings that are being tried. */
export function eventsOf(events: Events): EventBody[] {
  return typeof events === 'function' ? events() : [events];
}
