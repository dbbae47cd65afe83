import type { ArenaParameters, Input, Output, World } from '@rulewright/spec-arena-hero/messages';
import { createApp } from '../transport/create-app.js';
import { issueTokens } from '../transport/keyring.js';
import { DEFAULT_LIMITS, KIB, type Limits } from '../transport/limits.js';
import { listen, type Served, type ServeOptions } from '../transport/listen.js';
import { CLOSE } from '../transport/peer.js';
import { Accounts } from './accounts.js';
import { addCommandRoute } from './command-route.js';
import type { Game } from './game.js';
import { Leaderboard } from './leaderboard.js';
import { Match } from './match.js';
import { arenaParts, type ArenaParts } from './parts.js';
import { Replays } from './replays.js';
import { addSocketRoute, announcement } from './socket-route.js';
import { TickWindow } from './tick-window.js';

export interface ArenaOptions extends ServeOptions {
  parameters: ArenaParameters;
  world: World;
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

export async function serveArenaHero(options: ArenaOptions): Promise<Served> {
  const { parameters, world, tickMs = 15_000, lockstep = false, origins } = options;
  const parts = { ...arenaParts, ...options.parts };
  const limits = { ...LIMITS, ...options.limits };
  const usernames = world.players.map(({ username }) => username);
  const players = issueTokens(usernames, options.tokens);
  const { app, sockets } = await createApp({ limits, origins, envelope: parts.envelope });
  const leaderboard = new Leaderboard(parameters);
  const game: Game = {
    parts,
    sockets,
    lockstep,
    accounts: new Accounts(world.players, players),
    match: new Match(world, parameters),
    window: new TickWindow(tickMs, resolveTick),
    replays: new Replays(Math.max(KEYS.least, Math.floor(KEYS.inAll / players.length))),
  };

  let fail: (cause: unknown) => void;
  const failure = new Promise((resolve) => (fail = resolve));

  function openTick(): void {
    game.window.open();
    for (const { id } of world.players) sockets.send([id], ...announcement(game, id));
  }

  function resolveTick(): void {
    try {
      const tick = game.match.resolve();
      options.record?.(tick);
      leaderboard.score(tick.output);
      openTick();
    } catch (error) {
      game.window.stop();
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

  const url = await listen(app, options);
  openTick();
  function close(): Promise<void> {
    game.window.stop();
    return app.close();
  }
  return { url, players, landmarks: {}, failure, close };
}
