import { groupBy } from '@rulewright/spec';
import type { EventBody, EventType } from '../../messages/index.js';
import {
  eventFields,
  eventId,
  eventPrivacy,
  eventTick,
  eventTypes,
} from '../../rules/events/clauses.js';
import { isCell } from '../../state/geometry.js';
import { openEvents } from '../events/envelope.js';
import { ACTION, closestForm, formsOf, kindOf } from '../events/kinds.js';
import type { Evidence } from './evidence.js';

/** Events whose position need not be where their object stands at the end of the Tick. */
const ELSEWHERE: readonly EventType[] = [
  'SWEEP_RESOLVED',
  'SHOT_HIT',
  'SHOT_MISSED',
  'UPKEEP_PAID',
  'CORE_RESOURCES_CAPTURED',
  'CORE_RESOURCE_OVERFLOW_DESTROYED',
  'CORE_ACTION_FAILED',
  'BEACON_PICKUP_FAILED',
  'BEACON_DROP_FAILED',
  'CORE_MOVE_PROGRESS',
];

/** Reasons that a server may give, but that no case can bring about. */
const SERVER_REASONS: Partial<Record<EventType, string>> = {
  UNIT_MOVE_FAILED: 'MOVE_OUT_OF_BOUNDS',
  CORE_MOVE_START_FAILED: 'CORE_DESTINATION_OUT_OF_BOUNDS',
  CORE_SPAWN_FAILED: 'DETERMINISTIC_ID_COLLISION',
};

/** Judges the form of a state's events, and whom they are about. */
export function judgeEvents(evidence: Evidence, tick: number): void {
  const { now, claims } = evidence;
  const bodies = openEvents(
    now.state.events ?? [],
    'the player',
    tick - 1,
    claims,
    (mismatch, { id }) => evidence.broken.push({ id, mismatch }),
  );
  const common = bodies.length > 0 ? [eventId, eventTick, eventFields] : [];
  for (const { id } of [eventTypes, ...common]) evidence.exercised.add(id);

  const dead = new Set([
    ...now.ofType('UNIT_DAMAGED', 'CORE_DESTROYED').map(({ target_id }) => target_id),
    ...now.ofType('UNIT_SELF_DESTRUCTED').map(({ actor_id }) => actor_id),
  ]);
  const anyMayBeDead =
    now.ofType('CORE_DESTROYED').length > 0 ||
    !evidence.tells('UNIT_DAMAGED', 'CORE_DESTROYED', 'UNIT_SELF_DESTRUCTED');
  for (const event of bodies) {
    judgeForm(event, evidence);
    const { event_type, actor_id, target_id } = event;
    const subject = now.byId.get(actor_id ?? target_id ?? '');
    const starving = event.reason_code === 'UPKEEP_DEFICIT';
    if (subject && !ELSEWHERE.includes(event_type) && !starving) {
      evidence.equal(
        kindOf(event).clause,
        subject.id,
        `position in ${event_type}`,
        subject.position,
        event.position,
      );
    }
    if (actor_id === undefined) continue;
    const known = subject ?? evidence.before?.byId.get(actor_id);
    const own = known?.controlled ?? (!evidence.before && (dead.has(actor_id) || anyMayBeDead));
    evidence.check(
      eventPrivacy,
      own,
      'the player',
      `actor of ${event_type}`,
      'an object of its own',
      actor_id,
    );
  }

  // A migrating Core may be refused a Beacon action in two events, one of them `CORE_ACTION_FAILED`.
  const results = bodies.filter(
    (one) => kindOf(one).topic === ACTION && one.event_type !== 'CORE_ACTION_FAILED',
  );
  for (const [actor = '', [first, ...more]] of groupBy(results, ({ actor_id }) => actor_id)) {
    if (first)
      evidence.equal(kindOf(first).clause, actor, 'results of its action', 1, more.length + 1);
  }
}

function judgeForm(event: EventBody, evidence: Evidence): void {
  const { event_type, reason_code, position } = event;
  const { clause } = kindOf(event);
  const { fields, values, reasons } = allowedIn(event, evidence);
  const has = (['actor_id', 'position', 'target_id'] as const).filter(
    (name) => event[name] !== undefined,
  );
  const reasonFits =
    reason_code === undefined ? reasons.length === 0 : reasons.includes(reason_code);
  evidence.equal(clause, event_type, 'fields', fields, has);
  evidence.equal(clause, event_type, 'values', values, Object.keys(event.values ?? {}).sort());
  evidence.check(
    clause,
    reasonFits,
    event_type,
    'reason_code',
    reasons.join(' or ') || undefined,
    reason_code,
  );
  evidence.check(
    clause,
    position === undefined || isCell(position),
    event_type,
    'position',
    'a cell',
    position,
  );
}

/** The fields and values that an event must have, and the reasons that it may give, each sorted. */
function allowedIn(
  event: EventBody,
  { claims, p }: Evidence,
): Record<'fields' | 'values' | 'reasons', string[]> {
  const { event_type: type, reason_code } = event;
  const { fields = [], values = [] } = closestForm(event, claims) ?? {};
  const reasons = formsOf(event, claims).flatMap((form) => form.reasons ?? []);
  const further = SERVER_REASONS[type];
  const namesNoTarget = type === 'SHOT_MISSED' && p.cellShots && !event.target_id;
  const hasNoValues =
    (type === 'CORE_DESTROYED' && !event.values) || (further && reason_code === further);
  return {
    fields: fields.filter((field) => field !== 'target_id' || !namesNoTarget).sort(),
    values: hasNoValues ? [] : values.toSorted(),
    reasons: [...reasons, ...(further ? [further] : [])].sort(),
  };
}
