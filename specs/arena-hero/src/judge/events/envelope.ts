import { type Clause, isRecord, type Mismatch } from '@rulewright/spec';
import type { AnsweredEvent, EventBody } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import { eventFields, eventId, eventTick, eventTypes } from '../../rules/events/clauses.js';
import type { ArenaClaims } from '../../shapes.js';
import { isUuid } from '../../state/ids.js';
import { closestForm, isJudged, isKnownType, kindOf } from './kinds.js';

/** What an event says, without its id and its Tick. */
export function bodyOf(event: AnsweredEvent): EventBody {
  const { event_type, reason_code, actor_id, target_id, position, values } = event;
  return { event_type, reason_code, actor_id, target_id, position, values } as EventBody;
}

/**
 * Checks what all of a player's events have in common, and returns the bodies of those that
 * belong to the features under test. A body's fields may still hold anything.
 */
export function openEvents(
  events: readonly AnsweredEvent[],
  recipient: string,
  resolved: number,
  claims: ArenaClaims,
  differ: (mismatch: Mismatch, clause: Clause<ArenaParameters>) => void,
): EventBody[] {
  const bodies: EventBody[] = [];
  const ids = new Set<string>();
  const tick = claims.decide(eventTick, resolved);
  const fields = claims.decide(eventFields);
  for (const event of events) {
    const { event_id, event_type, values } = event;
    const wrong = (
      clause: Clause<ArenaParameters>,
      field: string,
      expected: unknown,
      actual: unknown,
    ): void =>
      differ({ subject: recipient, field: `${field} of ${event_type}`, expected, actual }, clause);
    const body = bodyOf(event);
    const isKnown = isKnownType(event_type, claims.parameters);
    if (isKnown && !isJudged(body, claims)) continue;
    const named = isKnown && claims.applies(kindOf(body).clause);
    if (!claims.decide(eventTypes, event_type, named)) {
      wrong(eventTypes, 'event', undefined, body);
      continue;
    }
    if (!named) continue;

    if (!claims.decide(eventId, event_id, ids)) {
      wrong(eventId, 'event_id', isUuid(event_id) ? 'an id of its own' : 'a UUID', event_id);
    }
    if (typeof event_id === 'string') ids.add(event_id.toLowerCase());
    if (event.tick !== tick) wrong(eventTick, 'tick', tick, event.tick);
    for (const field in event) {
      if (fields.includes(field)) continue;
      const misplaced = closestForm(body, claims)?.values?.includes(field);
      wrong(eventFields, field, misplaced ? 'it inside `values`' : undefined, event[field]);
      // It is judged as if it were in its place, so that one slip makes one failure.
      if (misplaced) body.values = { [field]: event[field], ...body.values } as EventBody['values'];
    }
    if (isRecord(values) && Object.keys(values).length === 0) {
      wrong(eventFields, 'values', undefined, values);
      if (body.values === values) delete body.values;
    }
    bodies.push(body);
  }
  return bodies;
}
