import type { Lineage } from '@rulewright/runner/pure';

/** All that the playground shows comes from this. It is also what a shared link holds. */
export interface Case {
  format: 1;
  ruleset: string;
  /** For a proposal that changes only parameters. */
  proposal?: Lineage;
  /** The features by which an answer or a faulty engine is judged. All, by default. */
  features?: string[];
  /** The values that the engine has declared. */
  parameters?: Record<string, unknown>;
  /** The faulty engine that answers, in place of the reference. */
  fault?: string;
  input: unknown;
  /** Someone's own answer, which is judged in place of any engine's. */
  answer?: unknown;
}

/** A case to choose from. */
export interface Choice {
  id: string;
  title: string;
  case: Case;
}

/** The bytes of a file that is opened, and of one case. */
export const LIMITS = { file: 32 * 2 ** 20, case: 2 ** 20 };
