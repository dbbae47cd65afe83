import type { Mistake } from '@rulewright/judge';
import type { Referee } from '@rulewright/spec';
import { Value } from 'fast-check';
import type { Case, Cases } from '../cases/cases.js';
import type { CaseViolation } from '../cases/examine.js';
import { shrinkViolation } from '../diagnosis/shrink-violation.js';
import { MOST_TRIES, type Side, Trial } from './trial.js';

/** The cases that a mistake is played in once it has been noticed under another id, and if it is said to be legal. */
const TRIES = { noticed: 4, legal: 40 };
/** The inputs that are tried in shrinking the case of a mistake that is charged to another clause. */
const SHRINKING_BUDGET = 300;

/** What became of one mistake. */
export interface TriedMistake {
  /** The id of the clause. */
  clause: string;
  /** What the mistake does. */
  name: string;
  /** The cases in which it gave another value than the rule, and was played. */
  tries: number;
  /** The clause or law that its answer was charged to. It is absent if the mistake went unnoticed. */
  chargedTo?: string;
  /** The number of the first case that noticed it, from 0. */
  first?: number;
  /** Why it gives only legal answers, if its clause says so. */
  legal?: string;
  /** Whether it is a wrong chance, which only all of its `tries` together can show. */
  byChance?: boolean;
}

/** Finds out what a report would charge one mistake to. */
export class Charge {
  private readonly trial: Trial;
  private tries = 0;
  private readonly noticed: number[] = [];
  private found: { origin: Case; side: Side; violation: CaseViolation } | undefined;

  constructor(
    private readonly mistake: Mistake,
    judge: Referee,
    private readonly legal: string | undefined,
  ) {
    this.trial = new Trial(mistake, judge);
  }

  /** Whether another case could tell more. */
  get open(): boolean {
    const charged = this.found?.violation.id === this.mistake.clause;
    const most = this.legal ? TRIES.legal : MOST_TRIES;
    return !charged && this.tries < most && this.noticed.length < TRIES.noticed;
  }

  async play(origin: Case, side: Side): Promise<void> {
    this.tries++;
    const violations = await this.trial.violationsOf(origin, origin.first.value, side);
    const own = violations.find(({ id }) => id === this.mistake.clause);
    const violation = own ?? violations[0];
    if (!violation) return;
    this.noticed.push(origin.index);
    if (own || !this.found) this.found = { origin, side, violation };
  }

  /** As in a report, the id is that of the shrunk case. */
  async outcome(cases: Cases): Promise<TriedMistake> {
    const { clause, name } = this.mistake;
    const tried = { clause, name, tries: this.tries, ...(this.legal && { legal: this.legal }) };
    if (!this.found) return tried;
    const { origin, side, violation } = this.found;
    const isFirst = violation.input === origin.first.value;
    const start = isFirst ? origin.first : new Value(violation.input, undefined);
    const { id } = await shrinkViolation(start, violation, {
      arbitrary: isFirst ? origin.arbitrary : cases.shrinkerOf(violation.input),
      attempt: (input) => this.trial.violationsOf({ dice: origin.dice }, input, side),
      budget: SHRINKING_BUDGET,
      enough: (one) => one.id === clause,
    });
    return { ...tried, chargedTo: id, first: this.noticed[0] };
  }
}
