import type { Clause, StepTrace, Trace } from '@rulewright/spec';
import type { Encounter } from './encounter.js';
import type { Answer, Declared, Input, Output, PartyParameters } from './wire/index.js';

/** The types of the party ruleset. */
export interface Party {
  parameters: PartyParameters;
  declared: Declared;
  input: Input;
  output: Output;
  answer: Answer;
  state: Encounter;
}

/** The trace of an encounter. */
export type PartyTrace = Trace<PartyParameters, Declared>;

/** The trace of one step of an encounter. */
export type PartyStepTrace = StepTrace<PartyParameters, Declared>;

/** A clause of the party ruleset. */
export type PartyClause = Clause<PartyParameters>;
