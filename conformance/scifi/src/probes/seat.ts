import {
  type Caller,
  isRefusal,
  openAs,
  requestAs,
  type Visit,
  type WireReply,
} from '@rulewright/probes';
import { recordOf } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import * as wire from './clauses.js';
import { type Shown, Stream } from './stream.js';

/** An action without its id. A wrong one may have anything in any field. */
export type PlannedAction = { type: string } & Record<string, unknown>;

/** A command that was sent, and the ids of its actions. */
export interface Posted {
  reply: WireReply;
  ids: string[];
}

/** The ticks after a command's answer by which its results are long overdue. */
const OVERDUE = 45;

/** The new frames after which a wait for some tick is given up. */
const ENDLESS = 2000;

/** One player in one arena. */
export class Seat {
  readonly streams: Stream[] = [];
  /** The ids of all the actions that were sent for it. */
  readonly ids = new Set<unknown>();
  sessionId: unknown;
  /** Whether the route has worked once. A later failure is then caused by the command that was sent. */
  private hasActed = false;
  private main: Stream | undefined;

  constructor(
    private readonly visit: Visit<Scifi>,
    readonly caller: Caller,
    readonly arenaId: string,
  ) {}

  get id(): string {
    return this.caller.by;
  }

  path(route: string): string {
    return `/api/arenas/${encodeURIComponent(this.arenaId)}/live/${route}`;
  }

  /** Opens one more stream, and waits for its first frame. */
  async connect(query = ''): Promise<Stream> {
    const socket = await openAs(this.visit, this.caller, this.path('stream') + query);
    const stream = new Stream(socket, query === '?actionDebug=1', this.visit.client.now());
    this.streams.push(stream);
    const first = await this.frame(stream, () => true);
    this.sessionId ??= first.envelope.sessionId;
    return stream;
  }

  /** The stream that it keeps open for the whole run. */
  async stream(): Promise<Stream> {
    if (!this.main || this.main.socket.closed !== undefined) this.main = await this.connect();
    return this.main;
  }

  async withStream<T>(query: string, work: (stream: Stream) => Promise<T>): Promise<T> {
    const stream = await this.connect(query);
    return work(stream).finally(() => stream.socket.close());
  }

  async disconnect(): Promise<void> {
    const { visit, streams } = this;
    this.main = undefined;
    for (const { socket } of streams) socket.close();
    await visit.client.until(() => streams.every(({ socket }) => socket.closed), visit.timeout);
  }

  /** Its latest frame, which must be that of a living unit. */
  async now(): Promise<Shown> {
    const { last } = await this.stream();
    if (last?.alive) return last;
    return this.visit.giveUp(
      `The probes need living units, and ${this.id} has none. Start a new match.`,
    );
  }

  /** Waits for a frame, for as long as others keep coming. It must be one that time alone brings. */
  async frame(stream: Stream, fits: (frame: Shown) => boolean, from = 0): Promise<Shown> {
    const { visit } = this;
    const limit = stream.frames.length + ENDLESS;
    for (let next = from; ; next++) {
      await visit.client.until(() => stream.frames[next] ?? stream.socket.closed, visit.timeout);
      const frame = stream.frames[next];
      if (frame && fits(frame)) return frame;
      if (frame && next < limit) continue;
      const { closed } = stream.socket;
      if (frame) visit.giveUp(`The ticks of the frames for ${this.id} stand still.`);
      if (closed)
        visit.retry(`The server kept closing the stream of ${this.id}, last with ${closed}.`);
      visit.stop(
        `No frame reached ${this.id} in ${visit.timeout} ms. If the server is only slow, raise --timeout.`,
      );
    }
  }

  /** @param envelope - fields that are added to the command, or replace its own */
  async post(
    plans: readonly PlannedAction[],
    envelope: object = {},
    caller = this.caller,
  ): Promise<Posted> {
    const actions = plans.map((plan) => ({ id: this.visit.fresh().slice(0, 13), ...plan }));
    for (const { id } of actions) this.ids.add(id);
    const body = { sessionId: this.sessionId, actions, ...envelope };
    const reply = await requestAs(this.visit, caller, this.path('action'), body);
    return { reply, ids: actions.map(({ id }) => id) };
  }

  /** The frame with a command's first result, unless that is long overdue. */
  async outcome(
    { reply, ids: [id] }: Posted,
    stream: Stream,
    from: number,
  ): Promise<Shown | undefined> {
    const { client, timeout } = this.visit;
    const [since, count, promised] = [
      client.now(),
      stream.frames.length,
      Number(recordOf(reply.json).tick),
    ];
    // The stream may lag behind the answer, so its own ticks say when the results should have come.
    const overdue = (frame: Shown): boolean =>
      frame.tick > promised + OVERDUE ||
      (client.now() - since > timeout &&
        stream.frames.length > count + OVERDUE &&
        !(frame.tick <= promised) &&
        frame === stream.last);
    const frame = await this.frame(
      stream,
      (one) => one.resultOf(id) !== undefined || overdue(one),
      from,
    );
    return frame.resultOf(id) && frame;
  }

  /** Sends a command that the route must take, and gives the frame with its results. */
  async act(...plans: PlannedAction[]): Promise<Posted & { frame: Shown }> {
    const { visit } = this;
    const stream = await this.stream();
    const from = stream.frames.length;
    const posted = await this.post(plans);
    const { reply, ids } = posted;
    if (reply.status === 401) visit.stop(`The server refused the token of ${this.id} with 401.`);
    const subject = `a command of ${this.id}`;
    const mismatch = { subject, field: 'the status', expected: '2xx', actual: reply.status };
    const taken = visit.check(
      isRefusal(reply) && this.hasActed ? wire.blindAnswer : wire.route,
      reply.status < 300,
      mismatch,
      [reply],
    );
    const frame = taken ? await this.outcome(posted, stream, from) : undefined;
    const { last } = stream;
    if (taken && !frame && last?.alive)
      visit.check(
        this.hasActed ? wire.nextFrame : wire.route,
        false,
        { subject, field: 'its results', expected: ids },
        [reply, 'no frame has them', last.message],
      );
    if (!frame)
      return visit.giveUp(
        last?.alive
          ? 'Some probes need commands to get their results.'
          : `The unit of ${this.id} died in the midst of a probe.`,
      );
    this.hasActed = true;
    const actual = frame.results
      .filter(({ id }) => ids.includes(String(id)))
      .map(({ id, type }) => [id, type]);
    const expected = ids.map((id, n) => [id, plans[n]?.type]);
    visit.equal(
      wire.route,
      { subject, field: 'the ids and types of its results', expected, actual },
      [reply, frame.message],
    );
    const named = recordOf(reply.json).tick ?? frame.tick;
    visit.equal(
      wire.nextFrame,
      { subject, field: 'the tick of its results', expected: named, actual: frame.tick },
      [reply, frame.message],
    );
    for (const { success, outcome } of frame.results) {
      const told =
        success === false &&
        typeof outcome === 'string' &&
        outcome !== '' &&
        reply.text.includes(`"${outcome}"`);
      if (told)
        visit.check(
          wire.blindAnswer,
          false,
          { subject, field: 'an outcome in its answer', actual: outcome },
          [reply, frame.message],
        );
    }
    return { ...posted, frame };
  }
}
