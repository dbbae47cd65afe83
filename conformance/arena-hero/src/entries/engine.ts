/**
 * The reference engine of Arena Hero. It does no I/O, and runs in a browser.
 * @packageDocumentation
 * @module rulewright/arena-hero/engine
 */
import { createEngine as create } from '@rulewright/engine-arena-hero';
import type {
  ArenaParameters,
  Declared,
  Input,
  Output,
} from '@rulewright/spec-arena-hero/messages';

export { parameters01, parameters014, parametersOf } from '@rulewright/spec-arena-hero/messages';

/**
 * Makes a pure function that resolves one Tick, with every feature. Its input must be a world that
 * the rules can reach.
 * @param parameters - an edition's, such as `parameters014` or `parametersOf['0.11']`
 * @param declared - with `bounds`, new Cores and points stay within a finite world
 * @param options - with `views: false` the answer has none, which saves most of a large Tick's time
 */
export function createEngine(
  parameters: ArenaParameters,
  declared: Declared = {},
  options: { views?: boolean } = {},
): (input: Input) => Output {
  return create(parameters, { bounds: declared.bounds, views: options.views });
}
