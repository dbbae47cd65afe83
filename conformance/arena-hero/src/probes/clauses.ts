import { Chapter } from '@rulewright/spec';
import type { ArenaParameters } from '@rulewright/spec-arena-hero';

/** The clauses of the HTTP and WebSocket API. They are no part of an edition, which adapters are held to. */
export const chapter = new Chapter<ArenaParameters>({ needs: ['wire'] });

/** The figures of the API. */
export const API = {
  plansPerTick: 64,
  bodiesInFlight: 4,
  keyBytes: [8, 128],
  frameBytes: 1024,
} as const;

/** Each error's status, and what its answer has beside `error`. */
export const ERRORS: Readonly<
  Record<string, readonly [number, ...('accepted' | 'message' | 'retry')[]]>
> = {
  INVALID_JSON: [400, 'message'],
  IDEMPOTENCY_KEY_INVALID: [400],
  UNAUTHORIZED: [401],
  COMMAND_WINDOW_CLOSED: [409, 'accepted'],
  TICK_MISMATCH: [409, 'accepted'],
  IDEMPOTENCY_CONFLICT: [409, 'accepted'],
  REQUEST_BODY_TOO_LARGE: [413, 'message'],
  UNSUPPORTED_MEDIA_TYPE: [415],
  INVALID_COMMAND: [422, 'accepted'],
  COMMAND_CONCURRENCY_LIMIT: [429, 'retry'],
  COMMAND_RATE_LIMITED: [429, 'accepted', 'retry'],
  INTERNAL_ERROR: [500],
  TICK_NOT_READY: [503, 'accepted'],
};

export const handshake = chapter.clause({
  id: 'wire.handshake',
  title: 'Opening a socket',
  text: () =>
    'A socket opens only for a valid token in the `Authorization` header, and is never compressed. ' +
    'Any other handshake gets `401 UNAUTHORIZED`.',
});

export const cycle = chapter.clause({
  id: 'wire.cycle',
  title: 'The messages of a Tick',
  text: () =>
    'Each message is a text frame `{type, data}`, and nothing more: a `tick` with its number, then ' +
    'its `state`, then any `received`. No Tick is skipped.',
});

export const state = chapter.clause({
  id: 'wire.state',
  title: 'A state is a whole view',
  text: () =>
    "A `state` is a player's whole view with its `events`, has no `null`, and is the same on all of " +
    "that player's sockets.",
});

export const privacy = chapter.clause({
  id: 'wire.private',
  title: 'Sockets are private',
  text: () => "A socket never gets another player's state or plan.",
});

export const readOnly = chapter.clause({
  id: 'wire.read-only',
  title: 'Sockets only send',
  text: () =>
    `A client that sends a message is closed with 1008, or with any code if the message is over ${API.frameBytes} bytes.`,
});

export const window = chapter.clause({
  id: 'wire.window',
  title: 'When plans are taken',
  text: () => "A player's plan is taken from the moment that its `state` is sent.",
});

export const accepted = chapter.clause({
  id: 'wire.accepted',
  title: 'The answer to a valid plan',
  text: () =>
    'A valid plan gets `202` with `accepted`, its `tick`, its `source` and a `received_at` in UTC, and ' +
    'no other field. Whether its actions can succeed plays no part.',
});

export const received = chapter.clause({
  id: 'wire.received',
  title: 'Stored plans are echoed',
  text: () =>
    "Each stored plan goes once to all of its player's sockets, as `received`. A rejected plan " +
    'goes to none.',
});

export const auth = chapter.clause({
  id: 'wire.auth',
  title: 'Commands need a token',
  text: () =>
    'A command without a valid token in the `Authorization` header gets `401 UNAUTHORIZED`.',
});

export const mediaType = chapter.clause({
  id: 'wire.media-type',
  title: 'Commands are JSON',
  text: () =>
    'A body that is not `application/json` gets `415 UNSUPPORTED_MEDIA_TYPE`. That type may have parameters.',
});

export const keyForm = chapter.clause({
  id: 'wire.key-form',
  title: 'The form of an idempotency key',
  text: () =>
    `An \`Idempotency-Key\` is ${API.keyBytes.join(' to ')} visible ASCII characters. Without such a key, a ` +
    'command gets `400 IDEMPOTENCY_KEY_INVALID`.',
});

export const body = chapter.clause({
  id: 'wire.body',
  title: 'One JSON value in a body',
  text: () =>
    'A body that is not exactly one JSON value gets `400 INVALID_JSON`, and one that the server ' +
    'finds too large `413 REQUEST_BODY_TOO_LARGE`.',
});

export const tickGate = chapter.clause({
  id: 'wire.tick-gate',
  title: 'Only the open Tick takes plans',
  text: () =>
    'A plan whose Tick is not open when its body is in is refused as `TICK_MISMATCH`, with true ' +
    'numbers if it has any, or as closed or not ready.',
});

export const validation = chapter.clause({
  id: 'wire.validation',
  title: 'The answer to a flawed plan',
  text: () =>
    'A plan with a flaw gets `400 INVALID_JSON`, or `422 INVALID_COMMAND` with `details`.',
});

export const ownUnits = chapter.clause({
  id: 'wire.own-units',
  title: "Other players' Units stay secret",
  text: () =>
    "A plan for another player's Unit is refused, in the same words as one for a Unit that does not exist.",
});

export const noOracle = chapter.clause({
  id: 'wire.no-oracle',
  title: 'Accepting a shot reveals nothing',
  text: () =>
    'The answer to a shot is the same whether or not its target exists, is in sight, is in range or ' +
    'is on the cell.',
});

export const blindMiss = chapter.clause({
  id: 'wire.blind-miss',
  title: 'A miss reveals nothing',
  text: () =>
    'The next state reports a miss with the target and the cell that were asked for, and with ' +
    'nothing that says whether the target exists.',
});

export const checkOrder = chapter.clause({
  id: 'wire.check-order',
  title: 'The order of checks',
  text: () =>
    'The first check that fails gives the error: token; bodies in flight; media type and key; JSON; ' +
    'Tick and rate; then Units and actions.',
});

export const errors = chapter.clause({
  id: 'wire.errors',
  title: 'The form of errors',
  text: () =>
    'Each `error` has its own status. Only those about the Tick, a conflict, the rate or the actions ' +
    'have `"accepted": false`, those about the body have a `message`, and a 429 has `Retry-After: 1`.',
});

export const replay = chapter.clause({
  id: 'wire.replay',
  title: 'A repeated command',
  text: () =>
    'The same key with the same bytes gets the first answer again, also in a later Tick, and stores ' +
    'and sends nothing.',
});

export const conflict = chapter.clause({
  id: 'wire.conflict',
  title: 'A reused key',
  text: () =>
    'A used key with any other bytes gets `409 IDEMPOTENCY_CONFLICT`, also in a later Tick, and even ' +
    'if only white space or order differs.',
});

export const keyScope = chapter.clause({
  id: 'wire.key-scope',
  title: 'Each player has their own keys',
  text: () => 'A key that one player has used is still new for every other.',
});

export const lastPlan = chapter.clause({
  id: 'wire.last-plan',
  title: 'The last plan is resolved',
  text: () =>
    'A Tick resolves the last plan that got a new `202`, and nothing of an earlier, a rejected or a ' +
    'replayed one.',
});

export const reconnect = chapter.clause({
  id: 'wire.reconnect',
  title: 'Reconnecting',
  text: () =>
    'A socket that opens during the window gets `tick`, `state` and the latest `received` of that ' +
    'Tick, in that order, and none of an earlier Tick.',
});

export const rateLimit = chapter.clause({
  id: 'wire.rate-limit',
  title: 'Plans in one Tick',
  text: () =>
    `In each Tick a player may send ${API.plansPerTick} new plans, invalid ones counted and replays not. ` +
    'One more gets `429 COMMAND_RATE_LIMITED`.',
});

export const concurrency = chapter.clause({
  id: 'wire.concurrency',
  title: 'Commands at one time',
  text: () =>
    `A player may have ${API.bodiesInFlight} bodies in flight. One more gets \`429 COMMAND_CONCURRENCY_LIMIT\`, ` +
    'and may be sent again with the same key.',
});
