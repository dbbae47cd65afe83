import type { ArenaParameters, Input, Output } from '@rulewright/spec-arena-hero/messages';
import { loadState } from './state/load.js';
import { defaultSteps, type Steps } from './steps.js';

/** What an engine can be given besides the parameters of an edition. */
export interface EngineOptions {
  /**
   * `[min, max]` for both coordinates of a finite world. Nothing is placed, and nothing moves,
   * outside it. The default is the whole range of safe integers.
   */
  bounds?: readonly [min: number, max: number];
  /** With `false` the answer has no `views`, which take most of a large Tick's time. */
  views?: boolean;
  /** Replacements for any of the {@link defaultSteps}. */
  steps?: Partial<Steps>;
}

/** Makes a pure function that resolves one Tick under the given parameters. */
export function createEngine(
  parameters: ArenaParameters,
  options: EngineOptions = {},
): (input: Input) => Output {
  const bounds = options.bounds ?? [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  const replacements = Object.entries(options.steps ?? {}).filter(([, step]) => step !== undefined);
  const steps: Steps = { ...defaultSteps, ...Object.fromEntries(replacements) };
  const settings = { parameters, bounds, steps, views: options.views ?? true };
  return (input): Output => steps.resolveTick(loadState(input, settings));
}
