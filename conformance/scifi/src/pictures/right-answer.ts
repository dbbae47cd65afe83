import { copyOf, type Referee } from '@rulewright/spec';
import type { Answer, Input, Scifi } from '@rulewright/spec-scifi';
import { miscounted } from '@rulewright/spec-scifi/toolkit';

/**
 * A right answer, up to the step that is wrong. A reserve depends on the engine's own physics, so
 * for a wrong one it is the engine's answer up to that tick, with the nearest reserve that is right.
 */
export function rightAnswer(input: Input, answer: Answer, referee: Referee<Scifi>): unknown {
  const match = referee.follow(input, answer);
  const actors = miscounted(match);
  const { steps } = copyOf(actors.length > 0 ? answer : referee.forward(input).output) as Answer;
  let left = Math.max(1, match.state.clock);
  const kept = steps.flatMap((step) => {
    const ticks = step.ticks.slice(0, left);
    left -= ticks.length;
    return ticks.length > 0 ? { ...step, ticks } : [];
  });
  for (const { id, reserve } of actors) {
    const body = kept.at(-1)?.ticks.at(-1)?.units[id];
    if (body)
      body.energyReserve = Math.min(reserve.most, Math.max(reserve.least, body.energyReserve));
  }
  return { steps: kept };
}
