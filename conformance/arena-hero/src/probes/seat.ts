import { type Caller, openAs, type Visit, type WireCall, type WireReply } from '@rulewright/probes';
import { recordOf } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { judgeAnswer } from './answers.js';
import { Feed } from './feed.js';

export const COMMANDS = '/api/v1/game/commands';
export const SOCKET = '/api/v1/game/ws';

/** A command. What it leaves out is as it should be, and a header that is `undefined` is not sent. */
export interface Command {
  plan?: unknown;
  /** In place of the plan's JSON. */
  body?: string;
  key?: string;
  type?: string;
  as?: Caller;
}

/** A command that a player sent. */
export interface Sent {
  plan: unknown;
  key: string | undefined;
  /** Whether its key had been accepted before. */
  repeated: boolean;
  /** Absent if none came, in which case it may have been stored. */
  reply?: WireReply;
}

/** One player: its sockets, and all that it has sent. */
export class Seat {
  readonly sent: Sent[] = [];
  readonly feeds: Feed[] = [];
  /** The plans that are known to have been in force, by Tick. */
  readonly played = new Map<number, unknown>();
  private main: Feed | undefined;

  constructor(
    private readonly visit: Visit<Arena>,
    readonly caller: Caller,
  ) {}

  /** The socket that stays open throughout. */
  async feed(): Promise<Feed> {
    if (!this.main || this.main.socket.closed !== undefined) this.main = await this.connect();
    return this.main;
  }

  async connect(): Promise<Feed> {
    const feed = new Feed(await openAs(this.visit, this.caller, SOCKET));
    this.feeds.push(feed);
    return feed;
  }

  /** Does something with one more socket. */
  async withSocket<T>(work: (feed: Feed) => Promise<T>): Promise<T> {
    const feed = await this.connect();
    return work(feed).finally(() => feed.socket.close());
  }

  /** Makes a request, and counts it as sent. */
  prepare(command: Command): [WireCall, Sent] {
    const defaults = { key: this.visit.fresh(), type: 'application/json', as: this.caller };
    const { plan, body = JSON.stringify(plan), key, type, as } = { ...defaults, ...command };
    const repeated = this.sent.some((one) => one.key === key && one.reply?.status === 202);
    const sent = { plan, key, repeated };
    this.sent.push(sent);
    const headers = {
      ...as.headers,
      ...(type !== undefined && { 'content-type': type }),
      ...(key !== undefined && { 'idempotency-key': key }),
    };
    return [{ by: as.by, path: COMMANDS + as.query, headers, body }, sent];
  }

  async post(command: Command): Promise<WireReply> {
    const [call, sent] = this.prepare(command);
    const reply = (sent.reply = await this.visit.client.request(call));
    if (reply.status === 401 && !command.as)
      this.visit.stop(`The server refused the token of ${this.caller.by} with 401.`);
    judgeAnswer(this.visit, reply, sent.repeated ? undefined : sent.plan);
    return reply;
  }

  /** Whether the player has a plan stored for a Tick. */
  hasPlan(tick: number): boolean {
    return this.sent.some((one) => storedFor(one) === tick);
  }

  /** The most requests that a server may have counted in a Tick: all since a plan for an earlier one. */
  counted(tick: number): number {
    const last = this.sent.findLastIndex((one) => (storedFor(one) ?? tick) < tick);
    return this.sent.length - 1 - last;
  }
}

/** The Tick for which a command's plan was stored, if it was. */
export function storedFor({ plan, reply, repeated }: Sent): number | undefined {
  return reply?.status === 202 && !repeated ? Number(recordOf(plan).tick) : undefined;
}
