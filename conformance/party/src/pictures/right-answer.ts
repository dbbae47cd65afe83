import type { Referee } from '@rulewright/spec';
import type { Answer, Input, Party } from '@rulewright/spec-party';
import { playStep } from '@rulewright/spec-party/toolkit';

/** The engine's own outcomes as far as they are right, and then a right one for the step that is not. */
export function rightAnswer(input: Input, answer: Answer, referee: Referee<Party>): unknown {
  const wrong = referee.follow(input, answer).state.played - 2;
  const step = input.steps[wrong];
  if (!step) return referee.forward({ ...input, steps: [] }).output;
  const sound = { start: answer.start, steps: (answer.steps ?? []).slice(0, wrong) };
  const run = referee.follow({ ...input, steps: input.steps.slice(0, wrong) }, sound);
  playStep(run, step);
  return { ...sound, steps: [...sound.steps, ...run.state.outcomes] };
}
