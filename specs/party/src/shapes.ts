import type { Clause, Judge } from '@rulewright/spec';
import type { Encounter } from './state/encounter.js';
import type { Answer, Declared, Input, Output, PartyParameters } from './messages/index.js';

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
export type PartyTrace = Judge<Party>;

/** The trace of one step of an encounter. */
export type PartyStepTrace = Judge<Party>;

/** A clause of the party ruleset. */
export type PartyClause = Clause<PartyParameters>;
