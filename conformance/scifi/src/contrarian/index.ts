import type {
  Input,
  Output,
  ScifiParameters,
  Step,
  StepResult,
} from '@rulewright/spec-scifi/messages';
import { framesOf } from './frames.js';
import { type ContrarianOptions, chooseReadings, chooseWays } from './freedoms.js';
import { type Match, startMatch } from './match.js';
import { playTick } from './tick.js';
import { linksAndDrones, recordOf } from './records.js';

export { departures, type OwnWays, type Ruling } from './departures.js';
export { type ContrarianOptions, type Freedom, type Readings, freedoms } from './freedoms.js';
export { otherParameters } from './other-parameters.js';

function playStep(match: Match, step: Step): StepResult {
  if (step.op === 'tick') {
    playTick(match, step.commands, step.paused);
    return { ticks: [recordOf(match)], frames: framesOf(match, step), ...linksAndDrones(match) };
  }
  const ticks = Array.from({ length: step.ticks }, () => {
    playTick(match);
    return recordOf(match);
  });
  return { ticks };
}

/** A correct engine that takes other legal choices than the reference. It has every feature. */
export function createContrarian(
  parameters: ScifiParameters,
  options: ContrarianOptions,
): (input: Input) => Output {
  const [take, own] = [chooseReadings(options), chooseWays(options)];
  return ({ world, steps }) => {
    const match = startMatch(world, parameters, take, own);
    return { steps: steps.map((step) => playStep(match, step)) };
  };
}
