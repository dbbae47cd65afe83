import type { Lineage } from '@rulewright/runner/pure';

/** Some rules: one of a site's editions, or a proposal that changes only the parameters of one. */
export interface Rules {
  ruleset: string;
  proposal?: Lineage;
}

/** All that the playground shows comes from this. It is also what a shared link holds. */
export interface Case extends Rules {
  format: 1;
  /** Other rules, whose outcome is shown beside. */
  against?: Rules;
  /** The features by which an answer or a faulty engine is judged. All, by default. */
  features?: string[];
  /** The values that the engine has declared. */
  parameters?: Record<string, unknown>;
  /** The faulty engine that answers, in place of the reference. */
  fault?: string;
  /** Numbers the way in which chances and picks fall. With 0, every chance comes up. */
  roll?: number;
  input: unknown;
  /** Someone's own answer, which is judged in place of any engine's. */
  answer?: unknown;
  /** The failure that the case was saved with. A law's has all of its inputs, and the answers to them. */
  saved?: { id: string; message?: string; inputs?: unknown[]; answers?: unknown[] };
}

/** A case to choose from. */
export interface Choice {
  id: string;
  title: string;
  /** What it is listed under. */
  group: string;
  case: Case;
}

/** The bytes of a file that is opened, and of one case. */
export const LIMITS = { file: 32 * 2 ** 20, case: 2 ** 20 };
