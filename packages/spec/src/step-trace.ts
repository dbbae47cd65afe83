import type { Clause } from './clause.js';
import type { Difference, Mismatch } from './difference.js';
import { same } from './json.js';
import { type OpenPoint, type Taken, taking } from './open-point.js';
import type { Trace } from './trace.js';

/** Unwinds a step. It is made once, since a stack trace would cost more than the step. */
const HALT = new Error('The step was halted.');

/**
 * What a model finds in one step of a script. Its citations concern that step alone, and reach the
 * trace only on {@link StepTrace.commit}, so a step can be tried in several ways.
 */
export class StepTrace<P = unknown, D = unknown> {
  readonly differences: Difference[] = [];
  /** Whether the rules in force say nothing of what the engine did, here or from here on. */
  gaveUp = false;
  private readonly citations: [clause: Clause<P>, subject: string, fields: string[]][] = [];
  private readonly observed: Taken[] = [];

  /** @param label - names the step in a report, such as `step 3` */
  constructor(
    readonly trace: Trace<P, D>,
    readonly label: string,
  ) {}

  /** Whether the script can be judged on after this step. */
  get sound(): boolean {
    return !this.gaveUp && this.differences.length === 0;
  }

  /** The number of citations so far, which shows how far the step has come. */
  get progress(): number {
    return this.citations.length;
  }

  /** Does the step's work, up to any {@link StepTrace.fail} or {@link StepTrace.giveUp}. */
  run(work: () => void): this {
    try {
      work();
    } catch (error) {
      if (error !== HALT) throw error;
    }
    return this;
  }

  /** As {@link Trace.cite}. */
  cite(clause: Clause<P>, subject: string, ...fields: string[]): void {
    this.citations.push([clause, subject, fields]);
  }

  /** Records the reading that the engine took. */
  observe<Reading extends string>(
    point: OpenPoint<never, Reading>,
    reading: NoInfer<Reading>,
  ): void {
    this.observed.push(taking(point, reading));
  }

  /**
   * Records a wrong value. It is charged to its latest citation in this step, or else to `otherwise`.
   * @param citedAs - the subject and field of that citation, if they are not the mismatch's own
   */
  differ(mismatch: Mismatch, otherwise: Clause<P>, citedAs?: [string, string]): void {
    const subject = `${this.label}, ${mismatch.subject}`;
    const decidedBy = citedAs && [[`${this.label}, ${citedAs[0]}`, citedAs[1]] as const];
    this.differences.push({
      ...mismatch,
      subject,
      reach: 'spreads',
      otherwise: otherwise.id,
      decidedBy,
    });
  }

  /** Cites a clause for a value, and records a difference if the engine has another. */
  expect(
    clause: Clause<P>,
    subject: string,
    field: string,
    expected: unknown,
    actual: unknown,
  ): void {
    this.cite(clause, subject, field);
    if (!same(expected, actual)) this.differ({ subject, field, expected, actual }, clause);
  }

  /** Charges a clause with a wrong value, and ends the step. */
  fail(clause: Clause<P>, mismatch: Mismatch): never {
    this.cite(clause, mismatch.subject, mismatch.field);
    return this.halt(mismatch, clause);
  }

  /** As {@link StepTrace.differ}, and ends the step. */
  halt(mismatch: Mismatch, otherwise: Clause<P>, citedAs?: [string, string]): never {
    this.differ(mismatch, otherwise, citedAs);
    throw HALT;
  }

  /** Ends the step with no verdict on it. The steps before it stay judged. */
  giveUp(): never {
    this.gaveUp = true;
    throw HALT;
  }

  /** Hands the step's findings to the trace, and returns its differences. */
  commit(): Difference[] {
    if (this.gaveUp) return [];
    for (const [clause, subject, fields] of this.citations) {
      this.trace.cite(clause, `${this.label}, ${subject}`, ...fields);
    }
    for (const taken of this.observed) this.trace.observe(taken);
    return this.differences;
  }
}
