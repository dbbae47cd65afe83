import type { Claims, Phase, Trace } from '@rulewright/spec';
import type { ArenaParameters } from './parameters.js';
import type { Tick } from './tick.js';
import type { Answer, Declared, Input, Output } from './wire/index.js';

/** The types of Arena Hero. */
export interface Arena {
  parameters: ArenaParameters;
  declared: Declared;
  input: Input;
  output: Output;
  answer: Answer;
  state: Tick;
}

/** What an Arena Hero engine is held to. */
export type ArenaClaims = Claims<ArenaParameters, Declared>;

/** The trace of a Tick. */
export type ArenaTrace = Trace<ArenaParameters, Declared>;

/** A phase of a Tick. */
export type ArenaPhase = Phase<Arena>;
