import type { ProtocolError, Reply } from '@rulewright/protocol';
import { type EnginePool, trails } from './engine-pool.js';
import { violationOfError } from '../cases/examine.js';
import type { History, EngineCopy } from './engine-copy.js';
import { failureKey } from '../diagnosis/signature.js';

/** What restarts may cost before a supervisor gives up. A hang costs more, since it has to be waited for. */
const ALLOWANCE = 200;
const COST = { hang: 6, other: 2 };
/** With a baseline, each answer adds this to the allowance, so that a run gets past a known crash. */
const EARNINGS = 0.5;
/** An engine that has never answered is given up after this many protocol errors. */
const NEVER_ANSWERS = 4;

/** A reply, and what its copy of the engine had been sent by then. */
export interface Served {
  reply: Reply;
  history: History;
  /**
   * Whether it is a protocol error whose cause is not known, and was put down to the oldest
   * request in flight.
   */
  guessed: boolean;
}

/** A protocol error, and the requests that led to it. */
export interface Breakdown {
  protocolError: ProtocolError;
  history: History;
  /** Whether the last request brings it about alone. */
  alone: boolean;
  /** Its id and signature. */
  key: string;
  /** Whether it is a hang that was not given the long wait, and so may be only a late answer. */
  hasty?: boolean;
}

interface Waiting {
  input: unknown;
  resolve(served: Served): void;
}

const NOTHING: History = () => [];

/**
 * Keeps one copy of an engine at work. When it breaks down, the supervisor finds the request at fault
 * among those in flight, answers that with the protocol error, and sends the others to a new copy.
 */
export class Supervisor {
  /** The protocol errors that could not be given to a request that was still waiting. */
  readonly breakdowns: Breakdown[] = [];
  gaveUp = false;
  private copy: EngineCopy | undefined;
  /** Unanswered, oldest first. */
  private readonly waiting = new Set<Waiting>();
  private lastAnswered: unknown[] = [];
  private recovery: Promise<void> | undefined;
  private over = false;
  private spent = 0;
  private protocolErrors = 0;

  /** @param persistent - whether it goes on for as long as most requests are answered */
  constructor(
    private readonly pool: EnginePool,
    private readonly persistent = false,
  ) {}

  /** Once the supervisor has given up or the run is over, every reply is `closed`. */
  ask(input: unknown): Promise<Served> {
    return new Promise((resolve) => {
      const request = { input, resolve };
      this.waiting.add(request);
      if (this.copy) this.send(request, this.copy);
      else this.recovery ??= this.restart();
    });
  }

  async close(): Promise<void> {
    this.over = true;
    await this.recovery;
    await this.pool.stop(this.copy);
    this.copy = undefined;
  }

  private send(request: Waiting, copy: EngineCopy): void {
    const sentAt = this.waiting.size === 1 ? performance.now() : undefined;
    const wait = this.pool.patience;
    const reply = copy.run(request.input, wait);
    const history = copy.history();
    void reply.then((replied) => {
      if (replied.kind !== 'protocol-error') {
        if (sentAt !== undefined) this.pool.clock(performance.now() - sentAt);
        this.lastAnswered = [request.input];
        if (this.persistent) this.spent -= EARNINGS;
        this.serve(request, replied, history);
      } else if (this.copy === copy) {
        this.copy = undefined;
        this.recovery = this.recover(replied, copy, wait);
      }
    });
  }

  private serve(request: Waiting, reply: Reply, history: History, guessed = false): void {
    this.waiting.delete(request);
    request.resolve({ reply, history, guessed });
  }

  private async recover(
    protocolError: ProtocolError,
    broken: EngineCopy,
    waited: number,
  ): Promise<void> {
    const suspects = [...this.waiting];
    await this.pool.stop(broken);
    const [oldest] = suspects;
    const key = keyOf(
      protocolError,
      suspects.map(({ input }) => input),
    );
    // This failure will be reported once it is proved, so a wrong guess now costs only a case.
    if (this.pool.proved.has(key) && oldest) this.serve(oldest, protocolError, NOTHING, true);
    else if (!(await this.findCulprit(suspects, protocolError))) {
      const hasty = protocolError.cause === 'hang' && waited < this.pool.longWait;
      this.breakdowns.push({ protocolError, history: broken.history(), alone: false, key, hasty });
      this.pool.late ||= hasty;
      if (!hasty) this.spent += ALLOWANCE / 5;
    }
    this.spent += protocolError.cause === 'hang' ? COST.hang : COST.other;
    const mute = ++this.protocolErrors >= NEVER_ANSWERS && this.pool.calls === 0;
    this.gaveUp = this.spent >= ALLOWANCE || mute;
    await this.restart();
  }

  /** Sends the suspects one at a time. Returns whether one of them breaks a fresh copy alone. */
  private async findCulprit(suspects: Waiting[], { cause }: ProtocolError): Promise<boolean> {
    const { pool } = this;
    const trailing = trails(`protocol.${cause}`);
    const earlier = (trailing ? this.lastAnswered : []).map((input) => ({
      input,
      resolve: ({ reply }: Served): void => {
        if (reply.kind !== 'protocol-error') return;
        const key = keyOf(reply, input);
        this.breakdowns.push({ protocolError: reply, history: () => [input], alone: true, key });
      },
    }));
    const copy = await pool.start();
    if (!copy) return true;
    for (const [index, request] of [...earlier, ...suspects].entries()) {
      const inputs = trailing ? [request.input, request.input] : [request.input];
      const replies = await Promise.all(inputs.map((input) => copy.run(input, pool.longWait)));
      if (!replies.some(isProtocolError)) {
        this.serve(request, replies[0] as Reply, copy.history());
        continue;
      }
      await pool.stop(copy);
      const protocolError = (index === 0 ? replies : await pool.alone(inputs)).find(
        isProtocolError,
      );
      if (!protocolError) return false;
      pool.proved.add(keyOf(protocolError, request.input));
      this.serve(request, protocolError, NOTHING);
      return true;
    }
    await pool.stop(copy);
    return pool.interrupted;
  }

  private async restart(): Promise<void> {
    const copy = await (this.gaveUp || this.over ? undefined : this.pool.start());
    this.copy = copy;
    this.lastAnswered = [];
    this.recovery = undefined;
    for (const request of [...this.waiting]) {
      if (copy) this.send(request, copy);
      else this.serve(request, { kind: 'closed' }, NOTHING);
    }
  }
}

/** @param input - or several, whose ids the adapter's last words may name */
function keyOf(protocolError: ProtocolError, input: unknown): string {
  return failureKey(violationOfError(protocolError, input));
}

export function isProtocolError(reply: Reply): reply is ProtocolError {
  return reply.kind === 'protocol-error';
}
