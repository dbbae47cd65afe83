import { type Branch, searchBranches, StepTrace } from '@rulewright/spec';
import type { Match } from './match.js';
import { complete, playTick } from './play.js';
import { copyOf } from './scene.js';
import { Tick } from './tick.js';
import type { AnswerStep, Step, StepResult, TickRecord } from './wire/index.js';

/** The ways through one tick that are tried. */
const BRANCH_BUDGET = 2048;

export function playScript(match: Match): void {
  const { input, answer } = match;
  if (answer) expectCount(match, 'the answer', 'steps', input.steps.length, answer.steps.length);
  for (const [n, step] of input.steps.entries()) {
    if (!match.closed) playStep(match, step, `step ${n + 1}`, answer?.steps[n]);
  }
}

function expectCount(
  match: Match,
  label: string,
  subject: string,
  expected: number,
  actual: number,
): void {
  const step = new StepTrace(match.trace, label);
  step.expect(complete, subject, 'length', expected, actual);
  match.differences.push(...step.commit());
  match.closed ||= !step.sound;
}

function playStep(match: Match, order: Step, label: string, shown: AnswerStep | undefined): void {
  const ticks = order.op === 'wait' ? order.ticks : 1;
  if (shown) expectCount(match, label, 'ticks', ticks, shown.ticks.length);
  const results: StepResult[] = [];
  for (let n = 0; n < ticks && !match.closed; n++) {
    const name = order.op === 'wait' ? `${label}, tick ${n + 1}` : label;
    const result = explain(match, order, name, shown, shown?.ticks[n]);
    if (result) results.push(result);
  }
  if (!shown) match.results.push({ ...results[0], ticks: results.flatMap((one) => one.ticks) });
}

/** Looks for a way through a tick that explains the answer, and else reports the closest. */
function explain(
  match: Match,
  order: Step,
  label: string,
  shown: AnswerStep | undefined,
  record: TickRecord | undefined,
): StepResult | undefined {
  // Only commands give a tick more than one way through.
  const forks = shown !== undefined && order.op === 'tick' && Boolean(order.commands?.length);
  const tried: Tick[] = [];
  let result: StepResult | undefined;
  const attempt = (branch: Branch): boolean => {
    const scene = forks ? copyOf(match.scene) : match.scene;
    const tick = new Tick(match, scene, order, shown, new StepTrace(match.trace, label), branch);
    tick.step.run(() => (result = playTick(match, tick, record)));
    tried.push(tick);
    return tick.step.sound || !forks;
  };
  if (!searchBranches(BRANCH_BUDGET, attempt) && !tried.at(-1)?.step.sound) {
    match.trace.abstain('Too many actions meet in one tick to try them in every order.');
  }
  const { step, scene } = tried.reduce((best, next) => (isCloser(next, best) ? next : best));
  match.scene = scene;
  match.clock++;
  match.differences.push(...step.commit());
  match.closed ||= !step.sound;
  return result;
}

function isCloser({ step: a }: Tick, { step: b }: Tick): boolean {
  if (a.sound || b.sound) return a.sound;
  if (a.gaveUp || b.gaveUp) return !b.gaveUp;
  const near = Math.abs(a.progress - b.progress) <= 2;
  return near ? a.differences.length < b.differences.length : a.progress > b.progress;
}
