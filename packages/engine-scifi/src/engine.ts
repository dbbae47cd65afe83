import type { Input, Output, ScifiParameters } from '@rulewright/spec-scifi/messages';
import { openArena } from './arena.js';
import { defaultSteps, type Steps } from './steps.js';

/** What an engine can be given besides the parameters of an edition. */
export interface EngineOptions {
  /** Replacements for any of the {@link defaultSteps}. */
  steps?: Partial<Steps>;
}

/** Makes a pure function that plays a whole script under the given parameters. */
export function createEngine(
  parameters: ScifiParameters,
  options: EngineOptions = {},
): (input: Input) => Output {
  const replacements = Object.entries(options.steps ?? {}).filter(([, step]) => step !== undefined);
  const steps: Steps = { ...defaultSteps, ...Object.fromEntries(replacements) };
  return (input): Output => {
    const arena = openArena(input.world, { parameters, steps });
    return {
      steps: input.steps.map((step) =>
        step.op === 'tick' ? arena.tick(step) : arena.wait(step.ticks, step.disconnected),
      ),
    };
  };
}
