import type { AnswerStep, Step, StepResult } from '../messages/index.js';
import type { Match } from '../state/match.js';
import { copyOf } from '../state/scene.js';
import { Tick } from '../state/tick.js';
import { complete, playTick } from './play-tick.js';

export function playScript(match: Match): void {
  const { input, answer, trace } = match;
  if (answer)
    trace.expect(complete, 'the answer, steps', 'length', input.steps.length, answer.steps.length);
  for (const [n, step] of input.steps.entries()) {
    if (trace.sound) playStep(match, step, `step ${n + 1}`, answer?.steps[n]);
  }
}

function playStep(match: Match, order: Step, label: string, shown: AnswerStep | undefined): void {
  const { trace } = match;
  const ticks = order.op === 'wait' ? order.ticks : 1;
  if (shown) trace.expect(complete, `${label}, ticks`, 'length', ticks, shown.ticks.length);
  // Only commands give a tick more than one way through.
  const forks = shown !== undefined && order.op === 'tick' && Boolean(order.commands?.length);
  const results: StepResult[] = [];
  for (let n = 0; n < ticks && trace.sound; n++) {
    const { scene } = trace.step({
      label: order.op === 'wait' ? `${label}, tick ${n + 1}` : label,
      begin: () => new Tick(match, forks ? copyOf(match.scene) : match.scene, order, shown, trace),
      play(tick) {
        const result = playTick(match, tick, shown?.ticks[n]);
        if (result) results.push(result);
      },
    });
    match.scene = scene;
    match.clock++;
  }
  if (!shown) match.results.push({ ...results[0], ticks: results.flatMap((one) => one.ticks) });
}
