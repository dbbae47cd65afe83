import type { FastifyRequest } from 'fastify';
import { createApp } from '../transport/create-app.js';
import { bodyOf, installGate } from '../transport/gate.js';
import { issueTokens } from '../transport/keyring.js';
import { DEFAULT_LIMITS } from '../transport/limits.js';
import { listen, type Served, type ServeOptions } from '../transport/listen.js';
import { Arenas, MAIN } from './arenas.js';
import { requestShapes } from './commands.js';
import type { LiveArena, Setting } from './live-arena.js';
import { startMetronome } from './metronome.js';
import { type ScifiParts, scifiParts } from './parts.js';
import { describeSession } from './session.js';

export interface ScifiOptions extends ServeOptions, Setting {
  /** The edition's. Actions are held to its definitions. */
  inputSchema: object;
  parts?: Partial<ScifiParts>;
}

interface OfArena {
  Params: { arenaId: string };
  Querystring: { actionDebug?: unknown };
}

export async function serveScifi(options: ScifiOptions): Promise<Served> {
  const { parameters, world } = options;
  const parts = { ...scifiParts, ...options.parts };
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const ids = world.units.map(({ id }) => id);
  const players = issueTokens(ids, options.tokens);
  const { app, sockets } = await createApp({
    limits,
    origins: options.origins,
    envelope: ({ code, message }) => ({ accepted: false, error: code, message }),
  });
  const gate = installGate(app, sockets, players, limits);
  const requests = requestShapes(options.inputSchema);
  const arenas = new Arenas(options, parts);
  const arenaOf = (request: FastifyRequest<OfArena>): LiveArena =>
    arenas.find(request.params.arenaId);

  app.post<OfArena>('/api/arenas/:arenaId/live/action', async (request, reply) => {
    const { sessionId, actions } = requests.command.read(bodyOf(request));
    const arena = arenaOf(request);
    const playerId = parts.actorOf(arena, gate.playerOf(request), sessionId);
    const queued = arena.orders.get(playerId)?.length ?? 0;
    const orders = actions.map((entry, index) =>
      requests.orderOf(entry, `${playerId}-${arena.tick + 1}-${queued + index + 1}`),
    );
    return reply.code(202).send(await parts.submit(arena, playerId, orders));
  });

  app.get<OfArena>(
    '/api/arenas/:arenaId/live/stream',
    { websocket: true, preValidation: async (request) => void arenaOf(request) },
    (socket, request) => {
      const [arena, playerId] = [arenaOf(request), gate.playerOf(request)];
      const peer = sockets.add(playerId, socket);
      const stream = { playerId, peer, actionDebug: request.query.actionDebug === '1' };
      arena.streams.add(stream);
      peer.forbidMessages();
      peer.onClose(() => parts.disconnect(arena, stream));
    },
  );

  app.get<OfArena>('/api/arenas/:arenaId/live/session', (request) =>
    describeSession(arenaOf(request), gate.playerOf(request), world, parameters),
  );

  app.post('/api/arenas', (request, reply) => {
    const playerId = gate.playerOf(request);
    const arena = arenas.start(playerId, requests.newArena.read(bodyOf(request)).pauseSeconds);
    return reply.code(201).send(describeSession(arena, playerId, world, parameters));
  });

  const url = await listen(app, options);
  const stop = startMetronome(parameters.ticksPerSecond, () => arenas.tick());
  function close(): Promise<void> {
    stop();
    return app.close();
  }
  return { url, players, landmarks: { arenaId: MAIN }, close };
}
