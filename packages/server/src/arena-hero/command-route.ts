import { recordOf } from '@rulewright/spec';
import type { Plan } from '@rulewright/spec-arena-hero/messages';
import type { FastifyInstance } from 'fastify';
import { BodiesInFlight } from '../transport/bodies-in-flight.js';
import { bytesOf, expectJson, parseBody, withoutNulls } from '../transport/json-body.js';
import type { Limits } from '../transport/limits.js';
import { Refusal } from '../transport/refusal.js';
import type { Game } from './game.js';
import { type Slot, slotName } from './match.js';
import type { Acceptance } from './replays.js';

/** What is known of a command before its body is read. */
interface Arrival {
  slot: Slot;
  key: string;
  /** The Tick that was open. */
  tick: number;
  /** The body, once it has been read as JSON. */
  plan?: unknown;
}

/** The command endpoint. Its checks are in the game's order. */
export function addCommandRoute(app: FastifyInstance, game: Game, limits: Limits): void {
  const { accounts, parts, match } = game;
  const bodies = new BodiesInFlight(limits.bodiesInFlight);
  app.decorateRequest('arrival', null);

  app.post('/api/v1/game/commands', {
    async onRequest(request, reply): Promise<void> {
      const slot = accounts.identify(request, parts.tokenOf(request));
      if (slot.source === 'MANUAL') accounts.checkCsrf(request, slot.playerId);
      if (!parts.admits(request, bodies.admit(slotName(slot), reply)))
        throw refusal(429, 'COMMAND_CONCURRENCY_LIMIT');
      expectJson(request);
      const key = request.headers['idempotency-key']?.toString() ?? '';
      if (!/^[\x21-\x7e]{8,128}$/.test(key)) throw refusal(400, 'IDEMPOTENCY_KEY_INVALID');
      request.setDecorator<Arrival>('arrival', { slot, key, tick: match.world.tick });
    },
    async onError(request, _reply, error): Promise<void> {
      const plan = request.getDecorator<Arrival | null>('arrival')?.plan;
      if (error instanceof Refusal)
        game.commentary.refused(accounts.agentOf(parts.tokenOf(request)), error, plan);
    },
    handler: (request, reply) =>
      reply.code(202).send(submit(game, request.getDecorator('arrival'), bytesOf(request))),
  });
}

function submit(game: Game, arrival: Arrival, bytes: Buffer): Acceptance {
  const { parts, match, replays, window } = game;
  const { slot, key } = arrival;
  const body = (arrival.plan = parseBody(bytes));
  const receipt = parts.judge(match, slot, body);
  const error = receipt.accepted ? undefined : receipt.error;
  if (error === 'INVALID_JSON') {
    throw new Refusal(
      400,
      error,
      'A field is unknown, has the wrong type or is no canonical UUID.',
    );
  }

  const fingerprint = parts.fingerprint(bytes);
  const earlier = replays.find(parts.keyScope(slot), key);
  if (earlier?.fingerprint === fingerprint) return earlier.answer;
  if (earlier) throw refusal(409, 'IDEMPOTENCY_CONFLICT');

  const { tick } = recordOf(body);
  if (!window.isRunning) throw refusal(503, 'TICK_NOT_READY');
  if (error === 'TICK_MISMATCH' && tick !== arrival.tick) {
    throw refusal(409, error, { tick, current_tick: match.world.tick });
  }
  if (error === 'TICK_MISMATCH' || !window.isOpen) throw refusal(409, 'COMMAND_WINDOW_CLOSED');
  if (!parts.isWithinRate(match, slot, receipt)) throw refusal(429, 'COMMAND_RATE_LIMITED');
  if (!receipt.accepted) throw refusal(422, receipt.error, { details: receipt.details });

  const answer = accept(game, slot, parseBody(bytes, withoutNulls) as Plan);
  replays.add(parts.keyScope(slot), key, fingerprint, answer);
  return answer;
}

/** A valid plan as the game stores it. Its clients reject a `received` without `unit_actions`. */
function canonical({ tick, unit_actions = {}, core_action }: Plan): Plan {
  const actions = Object.entries(unit_actions).map(([id, action]) => [
    id,
    'target_id' in action ? { ...action, target_id: action.target_id?.toLowerCase() } : action,
  ]);
  return { tick, unit_actions: Object.fromEntries(actions), ...(core_action && { core_action }) };
}

/** Stores a valid plan, and tells its player. */
export function accept(
  { parts, match, sockets, window, lockstep }: Game,
  slot: Slot,
  sent: Plan,
): Acceptance {
  const plan = canonical(sent);
  const stamp = { tick: plan.tick, source: slot.source, received_at: new Date().toISOString() };
  const received = { ...stamp, plan };
  parts.store(match, slot, received);
  sockets.send(parts.audience(match, slot), { type: 'received', data: received });
  if (lockstep && match.awaited().length === 0) window.closeEarly();
  return { accepted: true, ...stamp };
}

/** Most of the game's errors have no message. */
function refusal(status: number, code: string, details?: object): Refusal {
  return new Refusal(status, code, code, details);
}
