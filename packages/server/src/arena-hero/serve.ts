import type { Input, Output, World } from '@rulewright/spec-arena-hero/messages';
import { createApp } from '../transport/create-app.js';
import { issueTokens } from '../transport/keyring.js';
import { DEFAULT_LIMITS, KIB, type Limits } from '../transport/limits.js';
import { listen, type Score, type Served, type ServeOptions } from '../transport/listen.js';
import { CLOSE } from '../transport/peer.js';
import { Accounts } from './accounts.js';
import { playBots, type SeatedBot } from './bot-seats.js';
import { addCommandRoute } from './command-route.js';
import { Commentary, type FlawFinder } from './commentary.js';
import { type Artist, Gallery, WATCH_PAGE } from './gallery.js';
import type { Game } from './game.js';
import { Leaderboard } from './leaderboard.js';
import { Match } from './match.js';
import { arenaParts, type ArenaParts } from './parts.js';
import { Replays } from './replays.js';
import type { Rules } from './rules.js';
import { addSocketRoute, announcement } from './socket-route.js';
import type { Terrain } from './terrain.js';
import { TickWindow } from './tick-window.js';

export interface ArenaOptions extends ServeOptions {
  rules: Rules;
  world: World;
  terrain: Terrain;
  artist: Artist;
  flawIn: FlawFinder;
  /** They play the last seats, which get no token. */
  bots?: readonly SeatedBot[];
  /** The Ticks after which the match is over. */
  ticks?: number;
  /** @defaultValue 15000 */
  tickMs?: number;
  /** Whether a Tick resolves as soon as everyone has sent a plan. */
  lockstep?: boolean;
  /** Whether the edition has one. */
  leaderboard?: boolean;
  /** Gets each Tick before any player hears of it. If it throws, the game ends. */
  record?(tick: { input: Input; output: Output }): void;
  parts?: Partial<ArenaParts>;
}

const LIMITS: Limits = {
  ...DEFAULT_LIMITS,
  bodyBytes: 256 * KIB,
  bodiesInFlight: 4,
  pingMs: 20_000,
  pongMs: 60_000,
};

/** The idempotency keys of one source, shared out among the players, and the least that each has. */
const KEYS = { inAll: 200_000, least: 1000 };

/** How long a lockstep waits before it says for whom. */
const PATIENCE_MS = 2000;

export async function serveArenaHero(options: ArenaOptions): Promise<Served> {
  const { rules, world, tickMs = 15_000, lockstep = false, origins, ticks = Infinity } = options;
  const parts = { ...arenaParts, ...options.parts };
  const limits = { ...LIMITS, ...options.limits };
  const open = world.players.length - (options.bots?.length ?? 0);
  const bots = new Map(
    world.players.slice(open).map(({ id }, n) => [id, options.bots?.[n] as SeatedBot]),
  );
  const usernames = world.players.map(({ username }) => username);
  const players = issueTokens(usernames, options.tokens).slice(0, open);
  const { app, sockets } = await createApp({ limits, origins, envelope: parts.envelope });
  const leaderboard = new Leaderboard(rules.parameters);
  const match = new Match(world, rules, options.terrain);
  const game: Game = {
    parts,
    sockets,
    lockstep,
    accounts: new Accounts(world.players, players),
    match,
    commentary: new Commentary(match, options.flawIn, options.log),
    window: new TickWindow(tickMs, () => guarded(resolveTick)),
    replays: new Replays(Math.max(KEYS.least, Math.floor(KEYS.inAll / usernames.length))),
  };

  const gallery = new Gallery(game, options.artist);
  let fail: (cause: unknown) => void;
  let end: (scores: Score[]) => void;
  const failure = new Promise((resolve) => (fail = resolve));
  const ended = new Promise<Score[]>((resolve) => (end = resolve));
  let impatience: NodeJS.Timeout | undefined;

  function openTick(): void {
    game.window.open();
    for (const { id } of world.players) sockets.send([id], ...announcement(game, id));
    playBots(game, bots);
    clearTimeout(impatience);
    const isConnected = (id: string): boolean => sockets.of(id).size > 0;
    if (lockstep) impatience = setTimeout(() => game.commentary.waiting(isConnected), PATIENCE_MS);
  }

  function resolveTick(): void {
    const tick = match.resolve();
    options.record?.(tick);
    leaderboard.score(tick.output);
    gallery.add(tick.input);
    if (match.world.tick - world.tick < ticks) return openTick();
    stop();
    sockets.closeAll(CLOSE.normal, 'The match is over');
    void gallery.end().then(() => end(leaderboard.results(match.world)));
  }

  function stop(): void {
    game.window.stop();
    clearTimeout(impatience);
  }

  function guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      stop();
      sockets.closeAll(CLOSE.failure, 'The Tick failed');
      fail(error);
    }
  }

  addCommandRoute(app, game, limits);
  addSocketRoute(app, game);
  app.post('/api/v1/session', (request, reply) => {
    const { cookie, csrfToken } = game.accounts.sessionFor(parts.tokenOf(request));
    return reply.header('set-cookie', cookie).send({ csrf_token: csrfToken });
  });
  if (options.leaderboard) {
    app.get('/api/v1/leaderboard', (_request, reply) =>
      reply.header('cache-control', 'public, max-age=15').send(leaderboard.standings()),
    );
  }

  gallery.addRoutes(app);

  const url = await listen(app, options);
  guarded(openTick);
  function close(): Promise<void> {
    stop();
    return app.close();
  }
  const watchUrl = `${url}${WATCH_PAGE}#${gallery.operatorToken}`;
  return { url, players, landmarks: {}, failure, ended, watchUrl, close };
}
