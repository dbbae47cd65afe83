import { type Clause, groupBy } from '@rulewright/spec';
import type { Receipt } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import type { ArenaRules } from '../../shapes.js';
import { planDetails } from './clauses.js';
import type { Flaw } from './flaw.js';

/** What the rules make of one plan. */
export interface Review {
  /** The plan's place in the input. */
  index: number;
  /** Its name in a report. */
  subject: string;
  flaws: Flaw[];
  accepted: boolean;
  /** The clause by which it is accepted or rejected. */
  clause: Clause<ArenaParameters>;
}

/** The receipt when no engine has chosen among the errors that fit. */
export function naturalReceipt({ accepted, flaws }: Review, rules: ArenaRules): Receipt {
  if (accepted) return { accepted };
  const certain = flaws.filter(({ open }) => !open);
  const reported = certain.length > 0 ? certain : flaws;
  const natural = reported.map(({ errors }) => errors[0]);
  if (natural.includes('INVALID_JSON')) return { accepted, error: 'INVALID_JSON' };
  if (natural.includes('TICK_MISMATCH')) return { accepted, error: 'TICK_MISMATCH' };
  const byPart = groupBy(reported, ({ part }) => part);
  const details = rules.decide(planDetails, [...byPart.keys()]).map((part) => ({
    ...(part !== 'tick' && part !== 'core' && { unit_id: part }),
    reason: byPart.get(part)?.[0]?.reason ?? '',
  }));
  return { accepted, error: 'INVALID_COMMAND', details };
}

/** Whether only one rejection fits these flaws. */
export function rejectionIsFixed(flaws: readonly Flaw[]): boolean {
  const errors = new Set(flaws.flatMap((flaw) => flaw.errors));
  const parts = new Set(flaws.map(({ part }) => part));
  return errors.size === 1 && parts.size === flaws.length;
}
