import { isRecord, unmetNeeds } from '@rulewright/spec';
import type { AnsweredEvent, EventBody } from '../messages/index.js';
import { closedList, noExtraFields, resolvedTick, uniqueId } from '../rules/events/clauses.js';
import { isEventType, kindOf } from '../rules/events/kinds.js';
import type { ArenaClaims } from '../shapes.js';
import type { Difference } from './finding.js';
import { formOf } from './recordings/event-forms.js';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const FIELDS = new Set(
  'event_id tick event_type reason_code actor_id target_id position values'.split(' '),
);

/** Whether an event belongs to the features under test. */
export function isJudged(event: EventBody, { features }: ArenaClaims): boolean {
  return unmetNeeds(kindOf(event).clause, features).length === 0;
}

/**
 * Checks what all of a player's events have in common, and returns the bodies of those that
 * belong to the features under test. A body's fields may still hold anything.
 */
export function openEvents(
  events: readonly AnsweredEvent[],
  recipient: string,
  tick: number,
  claims: ArenaClaims,
): { bodies: EventBody[]; differences: Difference[] } {
  const bodies: EventBody[] = [];
  const differences: Difference[] = [];
  const ids = new Set<string>();
  for (const event of events) {
    const { event_id, event_type, reason_code, actor_id, target_id, position, values } = event;
    const wrong = (otherwise: string, field: string, expected: unknown, actual: unknown): void => {
      const about = { subject: recipient, field: `${field} of ${event_type}` };
      differences.push({ ...about, expected, actual, otherwise, reach: 'apart', decidedBy: [] });
    };
    const body = { event_type, reason_code, actor_id, target_id, position, values } as EventBody;
    if (isEventType(event_type) && !isJudged(body, claims)) continue;
    if (!isEventType(event_type) || kindOf(body).clause.when?.(claims.parameters) === false) {
      wrong(closedList.id, 'event', undefined, body);
      continue;
    }
    const id = typeof event_id === 'string' && UUID.test(event_id) ? event_id.toLowerCase() : '';
    if (!id) wrong(uniqueId.id, 'event_id', 'a UUID', event_id);
    else if (ids.has(id)) wrong(uniqueId.id, 'event_id', 'an id of its own', event_id);
    ids.add(id);
    if (event.tick !== tick) wrong(resolvedTick.id, 'tick', tick, event.tick);
    for (const field in event) {
      if (FIELDS.has(field)) continue;
      const misplaced =
        formOf(body, claims.parameters).values.includes(field) ||
        (field === 'destroyed_by' && event_type === 'CORE_DESTROYED');
      wrong(noExtraFields.id, field, misplaced ? 'it inside `values`' : undefined, event[field]);
      // It is judged as if it were in its place, so that one slip makes one failure.
      if (misplaced) body.values = { [field]: event[field], ...body.values } as EventBody['values'];
    }
    if (isRecord(values) && Object.keys(values).length === 0) {
      wrong(noExtraFields.id, 'values', undefined, values);
      if (body.values === values) delete body.values;
    }
    bodies.push(body);
  }
  return { bodies, differences };
}
