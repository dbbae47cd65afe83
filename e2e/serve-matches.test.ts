import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, rulewright, scratch } from './run.js';
import { brief, client, served, spawned } from './serve-clients.js';
import {
  act,
  actionsIn,
  endTurn,
  FLASK,
  me,
  practice,
  quantity,
  stateOf,
} from './serve-party-client.js';

const HOUR = 3_600_000;
const example = (name) => join(ROOT, 'examples/proposals', name);
const submit = (player, plan) =>
  player.post('/api/v1/game/commands', plan, { 'idempotency-key': randomUUID() });
const stateFrom = async ({ next }) => (await next(({ type }) => type === 'state')).data;
const linesOf = (path) => readFileSync(path, 'utf8').trimEnd().split('\n');

test('bots play a whole match, whose recording has each wall once, and is verified and viewed', async () => {
  const words =
    'serve arena-hero@0.14 --port 0 --seed 3 --bots all --lockstep --ticks 40 --record a.jsonl';
  const { code, stdout, cwd } = await rulewright(words);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^listening .*\nscore red .*population=\d.*\nscore blue .*\n$/),
  ]);
  const lines = linesOf(join(cwd, 'a.jsonl'));
  const walls = lines.flatMap((line) => {
    const { all = [], added = [] } = JSON.parse(line).obstacles;
    return [...all, ...added].map(String);
  });
  expect([lines.length, new Set(walls).size]).toEqual([40, walls.length]);
  const again = (command) => rulewright(command, undefined, { cwd });
  expect(await again('verify arena-hero@0.14 a.jsonl')).toMatchObject({
    code: 0,
    text: expect.stringContaining('Judged 40'),
  });
  expect(await again('view a.jsonl --from 31')).toMatchObject({
    code: 0,
    text: expect.stringContaining('Ticks 31 to 40'),
  });

  writeFileSync(join(cwd, 'tail.jsonl'), lines.slice(5).join('\n'));
  expect(await again('verify arena-hero@0.14 tail.jsonl')).toMatchObject({
    code: 2,
    text: expect.stringContaining('from its first line'),
  });
});

test("the map has no end and never changes, and the game's own opening is one Worker", async () => {
  const record = join(scratch(), 'a.jsonl');
  const options = { players: 1, seed: 5, opening: 'game', lockstep: true, tickMs: HOUR, record };
  const [red] = (await served('arena-hero@0.14', options)).clients;
  const socket = await red.open('/api/v1/game/ws');
  const [walls, heading] = [
    { RIGHT: new Set(), LEFT: new Set() },
    (tick) => (tick <= 130 ? 'RIGHT' : 'LEFT'),
  ];
  for (let tick = 1; tick <= 260; tick++) {
    const { objects } = await stateFrom(socket);
    const [{ id, position }, ...others] = objects.filter(({ kind }) => kind === 'UNIT');
    expect(others).toEqual([]);
    const seen = objects.find(({ kind }) => kind === 'OBSTACLE')?.positions ?? [];
    for (const [x, y] of seen) if (x > 64 && x < 90) walls[heading(tick)].add(`${x},${y}`);
    // Every fourth row and column is open.
    const direction =
      position[1] % 4 === 0
        ? heading(tick)
        : position[0] % 4 === 0 ||
            !seen.some(([x, y]) => x === position[0] && y === position[1] + 1)
          ? 'DOWN'
          : 'RIGHT';
    await submit(red, { tick, unit_actions: { [id]: { type: 'MOVE', direction } } });
  }
  expect(walls.RIGHT.size).toBeGreaterThan(5);
  expect(walls.LEFT).toEqual(walls.RIGHT);
  const changes = linesOf(record).map((line) => JSON.parse(line).obstacles);
  expect(changes.some(({ removed }) => removed?.length > 0)).toBe(true);
});

test('the whole board is for the operator, and a player is shown its own part', async () => {
  const { url, watchUrl, clients } = await served('arena-hero@0.14', { seed: 3, tickMs: HOUR });
  const frames = (token) => client(url, { token }).get('/watch/frames');
  const [whole, own] = [
    await frames(new URL(watchUrl).hash.slice(1)),
    await frames(clients[0].token),
  ];
  const cores = ({ body }) => body.frames[0].html.match(/>C<\/text>/g).length;
  expect([cores(whole), cores(own)]).toEqual([2, 1]);
  expect(own.body.frames[0].html).not.toContain('blue');
  expect(brief(await frames('guess'))).toBe('401 UNAUTHORIZED');
  expect(brief(await clients[0].get('/watch/frames', { authorization: undefined }))).toBe(
    '401 UNAUTHORIZED',
  );
  expect(await (await fetch(`${url}/watch`)).text()).not.toContain('<svg');
});

test('the operator is told of a connection, of the field of a refused plan, and of who is awaited', async () => {
  const lines = [];
  const options = {
    players: 3,
    bots: ['kite'],
    lockstep: true,
    tickMs: HOUR,
    log: (line) => lines.push(line),
  };
  const { clients } = await served('arena-hero@0.14', options);
  const [red] = clients;
  const { objects } = await stateFrom(await red.open('/api/v1/game/ws'));
  const { id } = objects.find(({ kind }) => kind === 'UNIT');
  await submit(red, { tick: 1, unit_actions: { [id]: { type: 'MOVE', direction: 'up' } } });
  for (let n = 0; n < 9; n++) await submit(red, { tick: 1, actions: {} });
  await submit(red, { tick: 1 });
  await expect.poll(() => lines.length, { timeout: 60_000 }).toBe(5);
  expect(lines.filter((line) => line.includes('waiting'))).toEqual([
    expect.stringMatching(/^Tick 1: waiting for a plan from .*blue \(not connected\)\.$/),
  ]);
  expect(lines.filter((line) => !line.includes('waiting'))).toEqual([
    'Tick 1: red has connected.',
    expect.stringContaining(
      `unit_actions.${id} is {"type":"MOVE","direction":"up"} (INVALID_DIRECTION)`,
    ),
    expect.stringContaining('a plan has no field "actions"'),
    expect.stringContaining('No more is told'),
  ]);
  expect(clients.map((one) => one.id)).toEqual(['red', 'blue']);
});

test("Arena Hero serves a new action with the spec's model, and records what verify accepts", async () => {
  const record = join(scratch(), 'a.jsonl');
  const server = await spawned(
    `${example('brace.ts')} --port 0 --bots 1 --lockstep --tick-ms ${HOUR} --ticks 9 --record ${record}`,
  );
  const [red] = server.clients;
  const socket = await red.open('/api/v1/game/ws');
  const { objects } = await stateFrom(socket);
  const bracing = (tick, type) =>
    submit(red, {
      tick,
      unit_actions: { [objects.find(({ unit_type }) => unit_type === type).id]: { type: 'BRACE' } },
    });
  expect(brief(await bracing(1, 'RANGER'))).toBe('422 INVALID_COMMAND');
  for (let tick = 1; tick < 9; tick++) {
    await bracing(tick, 'VANGUARD');
    expect((await stateFrom(socket)).events.map(({ event_type }) => event_type)).toContain(
      'BRACED',
    );
  }
  await submit(red, { tick: 9 });
  expect([await socket.closed, (await server.ended).code]).toEqual([1000, 0]);
  const { code, text } = await rulewright(['verify', example('brace.ts'), record]);
  expect(code, text).toBe(0);
});

test("party serves a new rule with the spec's model, and goes on with it after a restart", async () => {
  const words = `${example('opportunity-attacks.ts')} --port 0 --db ${join(scratch(), 'game.db')}`;
  const first = await spawned(`${words} --seed 1`);
  const [before] = first.clients;
  const { characters, encounter } = await me(before);
  const { x, y } = characters[0].position;
  const rat = {
    ...encounter.mobs[0],
    hp: 999,
    maxHp: 999,
    damage: '1d4',
    position: { x: x + 1, y },
  };
  const combat = await practice(before, { mobs: [rat] });
  const flasks = quantity((await me(before)).inventory, FLASK.itemId);
  expect(brief(await act(before, combat, FLASK))).toBe('200');
  expect(brief(await act(before, combat, FLASK))).toBe('409 REFUSED');
  expect(quantity((await me(before)).inventory, FLASK.itemId)).toBe(flasks - 1);
  const { body } = await endTurn(before, combat);
  first.child.kill('SIGINT');
  await first.ended;

  const [after] = (await spawned(words)).clients;
  expect(await stateOf(after, combat)).toEqual(body.combat);
  const path = [1, 2].map((steps) => ({ x: x - steps, y }));
  const fled = (await act(after, combat, { type: 'MOVE', path, targetCell: path[1] })).body.combat;
  expect(actionsIn(fled.logs).slice(-2)).toEqual(['hero-a MOVE', 'rat-1 OPPORTUNITY_ATTACK']);
  expect(fled.entities['rat-1'].hp).toBe(body.combat.entities['rat-1'].hp);
});

test("SciFi serves a new action with the spec's model, and outlives wrong ones", async () => {
  const [player] = (await spawned(`${example('pulse.ts')} --port 0`)).clients;
  const live = '/api/arenas/main/live';
  const { sessionId } = (await player.get(`${live}/session`)).body;
  const { next } = await player.open(`${live}/stream`);
  const actions = [
    { type: 'defend', energyAmount: -5 },
    { type: 'defend', energyAmount: 'ten' },
    { type: 'move' },
    { type: 'pulse' },
  ];
  await player.post(`${live}/action`, { sessionId, actions });
  const { observation } = await next((frame) => frame.observation.actionResults);
  expect(observation.actionResults.map(({ success }) => success)).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect((await next()).observation.self.energyReserve).toBeLessThan(100);
});
