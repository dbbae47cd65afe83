import { createEngine, type Steps } from '@rulewright/engine-party';
import type { Variant } from '@rulewright/kit';
import type { Declared, Input, Output, PartyParameters } from '@rulewright/spec-party/messages';

export type PartyVariant = Variant<Declared, Steps>;

/** The variant's engine, with its declared values in place of the edition's. */
export function engineOf(
  { declared, steps }: PartyVariant,
  parameters: PartyParameters,
): (input: Input) => Output {
  return createEngine({ ...parameters, ...declared }, { steps });
}
