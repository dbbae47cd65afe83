import type { Claims, Judge, Phase } from '@rulewright/spec';
import type { ArenaParameters } from './parameters.js';
import type { Tick } from './state/tick.js';
import type { Answer, Declared, Input, Output } from './messages/index.js';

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
export type ArenaTrace = Judge<Arena>;

/** A phase of a Tick. */
export interface ArenaPhase extends Phase<Arena> {
  run(tick: Tick, trace: ArenaTrace): void;
}
