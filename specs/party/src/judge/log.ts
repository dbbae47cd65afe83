import { freeChoice, type Mismatch, same } from '@rulewright/spec';
import type { AnswerLog, CombatLog } from '../messages/index.js';
import { hpLoss, ownBlow } from '../rules/damage.js';
import {
  type Details,
  logDetails,
  logEntries,
  logFacts,
  logFlags,
  newLogId,
} from '../rules/log.js';
import { type Action, subjectOf } from '../state/action.js';
import { type PartyJudge, shownTo } from './shown.js';

export const logChoices = [
  freeChoice(ownBlow, {
    read(judge: PartyJudge, rolled, action, target) {
      const subject = subjectOf(action);
      const entry = shownTo(judge).entryOf(action);
      const { targetId, isHit, damage: amount } = entry ?? {};
      if (targetId !== target.id) {
        const mismatch = { subject, field: 'targetId', expected: target.id, actual: targetId };
        lacksFact(judge, mismatch, 'targetId');
      }
      // A target that saves may still take some damage, though the entry calls it no hit.
      const damage = isHit ? amount : rolled.save ? (amount ?? 0) : 0;
      if (isHit === undefined || damage === undefined || damage < 0) {
        const expected = 'whether it hit and, if so, damage of 0 or more';
        const mismatch = { subject, field: 'log entry', expected, actual: entry };
        return lacksFact(judge, mismatch, isHit === undefined ? 'isHit' : 'damage');
      }
      const { hit, damage: dealt } = rolled;
      const right = ownBlow(rolled, action, target);
      if (rolled.save && (!dealt.bound || damage <= dealt.value)) return { isHit, damage };
      if (hit.bound && isHit !== right.isHit) {
        judge.halt({ subject, field: 'isHit', expected: right.isHit, actual: isHit }, hpLoss);
      }
      const expected = isHit ? dealt.value : 0;
      if (dealt.bound && damage !== expected && damage !== Math.min(expected, target.hp)) {
        judge.halt({ subject, field: 'damage', expected, actual: damage }, hpLoss);
      }
      return { isHit, damage };
    },
  }),

  freeChoice(newLogId, {
    read: (judge: PartyJudge, _play, action) => shownTo(judge).entryOf(action)?.id as string,
    check(judge, id, _play, action, expected, total) {
      if (!judge.applies(logEntries)) return;
      const shown = shownTo(judge);
      const subject = subjectOf(action);
      const entry = shown.outcome ? shown.entryOf(action) : { ...expected };
      if (!entry) {
        const actual = shown.unread.map((one) => `${one.actionType} of ${one.actorId}`);
        const mismatch = { subject: 'the log', field: 'next', expected: subject, actual };
        return judge.fail(logEntries, mismatch);
      }
      const fresh = id !== undefined && !shown.logIds.has(id);
      judge.expect(logEntries, subject, 'id', fresh ? id : 'a new one', id);
      shown.logIds.add(id);
      compareDetails(judge, subject, expected, entry, total);
      if (judge.applies(logFlags)) compareFlags(judge, action, expected, entry);
    },
  }),
];

/** The judge cannot go on without this field. That is a failure if the edition asks for it. */
export function lacksFact(judge: PartyJudge, mismatch: Mismatch, field: keyof CombatLog): never {
  return judge.decide(logFacts).includes(field) ? judge.fail(logFacts, mismatch) : judge.giveUp();
}

const PLAIN_FIELDS = [
  'round',
  'actorName',
  'targetId',
  'targetName',
  'itemId',
  'abilityId',
  'statusApplied',
] as const;

function compareDetails(
  judge: PartyJudge,
  subject: string,
  expected: CombatLog,
  entry: AnswerLog,
  total: Details['total'],
): void {
  const compare = (field: keyof CombatLog, actual: unknown): void => {
    if (expected[field] === undefined) return;
    judge.expect(logDetails, subject, field, expected[field], actual);
  };
  for (const field of PLAIN_FIELDS) compare(field, entry[field]);
  for (const field of ['positionFrom', 'positionTo'] as const) {
    compare(field, entry[field] && { x: entry[field].x, y: entry[field].y });
  }
  const anyTotal = total === 'any' && typeof entry.roll === 'number';
  if (!anyTotal && !same(entry.roll, total)) compare('roll', entry.roll);
}

function compareFlags(judge: PartyJudge, action: Action, right: CombatLog, entry: AnswerLog): void {
  const compare = (flag: 'autoResolved' | 'timeoutTriggered'): void => {
    const expected = right[flag] ?? false;
    // A flag that is left out is false.
    const actual = entry[flag] ?? (expected ? undefined : false);
    judge.expect(logFlags, subjectOf(action), flag, expected, actual);
  };
  const closes = action.type === 'TIMEOUT_END';
  if (action.by === 'player' || (action.by === 'timeout' && !closes)) compare('autoResolved');
  if (action.by === 'player' || (action.by === 'timeout' && closes)) compare('timeoutTriggered');
}
