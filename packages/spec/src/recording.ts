import type { Mismatch } from './mismatch.js';
import type { ClaimsOf, Shapes } from './edition.js';

/** What one player was sent at one moment, and what they did about it. */
export interface Frame {
  /** Its place in time, such as a Tick. Consecutive frames differ by 1. */
  number: number;
  /** It has passed the judge's schema. */
  state: unknown;
  /** The player's plan in answer to it, if the recorder kept that. */
  plan?: unknown;
}

/** What one frame shows, together with the one before it. */
export interface FrameJudgement {
  /** Whether it carries on from the frame before, which is then of the same player. */
  continues: boolean;
  /** The ids of the clauses that the data could decide. */
  exercised: ReadonlySet<string>;
  /** The mismatches, each with its clause. */
  broken: { id: string; mismatch: Mismatch }[];
}

/** Judges one player's side of a game, without guessing at what that player could not see. */
export interface RecordingJudge<S extends Shapes = Shapes> {
  /** The JSON Schema of a recorded state. */
  schema: object;
  /** Why such a recording cannot decide every clause. */
  limits: string;
  /** The number that a state, not yet validated, gives itself, if it does. */
  numberOf?(state: unknown): number | undefined;
  /** Why a frame's plan cannot be used, if it cannot. One that is `malformed` is no plan at all. */
  checkPlan?(frame: Frame): { reason: string; malformed: boolean } | undefined;
  /** Holds one recorded state against the rules, and against the state before it. */
  judge(frame: Frame, previous: Frame | undefined, claims: ClaimsOf<S>): FrameJudgement;
}
