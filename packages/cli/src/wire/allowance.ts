import { setTimeout } from 'node:timers/promises';
import { ProbeStopped } from '@rulewright/runner';

/** What one run may send and read. docs/certifying-servers.md states the same. */
export const LIMITS = {
  /** Requests, openings of sockets and messages sent. */
  requests: 3000,
  /** Requests at once, and for each second after that. */
  burst: 100,
  perSecond: 200,
  /** Of one answer or message. */
  bytes: 4 * 2 ** 20,
  bytesInAll: 64 * 2 ** 20,
  messages: 100_000,
  /** Requests in a row that get no answer, after which the server counts as gone. */
  silences: 4,
  minutes: 30,
};

/** Keeps a run within its limits. Once one is passed, or the run is interrupted, everything throws. */
export class Allowance {
  /** The requests that were answered. */
  answered = 0;
  private readonly spent = { requests: 0, bytes: 0, messages: 0, silences: 0 };
  private readonly controller = new AbortController();
  private readonly deadline = AbortSignal.timeout(LIMITS.minutes * 60_000);
  private nextSlot = -Infinity;

  constructor(interruption: AbortSignal | undefined) {
    const interrupt = (): void => this.end('The run was interrupted.');
    if (interruption?.aborted) interrupt();
    interruption?.addEventListener('abort', interrupt, { signal: this.signal });
    this.deadline.onabort = () =>
      this.end(`The run reached its limit of ${LIMITS.minutes} minutes.`);
  }

  /** Its reason is the {@link ProbeStopped} that ends the run. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  end(reason: string): void {
    this.controller.abort(new ProbeStopped(reason, 'stop'));
  }

  /** Counts something that is about to be sent. */
  send(): void {
    if (++this.spent.requests > LIMITS.requests)
      this.end(`The run reached its limit of ${LIMITS.requests} requests.`);
    this.signal.throwIfAborted();
  }

  /** The same, after waiting for its turn. */
  async request(): Promise<void> {
    const now = performance.now();
    const gap = 1000 / LIMITS.perSecond;
    const slot = Math.max(now - (LIMITS.burst - 1) * gap, this.nextSlot);
    this.nextSlot = slot + gap;
    if (slot > now) await this.pause(slot - now);
    this.send();
  }

  async pause(milliseconds: number): Promise<void> {
    const { signal } = this;
    await setTimeout(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted());
  }

  read(bytes: number, messages = 0): void {
    if ((this.spent.bytes += bytes) > LIMITS.bytesInAll)
      this.end(
        `The server sent more than the ${LIMITS.bytesInAll / 2 ** 20} MiB that a run reads.`,
      );
    if ((this.spent.messages += messages) > LIMITS.messages)
      this.end(`The server sent more than the ${LIMITS.messages} messages that a run reads.`);
  }

  tooLong(): void {
    this.end(`The server sent an answer or a message of more than ${LIMITS.bytes / 2 ** 20} MiB.`);
  }

  answer(): void {
    this.answered++;
    this.spent.silences = 0;
  }

  /** What to throw for a request that got no answer. */
  silence(reason: string): unknown {
    if (++this.spent.silences >= LIMITS.silences) this.end(reason);
    return this.signal.aborted ? this.signal.reason : new ProbeStopped(reason, 'again');
  }
}
