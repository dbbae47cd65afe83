import { groupBy } from '@rulewright/spec';
import {
  closedList,
  noExtraFields,
  privately,
  resolvedTick,
  uniqueId,
} from '../../rules/events/clauses.js';
import { openEvents } from '../event-envelope.js';
import { formOf } from './event-forms.js';
import { ACTION, kindOf } from '../../rules/events/kinds.js';
import type { EventBody } from '../../messages/index.js';

import { type Evidence, isCell } from './evidence.js';

/** Events whose position is not that of the object that they are about, at the end of the Tick. */
const ELSEWHERE =
  /^(SWEEP_|SHOT_|UPKEEP_|CORE_RESOURCE|CORE_ACTION_|BEACON_\w+_FAILED|CORE_MOVE_PROGRESS)/;

/** Judges the form of a state's events, and whom they are about. */
export function judgeEvents(evidence: Evidence, tick: number): void {
  const { now, claims } = evidence;
  const { bodies, differences } = openEvents(
    now.state.events ?? [],
    'the player',
    tick - 1,
    claims,
  );
  for (const { otherwise: id, subject, field, expected, actual } of differences) {
    evidence.broken.push({ id, mismatch: { subject, field, expected, actual } });
  }
  const common = bodies.length > 0 ? [uniqueId, resolvedTick, noExtraFields] : [];
  for (const { id } of [closedList, ...common]) evidence.exercised.add(id);

  const dead = new Set([
    ...now.ofType('UNIT_DAMAGED', 'CORE_DESTROYED').map(({ target_id }) => target_id),
    ...now.ofType('UNIT_SELF_DESTRUCTED').map(({ actor_id }) => actor_id),
  ]);
  const fleetLost = now.ofType('CORE_DESTROYED').length > 0;
  for (const event of bodies) {
    judgeForm(event, evidence);
    const { event_type, actor_id, target_id } = event;
    const subject = now.byId.get(actor_id ?? target_id ?? '');
    const starving = event.reason_code === 'UPKEEP_DEFICIT';
    if (subject && !ELSEWHERE.test(event_type) && !starving) {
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
    const own = known?.controlled ?? (!evidence.before && (dead.has(actor_id) || fleetLost));
    evidence.check(
      privately,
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
  const { fields, values, reasons } = formOf(event, evidence.p);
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
