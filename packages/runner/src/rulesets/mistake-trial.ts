import { type Mistake, referee, rightValue, withMistake } from '@rulewright/judge';
import type { Referee } from '@rulewright/spec';
import { Value } from 'fast-check';
import type { Case, Cases } from '../cases/cases.js';
import type { CaseViolation } from '../cases/examine.js';
import { directly, play, violationsIn } from '../cases/play.js';
import { shrinkViolation } from '../diagnosis/shrink-violation.js';
import { modelEngine } from './model-engine.js';

/** The cases that one mistake is played in: at most, and after it has been noticed under another id. */
const TRIES = { most: 300, noticed: 4 };
/** The inputs that are tried in shrinking the case of a mistake that is charged to another clause. */
const SHRINKING_BUDGET = 300;

/**
 * Who makes the mistake. A rule that only limits what an engine may answer is not run in making an
 * answer. Its mistake is noticed if a judge that makes it refuses a right answer.
 */
export type Side = 'engine' | 'judge';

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
}

/** Plays one mistake in the cases where it gives another value than the rule. */
export class MistakeTrial {
  private tries = 0;
  private noticed = 0;
  private found: { origin: Case; side: Side; violation: CaseViolation } | undefined;

  constructor(
    readonly mistake: Mistake,
    private readonly judge: Referee,
  ) {}

  /** Whether another case could tell more. */
  get open(): boolean {
    const charged = this.found?.violation.id === this.mistake.clause;
    return !charged && this.tries < TRIES.most && this.noticed < TRIES.noticed;
  }

  async play(origin: Case, side: Side): Promise<void> {
    this.tries++;
    const violations = await this.violationsOf(origin, origin.first.value, side);
    const own = violations.find(({ id }) => id === this.mistake.clause);
    const violation = own ?? violations[0];
    if (!violation) return;
    this.noticed++;
    if (own || !this.found) this.found = { origin, side, violation };
  }

  /** As in a report, the id is that of the shrunk case. */
  async outcome(cases: Cases): Promise<TriedMistake> {
    const { clause, name } = this.mistake;
    if (!this.found) return { clause, name, tries: this.tries };
    const { origin, side, violation } = this.found;
    const isFirst = violation.input === origin.first.value;
    const start = isFirst ? origin.first : new Value(violation.input, undefined);
    const { id } = await shrinkViolation(start, violation, {
      arbitrary: isFirst ? origin.arbitrary : cases.shrinkerOf(violation.input),
      attempt: (input) => this.violationsOf({ dice: origin.dice }, input, side),
      budget: SHRINKING_BUDGET,
      enough: (one) => one.id === clause,
    });
    return { clause, name, tries: this.tries, chargedTo: id };
  }

  private async violationsOf(
    origin: Parameters<typeof play>[0],
    input: unknown,
    side: Side,
  ): Promise<CaseViolation[]> {
    const { edition, features, declared } = this.judge;
    const wrong = withMistake(this.mistake);
    const engine = directly(modelEngine(this.judge, side === 'engine' ? wrong : rightValue));
    if (side === 'engine') return violationsIn(await play(origin, input, engine, this.judge));
    // A judge that throws on its mistake has not refused the answer.
    const played = play(origin, input, engine, referee(edition, features, declared, wrong));
    return played.then(violationsIn, () => []);
  }
}
