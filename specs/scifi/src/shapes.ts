import type { Clause, Judge, OpenPoint } from '@rulewright/spec';
import type { Match } from './state/match.js';
import type { Answer, Declared, Input, Output, ScifiParameters } from './messages/index.js';

/** The types of the scifi ruleset. */
export interface Scifi {
  parameters: ScifiParameters;
  declared: Declared;
  input: Input;
  output: Output;
  answer: Answer;
  state: Match;
}

/** The trace of a match. */
export type ScifiTrace = Judge<Scifi>;

/** The trace of one tick of a match. */
export type ScifiStepTrace = Judge<Scifi>;

/** A clause of the scifi ruleset. */
export type ScifiClause = Clause<ScifiParameters>;

/** An open point that says whether an action goes through. */
export type Latitude = OpenPoint<ScifiParameters, 'refused' | 'taken'>;
