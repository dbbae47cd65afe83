import { Chapter, listOf, recordOf } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { typesOf } from '../features.js';
import { between } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { AnswerFrame, AnswerStep, ScifiParameters } from '../messages/index.js';
import { checkFacings } from './aim.js';
import { checkSeenDrones } from './drones.js';
import { checkConsent } from './grab.js';
import { checkHeat } from './heat.js';
import { pausedList } from './pause.js';
import { checkReports } from './reports.js';
import { checkScan } from './scan.js';
import { checkSight } from './sight.js';
import { checkSignals } from './signals.js';
import { lastFrame, noMoreFrames } from './withdraw.js';

export const chapter = new Chapter<ScifiParameters>();

const everyone = chapter.clause({
  id: 'frame.sent',
  text: () =>
    'Every living, connected unit gets a frame each tick, with the results of that tick alone.',
});

const clock = chapter.clause({
  id: 'frame.time',
  origin: 'ruling',
  text: ({ ticksPerSecond }) =>
    `\`timeMs\` is the time at the end of the tick, at ${ticksPerSecond} ticks a second.`,
});

const reserve = chapter.clause({
  id: 'frame.reserve',
  text: () => "`self.energyReserve` is the unit's true reserve at the end of the tick.",
});

const allowed = chapter.clause({
  id: 'frame.allowed',
  text: () =>
    '`arena.allowedActions` lists every type of action that the engine has, `withdraw` included.',
});

const channels = chapter.clause({
  id: 'frame.channels',
  text: () => 'A result has a `channel` label, which is the same for every action of its type.',
});

export function checkFrames(tick: Tick, shown: AnswerStep): void {
  const { step, order, number } = tick;
  for (const actor of tick.scene.actors) {
    const { id, withdrewAt = Infinity } = actor;
    const frame = shown.frames?.[id];
    const deeds = tick.deeds.filter((one) => one.actor === actor);
    const present = frame !== undefined;
    if (withdrewAt < number) step.expect(noMoreFrames, id, 'has a frame', false, present);
    else if (withdrewAt === number) {
      step.expect(lastFrame, id, 'has a frame', true, Boolean(frame?.actionResults?.length));
    } else if (order.disconnected?.includes(id)) continue;
    else if (!actor.spent) step.expect(everyone, id, 'has a frame', true, present);
    if (!frame || withdrewAt < number) continue;
    if (tick.has('signals')) checkSignals(tick, actor, frame);
    if (!actor.spent) checkFrame(tick, actor, frame, deeds, shown.drones);
  }
}

function checkFrame(
  tick: Tick,
  actor: Actor,
  frame: AnswerFrame,
  deeds: readonly Deed[],
  drones: unknown,
): void {
  const { step, rules, number, scene } = tick;
  const { id } = actor;
  const { self, actionResults = [] } = frame;
  if (deeds.length === 0) step.expect(everyone, id, 'actionResults', [], actionResults);
  // A pause may stop the clock.
  const times = [number - scene.pausedTicks, number].map(
    (ticks) => (ticks * 1000) / rules.ticksPerSecond,
  );
  tick.expectNear(clock, id, 'timeMs', between(...times), frame.timeMs, 1);
  tick.expectNear(
    reserve,
    id,
    'self.energyReserve',
    actor.reserve,
    self.energyReserve,
    TOLERANCE.reportedEnergy,
  );
  checkAllowed(tick, actor, listOf(recordOf(frame.arena).allowedActions));
  for (const deed of deeds) checkChannel(deed);
  checkFacings(tick, actor, self);
  if (tick.has('vision')) checkScan(tick, actor, frame);
  if (tick.has('vision')) checkSight(tick, actor, frame);
  if (tick.has('heat')) checkHeat(tick, actor, self);
  if (tick.has('drones')) checkSeenDrones(tick, actor, frame, drones);
  if (tick.has('towing')) checkConsent(tick, actor, self);
  checkReports(tick, actor, frame, deeds);
}

function checkAllowed(tick: Tick, { id: subject }: Actor, actual: unknown[]): void {
  const field = 'allowedActions';
  if (tick.paused) return tick.step.expect(pausedList, subject, field, ['withdraw'], actual);
  const missing = typesOf(tick.step.features).filter((type) => !actual.includes(type));
  tick.step.cite(allowed, subject);
  if (missing.length === 0) return;
  tick.step.fail(allowed, { subject, field, expected: `to include ${missing.join(', ')}`, actual });
}

function checkChannel({ tick, action, result, shown, subject }: Deed): void {
  const { scene, step } = tick;
  if (!result.success) return;
  const actual = shown ? shown.channel : action.type;
  const earlier = scene.channels[action.type];
  step.cite(channels, subject);
  if (typeof actual !== 'string' || actual === '' || actual !== (earlier ?? actual)) {
    step.fail(channels, { subject, field: 'channel', expected: earlier ?? 'a label', actual });
  }
  scene.channels = { ...scene.channels, [action.type]: actual as string };
}
