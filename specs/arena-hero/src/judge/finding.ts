import type { Blame, Mismatch } from '@rulewright/spec';

export interface Difference extends Mismatch, Blame {
  otherwise: string;
}
