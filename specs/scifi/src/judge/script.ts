import type { Step, StepResult } from '../messages/index.js';
import { bothRates } from '../rules/recovery.js';
import { tickRecords } from '../rules/script.js';
import type { Match } from '../state/match.js';
import { copyOfScene } from '../state/make-scene.js';
import { Tick } from '../state/tick.js';
import { playTick } from './play-tick.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

export function playScript(match: Match, judge: ScifiJudge): void {
  const { steps } = match.input;
  if (judge.answer) {
    judge.expect(
      tickRecords,
      'the answer, steps',
      'length',
      steps.length,
      judge.answer.steps.length,
    );
  }
  for (const [n, step] of steps.entries()) {
    if (judge.sound) playStep(match, judge, step, n);
  }
}

/** Plays one step of a match's script, up to the first tick that is wrong. */
export function playStep(
  match: Match,
  judge: ScifiJudge,
  step: Step,
  index: number,
  afterTick?: () => void,
): void {
  const label = `step ${index + 1}`;
  const shown = judge.answer?.steps[index];
  const ticks = judge.decide(tickRecords, step);
  if (shown) judge.expect(tickRecords, `${label}, ticks`, 'length', ticks, shown.ticks.length);
  // Only commands, and an engine's own rate in a zone with regeneration, may have a tick played more than once.
  const { zones, energyRegenPerSecond } = match.input.world;
  const hasCommands = step.op === 'tick' && Boolean(step.commands?.length);
  const hasOwnRate = Boolean(zones && energyRegenPerSecond) && !judge.applies(bothRates);
  const forks = shown !== undefined && (hasCommands || hasOwnRate);
  const results: StepResult[] = [];
  for (let n = 0; n < ticks && judge.sound; n++) {
    const { scene } = judge.step({
      label: step.op === 'wait' ? `${label}, tick ${match.clock + 1}` : label,
      begin: () =>
        new Tick(
          match,
          forks ? copyOfScene(match.scene) : match.scene,
          { step: index, tick: n },
          judge,
        ),
      play(tick) {
        match.tick = tick;
        const result = playTick(new TickJudge(judge, tick));
        if (result) results.push(result);
      },
    });
    match.scene = scene;
    match.clock++;
    afterTick?.();
  }
  if (!shown) match.results.push({ ...results[0], ticks: results.flatMap((one) => one.ticks) });
}

/**
 * Plays one more step of a live match.
 * @throws if the rules cannot play it to its end.
 */
export function liveStep(judge: ScifiJudge, step: Step): StepResult {
  const match = judge.state;
  match.isLive = true;
  match.input.steps.splice(0, 1, step);
  playStep(match, judge, step, 0);
  if (judge.sound) return match.results.pop() as StepResult;
  throw new Error(`The rules do not say what comes of this step: ${JSON.stringify(step)}`);
}
