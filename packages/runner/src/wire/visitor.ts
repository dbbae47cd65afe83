import type { Credentials, Exhibit, Visit, WireClient } from '@rulewright/probes';
import { copyOf, type Dice, type Edition, type Mismatch, same } from '@rulewright/spec';
import { Counter } from '../verdict/tally.js';
import { dropNulls, schemaProblem } from '../files/validate.js';
import type { Findings } from './findings.js';
import { ProbeStopped } from './probe-stopped.js';

/** A probe gets six attempts. What bad timing could explain is a failure only if it happens in three. */
const [ATTEMPTS, PROOF] = [6, 3];

/** Runs the probes, and gives them their view of the run. */
export class Visitor implements Visit {
  attempt = 0;
  /** Whether the server is gone, a limit is reached or the run was interrupted. */
  stopped = false;
  private suspicions = new Counter();

  constructor(
    readonly edition: Edition,
    readonly client: WireClient,
    readonly credentials: Credentials,
    readonly dice: Dice,
    readonly timeout: number,
    readonly patience: number,
    private readonly findings: Findings,
  ) {}

  /** Runs a probe, and starts it again if it asks for that. If it never finishes, the report says why. */
  async runProbe(work: () => unknown): Promise<boolean> {
    this.suspicions = new Counter();
    for (this.attempt = 0; ; this.attempt++) {
      try {
        await work();
        return true;
      } catch (error) {
        const { message, sequel } =
          error instanceof ProbeStopped
            ? error
            : new ProbeStopped(
                `A probe could not read what the server sent: ${String(error)}`,
                'next',
              );
        if (sequel === 'again' && this.attempt + 1 < ATTEMPTS) continue;
        if (message) this.findings.doubt(message);
        this.stopped ||= sequel === 'stop';
        return false;
      }
    }
  }

  fresh(): string {
    return crypto.randomUUID();
  }

  read(schema: object, given: unknown): { value: unknown; problem?: string } {
    const value = copyOf(given);
    return { value, problem: dropNulls(value) ?? schemaProblem(schema, value) };
  }

  check(
    { id }: { id: string },
    holds: boolean,
    mismatch: Mismatch,
    exhibits: readonly Exhibit[],
  ): boolean {
    this.findings.tally.exercised.add(id);
    if (!holds) this.findings.fail(id, mismatch, exhibits);
    return holds;
  }

  equal(clause: { id: string }, mismatch: Mismatch, exhibits: readonly Exhibit[]): boolean {
    return this.check(clause, same(mismatch.expected, mismatch.actual), mismatch, exhibits);
  }

  witness(
    exercised: Iterable<string>,
    broken: readonly { id: string; mismatch: Mismatch }[],
    exhibits: readonly Exhibit[],
  ): void {
    for (const id of exercised) this.findings.tally.exercised.add(id);
    for (const { id, mismatch } of broken) this.findings.fail(id, mismatch, exhibits);
  }

  suspect(clause: { id: string }, mismatch: Mismatch, exhibits: readonly Exhibit[]): never {
    this.suspicions.add(clause.id);
    if (this.suspicions.get(clause.id) !== PROOF)
      this.retry(`${clause.id} seemed broken, but too seldom to rule out bad timing.`);
    this.check(clause, false, mismatch, [...exhibits, `it went so in ${PROOF} tries`]);
    throw new ProbeStopped('', 'next');
  }

  retry(reason: string): never {
    throw new ProbeStopped(reason, 'again');
  }

  giveUp(reason: string): never {
    throw new ProbeStopped(reason, 'next');
  }

  stop(reason: string): never {
    throw new ProbeStopped(reason, 'stop');
  }

  waive({ id }: { id: string }, needs: string): void {
    this.findings.waived.set(id, needs);
    this.note(`${id} was not tried, since it needs ${needs}.`);
  }

  note(text: string): void {
    this.findings.note(text);
  }
}
