import type { PartyParameters } from '@rulewright/spec-party/messages';
import { createApp } from '../transport/create-app.js';
import { installGate } from '../transport/gate.js';
import { DEFAULT_LIMITS, KIB, type Limits } from '../transport/limits.js';
import { listen, type Served, type ServeOptions } from '../transport/listen.js';
import { type CombatRules, engineRules } from './combat-rules.js';
import { Combats } from './combats.js';
import { addHttpRoutes } from './http-routes.js';
import type { openDatabase } from './open-database.js';
import { type PartyParts, partyParts } from './parts.js';
import { requestShapes } from './requests.js';
import { addSocketRoute } from './socket-route.js';
import { runWatchdog } from './watchdog.js';
import { WorkMeter } from './work-meter.js';

export interface PartyOptions extends Omit<ServeOptions, 'tokens'> {
  parameters: PartyParameters;
  /** The edition's. Requests are held to its definitions. */
  inputSchema: object;
  /** The server closes it when it stops. */
  storage: ReturnType<typeof openDatabase>;
  /** @defaultValue The reference engine */
  rules?: CombatRules;
  parts?: Partial<PartyParts>;
}

const LIMITS: Limits = { ...DEFAULT_LIMITS, messageBytes: 64 * KIB, unreadBytes: 4096 * KIB };

export async function serveParty(options: PartyOptions): Promise<Served> {
  const { database, settings, players } = options.storage;
  const limits = { ...LIMITS, ...options.limits };
  const { app, sockets } = await createApp({
    limits,
    origins: options.origins,
    envelope: ({ code, message }) => ({ success: false, error: code, message }),
  });
  const combats = new Combats(
    database,
    options.parameters,
    settings.seed,
    new WorkMeter(limits.work),
    options.rules ?? engineRules,
  );
  const game = { parts: { ...partyParts, ...options.parts }, combats, sockets };
  const gate = installGate(app, sockets, players, limits);
  const requests = requestShapes(options.inputSchema);
  addHttpRoutes(app, game, gate, requests, settings);
  addSocketRoute(app, game, gate, requests);
  const stop = new AbortController();
  app.addHook('onClose', async () => {
    stop.abort();
    database.close();
  });

  const url = await listen(app, options);
  void runWatchdog(game, stop.signal);
  const [quest] = combats.repository.questsOf(players[0]?.id ?? '');
  const landmarks = { questId: quest?.id, partyId: quest?.partyId };
  return { url, players, landmarks, close: () => app.close() };
}
