import { listOf, recordOf, same } from '@rulewright/spec';
import type { AnswerFrame, AnswerStep } from '../messages/index.js';
import { independentHalves, LOWER, UPPER } from '../rules/aim.js';
import type { ActionAttempt } from '../rules/attempt.js';
import {
  allowedActions,
  channelLabel,
  CLOCK_TOLERANCE,
  frameDue,
  frameReserve,
  frameSent,
  frameTime,
  isLabelled,
  milliseconds,
} from '../rules/frames.js';
import { consentFlips } from '../rules/grab.js';
import { LOCK_REMAINING } from '../rules/heat.js';
import { pausedActions } from '../rules/pause.js';
import { lastFrame } from '../rules/withdraw.js';
import { angleBetween } from '../state/compass.js';
import { added } from '../state/added.js';
import type { Actor } from '../state/scene.js';
import { rounded, through } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import { checkSeenDrones } from './drones.js';
import { checkHeat } from './heat.js';
import { adoptLegs } from './motion.js';
import { checkReports } from './reports.js';
import { checkSight } from './sight.js';
import { checkSignals } from './signals.js';
import type { TickJudge } from './tick-judge.js';

export function checkFrames(judge: TickJudge, result: AnswerStep): void {
  const { tick } = judge;
  for (const actor of tick.scene.actors) {
    const frame = result.frames?.[actor.id];
    const { clause, due } = frameDue(tick, actor);
    const present =
      clause === lastFrame ? Boolean(frame?.actionResults?.length) : frame !== undefined;
    if (due !== 'maybe') judge.expect(clause, actor.id, 'has a frame', due, present);
    if (!frame || due === false || tick.isDisconnected(actor)) continue;
    if (tick.has('signals')) checkSignals(judge, actor, frame, 'signals');
    if (tick.has('hacking')) checkSignals(judge, actor, frame, 'interceptedSignals');
    if (!actor.spent || clause === lastFrame) checkEnvelope(judge, actor, frame);
    if (!actor.spent) checkFrame(judge, actor, frame, result.drones);
  }
}

/** Checks what every real frame has, the last one of a unit that withdraws included. */
function checkEnvelope(judge: TickJudge, actor: Actor, frame: AnswerFrame): void {
  const { tick } = judge;
  const counted = judge.bound(frameTime, tick.number, tick.scene.pausedTicks);
  const time = through(counted, (ticks) => milliseconds(tick, ticks));
  judge.expectNear(frameTime, actor.id, 'timeMs', time, frame.timeMs, CLOCK_TOLERANCE);
  for (const attempt of tick.attemptsOf(actor)) checkChannel(judge, attempt, frame);
}

function checkNotices({ tick, step }: TickJudge, actor: Actor, frame: AnswerFrame): void {
  const [expected, actual] = [tick.noticesFor(actor), frame.notices ?? []];
  if (!same(expected, actual))
    step.halt({ subject: actor.id, field: 'notices', expected, actual }, frameSent);
}

function checkFrame(judge: TickJudge, actor: Actor, frame: AnswerFrame, drones: unknown): void {
  const { tick } = judge;
  const { id } = actor;
  const { self, actionResults = [] } = frame;
  const attempts = tick.attemptsOf(actor);
  if (attempts.length === 0) judge.expect(frameSent, id, 'actionResults', [], actionResults);
  if (Object.keys(added(tick.rules).events).length > 0) checkNotices(judge, actor, frame);
  const reserve = judge.bound(frameReserve, actor);
  judge.expectNear(
    frameReserve,
    id,
    'self.energyReserve',
    reserve,
    self.energyReserve,
    TOLERANCE.reported,
  );
  checkAllowed(judge, actor, listOf(recordOf(frame.arena).allowedActions));
  checkFacing(judge, actor, UPPER, actor.upper, self[UPPER]);
  if (actor.lower !== undefined) checkFacing(judge, actor, LOWER, actor.lower, self[LOWER]);
  else adoptLegs(judge, actor, self[LOWER]);
  if (tick.has('vision')) checkSight(judge, actor, frame);
  if (tick.has('heat')) checkHeat(judge, actor, self[LOCK_REMAINING]);
  if (tick.has('drones')) checkSeenDrones(judge, actor, frame, drones);
  if (tick.has('towing') && (self.allowsTow ?? false) !== actor.allowsTow) {
    judge.differ(
      { subject: id, field: 'allowsTow', expected: actor.allowsTow, actual: self.allowsTow },
      consentFlips,
    );
  }
  checkReports(judge, actor, frame);
}

function checkAllowed(judge: TickJudge, { id: subject }: Actor, actual: unknown[]): void {
  const { step, tick } = judge;
  const field = 'allowedActions';
  if (tick.paused)
    return judge.expect(pausedActions, subject, field, step.decide(pausedActions), actual);
  const missing = step
    .decide(allowedActions, step.features)
    .filter((type) => !actual.includes(type));
  step.cite(allowedActions, subject);
  if (missing.length === 0) return;
  judge.fail(allowedActions, {
    subject,
    field,
    expected: `to include ${missing.join(', ')}`,
    actual,
  });
}

function checkChannel(judge: TickJudge, attempt: ActionAttempt, frame: AnswerFrame): void {
  const { tick, action, subject } = attempt;
  if (!isLabelled(attempt)) return;
  const actual = judge.resultOf(attempt, frame)?.channel;
  const label = typeof actual === 'string' ? actual : '';
  const earlier = tick.scene.channels[action.type];
  judge.step.cite(channelLabel, subject);
  if (label === '' || label !== judge.step.decide(channelLabel, label, earlier)) {
    judge.fail(channelLabel, { subject, field: 'channel', expected: earlier ?? 'a label', actual });
  }
  if (label !== earlier) tick.scene.channels = { ...tick.scene.channels, [action.type]: label };
}

function checkFacing(
  judge: TickJudge,
  { id }: Actor,
  field: string,
  facing: number,
  actual: unknown,
): void {
  const valid = typeof actual === 'number' && actual >= 0 && actual <= 360;
  if (valid && angleBetween(actual, facing) <= TOLERANCE.degrees + 1e-9) return;
  judge.differ({ subject: id, field, expected: rounded(facing), actual }, independentHalves);
}
