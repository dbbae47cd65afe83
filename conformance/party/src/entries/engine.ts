/**
 * The reference engine of `party`, for a game to embed. It does no I/O, and runs in a browser.
 * @packageDocumentation
 * @module rulewright/party/engine
 */
import { createEngine as create } from '@rulewright/engine-party';
import type { Input, Output, PartyParameters } from '@rulewright/spec-party/messages';

export * from '@rulewright/engine-party/embed';
export { parameters1 } from '@rulewright/spec-party/messages';

/**
 * Makes a pure function that plays one script, with every feature.
 * @param parameters - `parameters1`, or a copy with your own values
 */
export function createEngine(parameters: PartyParameters): (input: Input) => Output {
  return create(parameters);
}
