/**
 * The reference engine of `scifi`, for a game to embed. It does no I/O, and runs in a browser.
 * @packageDocumentation
 * @module rulewright/scifi/engine
 */
import { createEngine as create } from '@rulewright/engine-scifi';
import type { Input, Output, ScifiParameters } from '@rulewright/spec-scifi/messages';

export * from '@rulewright/engine-scifi/embed';
export { parameters1 } from '@rulewright/spec-scifi/messages';

/**
 * Makes a pure function that plays one script, with every feature.
 * @param parameters - `parameters1`, or a copy with your own values
 */
export function createEngine(parameters: ScifiParameters): (input: Input) => Output {
  return create(parameters);
}
