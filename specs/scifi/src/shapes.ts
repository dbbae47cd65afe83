import type { Clause, Trace } from '@rulewright/spec';
import type { Answer, Declared, Input, Output, ScifiParameters } from './messages/index.js';
import type { moments } from './rules/moments.js';
import type { Acting, NewEvent, NewScifiAction, NewUnit } from './state/added.js';
import type { Match } from './state/match.js';

/** The types of the scifi ruleset. */
export interface Scifi {
  /** An edition's numbers. */
  parameters: ScifiParameters;
  /** What an engine may declare in its handshake. */
  declared: Declared;
  /** A world and a script. */
  input: Input;
  /** A right answer. */
  output: Output;
  /** Any answer that can be judged. */
  answer: Answer;
  /** What the phases work on. */
  state: Match;
  /** The moments at which a proposal's clause can step in. */
  moments: typeof moments;
  /** What a proposal can add. */
  additions: { units: NewUnit; actions: NewScifiAction; events: NewEvent; act: Acting };
}

/** How phases run the rules of a scifi edition, and cite them. */
export type ScifiTrace = Trace<ScifiParameters, Declared>;

/** A clause of the scifi ruleset. */
export type ScifiClause = Clause<ScifiParameters>;
