import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulewright, scratch } from './run.js';
import { brief, served } from './serve-clients.js';

const COMMANDS = '/api/v1/game/commands';
const SOCKET = '/api/v1/game/ws';
const HOUR = 3_600_000;

const uuid = (n) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`;
const [RED, BLUE, RANGER, VANGUARD, WORKER, RED_CORE, BLUE_CORE, HIDDEN] = [
  1, 2, 3, 4, 5, 6, 7, 8,
].map(uuid);
const core = (id, owner_id, position, hp) => ({
  kind: 'CORE',
  id,
  owner_id,
  position,
  hp,
  shield: 0,
});
const unit = (id, owner_id, position, unit_type) => ({
  kind: 'UNIT',
  id,
  owner_id,
  position,
  hp: 2,
  unit_type,
});

/** Red's Ranger and Vanguard can reach blue's Core, and its Worker stands on the Beacon. */
function duel(edition = 'arena-hero@0.1', options = {}, changes = {}) {
  const world = join(scratch(), 'world.json');
  const players = [RED, BLUE].map((id) => ({
    id,
    username: id === RED ? 'red' : 'blue',
    resources: 0,
  }));
  const objects = [
    core(RED_CORE, RED, [0, 1], 5),
    core(BLUE_CORE, BLUE, [4, 0], 2),
    unit(RANGER, RED, [2, 0], 'RANGER'),
    unit(VANGUARD, RED, [4, 1], 'VANGUARD'),
    { ...unit(WORKER, RED, [0, 0], 'WORKER'), cargo: 0 },
    unit(HIDDEN, BLUE, [40, 40], 'RANGER'),
  ];
  const terrain = { obstacles: [], resources: [], piles: [], beacon: { position: [0, 0] } };
  writeFileSync(
    world,
    JSON.stringify({ format: 1, tick: 7, ...terrain, players, objects, ...changes }),
  );
  return served(edition, { world, tickMs: HOUR, ...options });
}

const keyed = (key = randomUUID()) => ({ 'idempotency-key': key });
const submit = (player, plan, key) => player.post(COMMANDS, plan, keyed(key));
const ofType = (wanted) => (message) => message.type === wanted;

async function browserOf(player) {
  const { body, headers } = await player.post('/api/v1/session', {});
  const [cookie] = headers.get('set-cookie').split(';');
  return { authorization: '', cookie, 'x-csrf-token': body.csrf_token };
}

test('the checks of a command run in the order of the rules', async () => {
  const [red] = (await duel()).clients;
  const wrong = { authorization: 'Bearer nobody', 'content-type': 'text/plain', ...keyed('short') };
  const huge = ' '.repeat(256 * 1024 + 1);
  const seen = [];
  for (const mended of Object.keys(wrong)) {
    seen.push(await red.post(COMMANDS, huge, wrong));
    Reflect.deleteProperty(wrong, mended);
  }
  const unit_actions = { [HIDDEN]: { type: 'WAIT' }, [RANGER]: { type: 'HARVEST' } };
  for (const plan of [
    huge,
    { tick: 9, unit_actions, extra: 1 },
    { tick: 9, unit_actions },
    { tick: 7, unit_actions },
  ]) {
    seen.push(await submit(red, plan));
  }
  const message = expect.any(String);
  const details = [
    { unit_id: RANGER, reason: 'RANGER_CANNOT_HARVEST' },
    { unit_id: HIDDEN, reason: 'UNIT_NOT_OWNED' },
  ];
  expect(seen.map(({ status, body }) => [status, body])).toEqual([
    [401, { error: 'UNAUTHORIZED' }],
    [415, { error: 'UNSUPPORTED_MEDIA_TYPE' }],
    [400, { error: 'IDEMPOTENCY_KEY_INVALID' }],
    [413, { error: 'REQUEST_BODY_TOO_LARGE', message }],
    [400, { error: 'INVALID_JSON', message }],
    [409, { accepted: false, error: 'TICK_MISMATCH', tick: 9, current_tick: 7 }],
    [422, { accepted: false, error: 'INVALID_COMMAND', details }],
  ]);
});

test('a shot gets the same answer whether its target is seen, hidden, a friend or nobody', async () => {
  const [red] = (await duel()).clients;
  for (const target_id of [BLUE_CORE, HIDDEN, WORKER, uuid(99)]) {
    const shot = { type: 'SHOOT', target_id, expected_cell: [40, 40] };
    const { status, body } = await submit(red, { tick: 7, unit_actions: { [RANGER]: shot } });
    expect([status, body]).toEqual([
      202,
      { accepted: true, tick: 7, source: 'AGENT', received_at: expect.any(String) },
    ]);
  }
});

test('a key replays the same bytes, even in a later Tick, and conflicts with any others', async () => {
  const [red, blue] = (await duel(undefined, { lockstep: true })).clients;
  const { next } = await red.open(SOCKET);
  const first = await submit(red, '{"tick":7}', 'one-key-for-all');
  await next(ofType('received'));
  expect((await submit(red, '{"tick":7}', 'one-key-for-all')).body).toEqual(first.body);
  expect(brief(await submit(red, '{"tick": 7}', 'one-key-for-all'))).toBe(
    '409 IDEMPOTENCY_CONFLICT',
  );
  expect(brief(await submit(blue, '{"tick": 7}', 'one-key-for-all'))).toBe('202');
  // Neither the replay nor blue's plan gave red a receipt.
  expect(await next()).toEqual({ type: 'tick', data: 8 });
  expect((await submit(red, '{"tick":7}', 'one-key-for-all')).body).toEqual(first.body);
});

test('the 65th new plan of a Tick is refused, with invalid ones counted and replays not', async () => {
  const [red, blue] = (await duel(undefined, { lockstep: true })).clients;
  const { next } = await red.open(SOCKET);
  for (let sent = 0; sent < 3; sent++) await submit(red, { tick: 7 }, 'replayed');
  for (let sent = 1; sent < 64; sent++) {
    expect(brief(await submit(red, { tick: 7, core_action: { type: 'FLY' } }))).toBe(
      '422 INVALID_COMMAND',
    );
  }
  const refused = await submit(red, { tick: 7 });
  expect([brief(refused), refused.headers.get('retry-after')]).toEqual([
    '429 COMMAND_RATE_LIMITED',
    '1',
  ]);
  expect(brief(await submit(red, { tick: 7 }, 'replayed'))).toBe('202');
  expect(brief(await submit(blue, { tick: 7 }))).toBe('202');
  await next(({ data }) => data === 8);
  expect(brief(await submit(red, { tick: 8 }))).toBe('202');
});

test('a fifth body in flight is refused, and one that outlasts its window is too late', async () => {
  const [red, blue] = (await duel(undefined, { lockstep: true })).clients;
  const { next } = await red.open(SOCKET);
  await submit(red, { tick: 7 });
  const slow = [];
  while (slow.length < 4) slow.push(await red.begin(COMMANDS, '{"tick":7}', keyed()));
  expect(brief(await submit(red, { tick: 7 }))).toBe('429 COMMAND_CONCURRENCY_LIMIT');
  expect(brief(await submit(blue, { tick: 7 }))).toBe('202');
  await next(({ data }) => data === 8);
  expect(await slow[0].finish()).toEqual({
    status: 409,
    body: { accepted: false, error: 'COMMAND_WINDOW_CLOSED' },
  });
  expect(brief(await submit(red, { tick: 8 }))).toBe('202');
});

test('a reconnect gets the Tick, the same state, and the latest receipts with the Agent first', async () => {
  const { url, clients } = await duel();
  const [red] = clients;
  const before = await (await red.open(SOCKET)).next(ofType('state'));
  const browser = await browserOf(red);
  const manual = { tick: 7, core_action: { type: 'WAIT' } };
  const forged = await red.post(COMMANDS, manual, {
    ...browser,
    ...keyed(),
    'x-csrf-token': 'guess',
  });
  expect(brief(forged)).toBe('403 CSRF_INVALID');
  await red.post(COMMANDS, manual, { ...browser, ...keyed() });
  await submit(red, { tick: 7, unit_actions: { [WORKER]: { type: 'HARVEST' } } });
  await submit(red, { tick: 7, core_action: null });

  expect(brief(await red.open(SOCKET, browser))).toBe('403 WEBSOCKET_ORIGIN_INVALID');
  const { next } = await red.open(SOCKET, { ...browser, origin: url });
  const received = (source, plan) => ({
    type: 'received',
    data: { tick: 7, source, received_at: expect.any(String), plan },
  });
  expect([await next(), await next(), await next(), await next()]).toEqual([
    { type: 'tick', data: 7 },
    before,
    received('AGENT', { tick: 7, unit_actions: {} }),
    received('MANUAL', { ...manual, unit_actions: {} }),
  ]);
  expect(JSON.stringify(before)).not.toContain(HIDDEN);
});

test('Ticks resolve by the clock, one after the other, when nobody sends a plan', async () => {
  const [red] = (await duel(undefined, { tickMs: 20 })).clients;
  const { next } = await red.open(SOCKET);
  const { data: first } = await next(ofType('tick'));
  expect((await next(ofType('tick'))).data).toBe(first + 1);
  expect((await next(ofType('tick'))).data).toBe(first + 2);
});

test('the leaderboard of 0.14 counts hits, kills and Ticks with the Beacon, and 0.1 has none', async () => {
  const [red, blue] = (await duel('arena-hero@0.14', { lockstep: true })).clients;
  const { next } = await red.open(SOCKET);
  const unit_actions = {
    [RANGER]: { type: 'SHOOT', expected_cell: [4, 0] },
    [VANGUARD]: { type: 'SWEEP', direction: 'UP' },
    [WORKER]: { type: 'PICKUP_BEACON' },
  };
  await Promise.all([submit(red, { tick: 7, unit_actions }), submit(blue, { tick: 7 })]);
  await next(({ data }) => data === 8);
  const alone = (score) => [{ rank: 1, username: 'red', score }];
  expect((await red.get('/api/v1/leaderboard', { authorization: '' })).body).toEqual({
    beacon_ticks_held: alone(1),
    damage_dealt: alone(2),
    core_destruction_participations: alone(1),
  });
  expect(brief(await (await duel()).clients[0].get('/api/v1/leaderboard'))).toBe('404 NOT_FOUND');
});

test('a seed gives its own world each time', async () => {
  const stateFor = async (seed) => {
    const [red] = (await served('arena-hero@0.14', { seed, tickMs: HOUR })).clients;
    return (await red.open(SOCKET)).next(ofType('state'));
  };
  expect(await stateFor(5)).toEqual(await stateFor(5));
  expect(await stateFor(5)).not.toEqual(await stateFor(6));
});

test("`received` has the plan as the game stores it, which is all that the game's clients take", async () => {
  const [red] = (await duel()).clients;
  const { next } = await red.open(SOCKET);
  const echo = async (plan) => (
    await submit(red, plan),
    (await next(ofType('received'))).data.plan
  );
  const waits = { tick: 7, core_action: { type: 'WAIT' } };
  expect(await echo(waits)).toEqual({ ...waits, unit_actions: {} });
  const shot = (target_id) => ({
    tick: 7,
    unit_actions: { [RANGER]: { type: 'SHOOT', expected_cell: [4, 0], target_id } },
  });
  expect(await echo(shot(uuid('ABCDEF')))).toEqual(shot(uuid('abcdef')));
  expect((await (await red.open(SOCKET)).next(ofType('received'))).data.plan).toEqual(
    shot(uuid('abcdef')),
  );
});

test.each(['Red', 'ab', 'red team', 'x'.repeat(25)])(
  'a world with the username %s is refused',
  async (username) => {
    const players = [{ id: RED, username, resources: 0 }];
    const world = { players, objects: [core(RED_CORE, RED, [0, 1], 5)] };
    await expect(duel('arena-hero@0.14', {}, world)).rejects.toThrow('3 to 24 of a-z');
  },
);

test('a chunk whose last point is harvested is refilled, and the recording holds', async () => {
  const record = join(scratch(), 'game.jsonl');
  const players = [{ id: RED, username: 'red', resources: 0 }];
  const objects = [
    core(RED_CORE, RED, [5, 6], 5),
    { ...unit(WORKER, RED, [5, 5], 'WORKER'), cargo: 0 },
  ];
  const { clients } = await duel(
    'arena-hero@0.14',
    { lockstep: true, record },
    { players, objects, resources: [[5, 5]] },
  );
  const { next } = await clients[0].open(SOCKET);
  for (const tick of [7, 8]) {
    await submit(clients[0], { tick, unit_actions: { [WORKER]: { type: 'HARVEST' } } });
    await next(({ type, data }) => type === 'tick' && data === tick + 1);
  }
  const lines = readFileSync(record, 'utf8').trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).output.world.resources.length)).toEqual([0, 16]);
  expect((await rulewright(['verify', 'arena-hero@0.14', record])).code).toBe(0);
});
