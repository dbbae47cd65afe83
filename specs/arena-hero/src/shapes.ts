import type { Claims, Phase, Trace } from '@rulewright/spec';
import type { ArenaParameters } from './parameters.js';
import type { moments } from './rules/moments.js';
import type { Acting, NewArenaAction, NewEvent, NewUnit } from './state/added.js';
import type { Tick } from './state/tick.js';
import type { Answer, Declared, Input, Output } from './messages/index.js';

/** The types of Arena Hero. */
export interface Arena {
  /** An edition's numbers and switches. */
  parameters: ArenaParameters;
  /** What an engine may declare in its handshake. */
  declared: Declared;
  /** A world, and the plans for its next Tick. */
  input: Input;
  /** A right answer. */
  output: Output;
  /** Any answer that can be judged, right or wrong. */
  answer: Answer;
  /** What the phases work on. */
  state: Tick;
  /** The moments at which a proposal's clause can step in. */
  moments: typeof moments;
  /** What a proposal can add. */
  additions: { units: NewUnit; actions: NewArenaAction; events: NewEvent; act: Acting };
}

/** What an Arena Hero engine is held to. */
export type ArenaClaims = Claims<ArenaParameters, Declared>;

/** An edition's parameters, and the way to its rules. */
export type ArenaRules = Pick<ArenaClaims, 'parameters' | 'decide'>;

/** How a phase reaches the edition's rules, and says what they decided. */
export type ArenaTrace = Trace<ArenaParameters, Declared>;

/** A phase of a Tick. */
export type ArenaPhase = Phase<Arena>;
