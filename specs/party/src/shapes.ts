import type { Clause, TraceOf } from '@rulewright/spec';
import type { moments } from './rules/moments.js';
import type { Acting, NewPartyAction, NewUnit } from './state/added.js';
import type { Encounter } from './state/encounter.js';
import type { Answer, Declared, Input, Output, PartyParameters } from './messages/index.js';

/** The types of the party ruleset. */
export interface Party {
  /** An edition's numbers and switches. */
  parameters: PartyParameters;
  /** What an engine may declare in its handshake. */
  declared: Declared;
  /** One encounter and its script. */
  input: Input;
  /** A right answer. */
  output: Output;
  /** Any answer that can be judged. */
  answer: Answer;
  /** What the phases work on. */
  state: Encounter;
  /** The moments at which a proposal's clause can step in. */
  moments: typeof moments;
  /** What a proposal can add. */
  additions: { units: NewUnit; actions: NewPartyAction; events: object; act: Acting };
}

/** The trace of an encounter. */
export type PartyTrace = TraceOf<Party>;

/** A clause of the party ruleset. */
export type PartyClause = Clause<PartyParameters>;
