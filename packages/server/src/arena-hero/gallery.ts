import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Still } from '@rulewright/spec';
import type { Input, Uuid, World } from '@rulewright/spec-arena-hero/messages';
import type { FastifyInstance } from 'fastify';
import { bearerToken, issueTokens, Keyring } from '../transport/keyring.js';
import type { Game } from './game.js';
import type { PlayerState } from './match.js';

export const [WATCH_PAGE, WATCH_FEED] = ['/watch', '/watch/frames'];

/** The Ticks that a late watcher can go back to. */
const KEPT = 120;
/** In milliseconds: how long a request waits for news, the least between two answers, and the time to fetch the last. */
const MS = { news: 20_000, pause: 100, farewell: 1000 };

/** How a match is drawn. */
export interface Artist {
  /** The HTML of the page. */
  page: string;
  /** @param last - the Tick that led to the world */
  whole(world: World, last?: Input): Still;
  seen(state: PlayerState, tick: number): Still;
  html(still: Still): string;
}

interface Frame {
  tick: number;
  title: string;
  html: string;
}

/** Shows a match: all of it to the operator, and to each player what that player sees. */
export class Gallery {
  readonly operatorToken = issueTokens(['operator'])[0]?.token as string;
  readonly #operator = new Keyring([{ id: 'operator', token: this.operatorToken }]);
  readonly #news = new EventEmitter().setMaxListeners(0);
  readonly #moments: { world: World; last?: Input; frame?: Frame }[];
  readonly #seen = new Map<Uuid, Frame>();
  #isWatched = false;
  #isOver = false;

  constructor(
    private readonly game: Game,
    private readonly artist: Artist,
  ) {
    this.#moments = [{ world: game.match.world }];
  }

  /** Takes in the Tick that was just resolved. */
  add(last: Input): void {
    this.#moments.push({ world: this.game.match.world, last });
    if (this.#moments.length > KEPT) this.#moments.shift();
    this.#seen.clear();
    this.#news.emit('tick');
  }

  /** Resolves when those who watch have had the time to learn that the match is over. */
  async end(): Promise<void> {
    this.#isOver = true;
    this.#news.emit('tick');
    if (this.#isWatched) await setTimeout(MS.farewell);
  }

  addRoutes(app: FastifyInstance): void {
    app.get(WATCH_PAGE, (_request, reply) =>
      reply.type('text/html; charset=utf-8').send(this.artist.page),
    );
    app.get<{ Querystring: { after?: string } }>(WATCH_FEED, async (request, reply) => {
      const token = bearerToken(request);
      const playerId = this.#operator.find(token)
        ? undefined
        : this.game.accounts.identify(request, token ?? '').playerId;
      const after = Number(request.query.after) || 0;
      this.#isWatched = true;
      const isCurrent = after >= this.game.match.world.tick && !this.#isOver;
      // A timeout is no error: the page then asks again.
      if (isCurrent)
        await once(this.#news, 'tick', { signal: AbortSignal.timeout(MS.news) }).catch(
          () => undefined,
        );
      await setTimeout(MS.pause);
      const frames = playerId
        ? [this.#seenBy(playerId)].filter(({ tick }) => tick > after)
        : this.#wholeAfter(after);
      const who = playerId ? 'You see what your player sees.' : 'You see the whole board.';
      const status = this.#isOver ? `The match is over. ${who}` : who;
      return reply
        .header('cache-control', 'no-store')
        .send({ frames, status, isOver: this.#isOver });
    });
  }

  #wholeAfter(after: number): Frame[] {
    return this.#moments
      .filter(({ world }) => world.tick > after)
      .map(
        (one) =>
          (one.frame ??= this.#frameOf(one.world.tick, this.artist.whole(one.world, one.last))),
      );
  }

  #seenBy(playerId: Uuid): Frame {
    const { match } = this.game;
    const { tick } = match.world;
    const frame =
      this.#seen.get(playerId) ??
      this.#frameOf(tick, this.artist.seen(match.stateOf(playerId), tick));
    this.#seen.set(playerId, frame);
    return frame;
  }

  #frameOf(tick: number, still: Still): Frame {
    return { tick, title: still.title, html: this.artist.html(still) };
  }
}
