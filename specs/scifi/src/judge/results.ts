import { freeChoice, listOf, recordOf, same, taking } from '@rulewright/spec';
import { isActionType } from '../features.js';
import type { AnswerResult, Command } from '../messages/index.js';
import {
  type ActionAttempt,
  type Outcome,
  plainRejection,
  type Rejection,
} from '../rules/attempt.js';
import {
  commandResults,
  firstListed,
  missingDirection,
  outOfRange,
  unitOrder,
} from '../rules/commands.js';
import { moveBlocked, plainFeedback } from '../rules/move.js';
import type { ScifiClause } from '../shapes.js';
import { hasRecovery } from '../state/terrain.js';
import { TOLERANCE } from '../state/tolerances.js';
import { failReserve } from './ledger.js';
import { refundEvent } from './reports.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

/** Holds the number and the types of a command's results against its actions. */
export function checkResultCount(judge: TickJudge, { playerId, actions }: Command): void {
  const frame = judge.shown?.frames?.[playerId];
  const { actionResults = [] } = frame ?? {};
  if (judge.shown && (!frame || (judge.hasDied({ id: playerId }) && actionResults.length === 0)))
    return;
  judge.step.cite(commandResults, playerId);
  const expected = judge.step.decide(commandResults, actions).map(({ type }) => type);
  const actual = actionResults.map(({ type }) => type);
  // An engine need not echo a type that it does not know.
  const echoed = expected.every((type, n) => type === actual[n] || !isActionType(type));
  if (echoed && expected.length === actual.length) return;
  judge.fail(commandResults, { subject: playerId, field: 'actionResults', expected, actual });
}

/** No answer shows the order of units, so each is tried. */
export const unitOrderChoice = freeChoice(firstListed, {
  read: (step: ScifiJudge, queues) => step.tryEach(queues),
  check: (step, queue, [first]) =>
    step.observe(taking(unitOrder, queue === first ? 'listed' : 'other')),
});

/** The result of an action shows whether it was rejected, and for which reason. */
export const rejectionChoice = freeChoice(plainRejection, {
  read(step: ScifiJudge, attempt, clause, outcome) {
    const judge = new TickJudge(step);
    const shown = judge.resultOf(attempt);
    if (attempt.refusals.includes(outOfRange) && shown?.success !== false && !step.state.isLive)
      endAtClamping(judge, attempt);
    // An engine with a default direction of its own is followed no further.
    const undirected = attempt.refusals[0] === missingDirection && !step.applies(missingDirection);
    if (undirected && shown?.success !== false) step.giveUp();
    if (shown) return readRejection(step, attempt, shown, clause, outcome);
    const possible = attempt.reasons.filter(({ applies }) => applies !== false);
    const certain = possible.find(({ applies }) => applies === true);
    return certain ?? (possible[0] && step.tryEach([undefined, possible[0]]));
  },
  check(step, rejection, attempt) {
    const [only, ...others] = attempt.reasons.filter(({ applies }) => applies !== false);
    if (!only?.open || others.length > 0) return;
    if (step.answer && !new TickJudge(step).resultOf(attempt)) return;
    step.observe(taking(only.open, rejection ? 'refused' : 'taken'));
  },
});

function readRejection(
  step: ScifiJudge,
  attempt: ActionAttempt,
  shown: AnswerResult,
  clause: ScifiClause,
  outcome: Outcome,
): ActionAttempt['rejection'] {
  const { subject, reasons, sequenceClause } = attempt;
  const actual = { success: shown.success, outcome: shown.outcome };
  const possible = reasons.filter(({ applies }) => applies !== false);
  const certain = possible.find(({ applies }) => applies === true);
  if (!certain && same(actual, outcome)) return undefined;
  const isNamed = ({ outcomes }: Rejection): boolean => outcomes?.includes(shown.outcome) ?? false;
  const named = reasons.find(isNamed);
  const met =
    possible.find((one) => isNamed(one) && (!shown.success || one.harmless)) ??
    possible.find(({ outcomes, foreign }) => !outcomes && !shown.success && !(foreign && named));
  if (met) return { ...met, calledSuccess: shown.success };

  const charged = certain?.clause ?? named?.clause ?? clause;
  attempt.decides(charged, subject, 'result');
  if (sequenceClause && !certain && !named && !shown.success)
    step.cite(sequenceClause, subject, 'result');
  const expected = certain
    ? { success: false, outcome: certain.outcomes?.join(' or ') ?? 'any name' }
    : outcome;
  return step.halt({ subject, field: 'result', expected, actual }, charged);
}

/** Nothing says what a value is clamped to, so a script is judged only up to an action that takes one. */
function endAtClamping(judge: TickJudge, { tick, actor, action, subject }: ActionAttempt): never {
  const { step, shown, record } = judge;
  const { world, rules } = tick;
  const events = tick.has('debug') ? listOf(shown?.frames?.[actor.id]?.events) : [];
  const refund = refundEvent(action, events);
  if (refund)
    step.fail(outOfRange, { subject, field: 'cost', expected: '0 or more', actual: refund });

  const payer = action.type === 'siphon' ? tick.actor(action.targetPlayerId) : actor;
  const actual = payer && record?.units[payer.id]?.energyReserve;
  const alone = tick.commands.flatMap(({ actions }) => actions).length === 1;
  if (!payer || actual === undefined || !alone) return step.giveUp();
  const rate = (world.energyRegenPerSecond ?? 0) + rules.recoveryStationEnergyPerSecond;
  const most = payer.reserve.most + (hasRecovery(world) ? rate : 0) / rules.ticksPerSecond;
  if (actual > most + TOLERANCE.energy) {
    failReserve(judge, payer, outOfRange, { expected: `at most ${most}`, actual });
  }
  return step.giveUp(outOfRange);
}

export const feedbackChoice = freeChoice(plainFeedback, {
  read: (step: ScifiJudge, attempt) => feedbackOf(new TickJudge(step), attempt) === true,
  check(step, blocked, attempt, required) {
    const judge = new TickJudge(step);
    // Feedback may be taken at the end of the tick, when a unit that has died neither pushes nor moves.
    if (judge.hasDied(attempt.actor) || required === 'maybe' || !(required || blocked)) return;
    const actual = judge.resultOf(attempt) ? feedbackOf(judge, attempt) : required;
    judge.expect(moveBlocked, attempt.subject, 'blocked', required, actual);
  },
});

function feedbackOf(judge: TickJudge, attempt: ActionAttempt): unknown {
  return recordOf(judge.resultOf(attempt)?.actuatorFeedback).blocked;
}
