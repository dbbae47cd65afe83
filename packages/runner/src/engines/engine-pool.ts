import type { ProtocolErrorCause, Connection, Engine, Reply } from '@rulewright/protocol';
import type { Referee, Suite } from '@rulewright/spec';
import { handshake, type Limits } from './handshake.js';
import { EngineCopy } from './engine-copy.js';

/** The least time for an answer, in milliseconds, once a hang has been proved. */
const SHORTEST_WAIT = 200;
/** The wait that confirms a hang, as a multiple of the timeout and with a floor in milliseconds. */
const LONG_WAIT = { times: 5, least: 5000 };

/** The milliseconds between two looks at the clock, in a run with a time limit. */
const WATCH_INTERVAL = 100;

/** Protocol errors that may come after the answer to the request that caused them. */
const TRAILING: readonly ProtocolErrorCause[] = ['not-json', 'wrong-id'];

/** Whether a violation shows only when one more request follows its own. */
export function trails(id: string): boolean {
  return TRAILING.some((cause) => id === `protocol.${cause}`);
}

/** One engine under test against one suite: where copies of it come from, and what they have done. */
export class EnginePool {
  /** The `run` requests that were answered. */
  calls = 0;
  /** The keys of the protocol errors that one input has been seen to bring about alone. */
  readonly proved = new Set<string>();
  /** Whether an answer was overdue, and came when it was asked for again with the long wait. */
  late = false;
  /** Why the engine could not be started again. */
  lost: string | undefined;
  /** When the run is to be over, on the clock of `performance`. */
  deadline = Infinity;
  /**
   * The wait after which a missing answer counts as a hang. A busy machine does not delay an
   * answer for so long.
   */
  readonly longWait: number;
  private readonly timeout: number;
  private slowest = 0;
  private watchdog: NodeJS.Timeout | undefined;
  private readonly open = new Set<EngineCopy>();
  private readonly closing = new Set<Promise<void>>();
  private readonly abort = (): void => void this.close();

  /**
   * @param claimed - the id by which the engine knows the rules
   * @param first - the copy that gave the handshake, which is used before any other is started
   */
  constructor(
    readonly suite: Suite,
    readonly referee: Referee,
    readonly claimed: string,
    private readonly engine: Engine,
    private readonly limits: Limits,
    private first: Connection | undefined,
  ) {
    this.timeout = limits.timeout ?? 5000;
    this.longWait = Math.min(
      2 ** 31 - 1,
      Math.max(LONG_WAIT.least, this.timeout * LONG_WAIT.times),
    );
    limits.signal?.addEventListener('abort', this.abort);
  }

  get interrupted(): boolean {
    return this.limits.signal?.aborted ?? false;
  }

  /** Whether the run's time is up. */
  get overdue(): boolean {
    return performance.now() > this.deadline;
  }

  /**
   * The wait for an ordinary answer. Once a hang is proved, giving up too early costs only a
   * case, so the wait is cut to what the engine has been seen to need.
   */
  get patience(): number {
    const enough = Math.max(SHORTEST_WAIT, Math.ceil(this.slowest * 5));
    const usual = this.late ? this.longWait : this.timeout;
    return this.proved.has('protocol.hang') ? Math.min(usual, enough) : usual;
  }

  /** Stops every copy of the engine at that time, and starts none after it. */
  endAt(deadline: number): void {
    this.deadline = deadline;
    if (deadline < Infinity)
      this.watchdog = setInterval(() => this.overdue && this.abort(), WATCH_INTERVAL).unref();
  }

  /** Notes how long an answer took when nothing else was in flight. */
  clock(milliseconds: number): void {
    this.slowest = Math.max(this.slowest, milliseconds);
  }

  /** A fresh copy of the engine, unless the run is over. */
  async start(): Promise<EngineCopy | undefined> {
    if (this.lost || this.interrupted || this.overdue) return undefined;
    const { first } = this;
    this.first = undefined;
    const greeted = first ? { connection: first } : await handshake(this.engine, this.limits);
    if (typeof greeted === 'string') {
      if (!this.interrupted) this.lost = `The engine could not be started again. ${greeted}`;
      return undefined;
    }
    const copy = new EngineCopy(greeted.connection, this.claimed, () => this.calls++);
    this.open.add(copy);
    return copy;
  }

  async stop(copy: EngineCopy | undefined): Promise<void> {
    if (!copy || !this.open.delete(copy)) return;
    const closed = copy.close();
    this.closing.add(closed);
    await closed;
    this.closing.delete(closed);
  }

  /** Sends inputs, in order, to a copy of their own. */
  async alone(inputs: readonly unknown[]): Promise<Reply[]> {
    const copy = await this.start();
    if (!copy) return inputs.map(() => ({ kind: 'closed' }));
    const replies = await Promise.all(inputs.map((input) => copy.run(input, this.longWait)));
    await this.stop(copy);
    return replies;
  }

  async close(): Promise<void> {
    this.limits.signal?.removeEventListener('abort', this.abort);
    clearInterval(this.watchdog);
    const stopping = [...this.open].map((copy) => this.stop(copy));
    await Promise.all([...stopping, ...this.closing, this.first?.close()]);
  }
}
