import type { Breach, Reply } from '@rulewright/protocol';
import { type Bench, trails } from './bench.js';
import { breachLapse } from './examine.js';
import type { History, Line } from './line.js';
import { failureKey } from './signature.js';

/** What restarts may cost before a station gives up. A hang is dearer, since it is waited for. */
const ALLOWANCE = 200;
const COST = { hang: 6, other: 2 };
/** What each answer adds to the allowance of a station that is to get past known breakdowns. */
const EARNINGS = 0.5;
/** The breaches after which an engine that has never answered is given up. */
const NEVER_ANSWERS = 4;

/** A reply, and what its copy of the engine had been sent by then. */
export interface Served {
  reply: Reply;
  history: History;
  /** Whether it is a breach that was given to the oldest request in flight without proof. */
  guessed: boolean;
}

/** A breach, and the requests that led to it. */
export interface Incident {
  breach: Breach;
  history: History;
  /** Whether the last request brings it about alone. */
  alone: boolean;
  /** Its id and signature. */
  key: string;
  /** Whether it is a hang that was not given the long wait, and so may be only a late answer. */
  hasty?: boolean;
}

interface Ticket {
  input: unknown;
  resolve(served: Served): void;
}

const NOTHING: History = () => [];

/**
 * Keeps one copy of an engine at work. When it breaks down, the station finds the request at fault
 * among those in flight, answers that with the breach, and sends the others to a new copy.
 */
export class Station {
  /** The breaches that could not be given to a request that was still waiting. */
  readonly incidents: Incident[] = [];
  gaveUp = false;
  private line: Line | undefined;
  /** Unanswered, oldest first. */
  private readonly tickets = new Set<Ticket>();
  private lastAnswered: unknown[] = [];
  private recovery: Promise<void> | undefined;
  private over = false;
  private spent = 0;
  private breaches = 0;

  /** @param persistent - whether it goes on for as long as most requests are answered */
  constructor(
    private readonly bench: Bench,
    private readonly persistent = false,
  ) {}

  /** Once the station has given up or the run is over, every reply is `closed`. */
  ask(input: unknown): Promise<Served> {
    return new Promise((resolve) => {
      const ticket = { input, resolve };
      this.tickets.add(ticket);
      if (this.line) this.send(ticket, this.line);
      else this.recovery ??= this.restart();
    });
  }

  async close(): Promise<void> {
    this.over = true;
    await this.recovery;
    await this.bench.stop(this.line);
    this.line = undefined;
  }

  private send(ticket: Ticket, line: Line): void {
    const sentAt = this.tickets.size === 1 ? performance.now() : undefined;
    const wait = this.bench.patience;
    const reply = line.run(ticket.input, wait);
    const history = line.history();
    void reply.then((replied) => {
      if (replied.kind !== 'breach') {
        if (sentAt !== undefined) this.bench.clock(performance.now() - sentAt);
        this.lastAnswered = [ticket.input];
        if (this.persistent) this.spent -= EARNINGS;
        this.serve(ticket, replied, history);
      } else if (this.line === line) {
        this.line = undefined;
        this.recovery = this.recover(replied, line, wait);
      }
    });
  }

  private serve(ticket: Ticket, reply: Reply, history: History, guessed = false): void {
    this.tickets.delete(ticket);
    ticket.resolve({ reply, history, guessed });
  }

  private async recover(breach: Breach, broken: Line, waited: number): Promise<void> {
    const suspects = [...this.tickets];
    await this.bench.stop(broken);
    const [oldest] = suspects;
    const key = keyOf(
      breach,
      suspects.map(({ input }) => input),
    );
    // This failure will be reported once it is proved, so a wrong guess now costs only a case.
    if (this.bench.proved.has(key) && oldest) this.serve(oldest, breach, NOTHING, true);
    else if (!(await this.interrogate(suspects, breach))) {
      const hasty = breach.cause === 'hang' && waited < this.bench.longWait;
      this.incidents.push({ breach, history: broken.history(), alone: false, key, hasty });
      this.bench.late ||= hasty;
      if (!hasty) this.spent += ALLOWANCE / 5;
    }
    this.spent += breach.cause === 'hang' ? COST.hang : COST.other;
    const mute = ++this.breaches >= NEVER_ANSWERS && this.bench.calls === 0;
    this.gaveUp = this.spent >= ALLOWANCE || mute;
    await this.restart();
  }

  /** Sends the suspects one at a time. Returns whether one of them breaks a fresh copy alone. */
  private async interrogate(suspects: Ticket[], { cause }: Breach): Promise<boolean> {
    const { bench } = this;
    const trailing = trails(`protocol.${cause}`);
    const earlier = (trailing ? this.lastAnswered : []).map((input) => ({
      input,
      resolve: ({ reply }: Served): void => {
        if (reply.kind !== 'breach') return;
        const key = keyOf(reply, input);
        this.incidents.push({ breach: reply, history: () => [input], alone: true, key });
      },
    }));
    const line = await bench.start();
    if (!line) return true;
    for (const [index, ticket] of [...earlier, ...suspects].entries()) {
      const inputs = trailing ? [ticket.input, ticket.input] : [ticket.input];
      const replies = await Promise.all(inputs.map((input) => line.run(input, bench.longWait)));
      if (!replies.some(isBreach)) {
        this.serve(ticket, replies[0] as Reply, line.history());
        continue;
      }
      await bench.stop(line);
      const breach = (index === 0 ? replies : await bench.alone(inputs)).find(isBreach);
      if (!breach) return false;
      bench.proved.add(keyOf(breach, ticket.input));
      this.serve(ticket, breach, NOTHING);
      return true;
    }
    await bench.stop(line);
    return bench.interrupted;
  }

  private async restart(): Promise<void> {
    const line = await (this.gaveUp || this.over ? undefined : this.bench.start());
    this.line = line;
    this.lastAnswered = [];
    this.recovery = undefined;
    for (const ticket of [...this.tickets]) {
      if (line) this.send(ticket, line);
      else this.serve(ticket, { kind: 'closed' }, NOTHING);
    }
  }
}

/** @param input - or several, whose ids the adapter's last words may name */
function keyOf(breach: Breach, input: unknown): string {
  return failureKey(breachLapse(breach, input));
}

export function isBreach(reply: Reply): reply is Breach {
  return reply.kind === 'breach';
}
