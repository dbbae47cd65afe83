import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { suiteOf, Verifier } from '@rulewright/cli';
import { createContrarian } from '@rulewright/conformance-arena-hero/contrarian';
import { createEngine } from '@rulewright/engine-arena-hero';
import { referee } from '@rulewright/judge';
import { featuresOf } from '@rulewright/runner';
import { applicable } from '@rulewright/spec';
import { parameters014 } from '@rulewright/spec-arena-hero';
import { beforeAll, describe, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';
import { rulewright, scratch } from './run.js';
import fc from 'fast-check';

function folderOf(files) {
  const folder = scratch();
  mkdirSync(join(folder, 'plans'));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return folder;
}

describe('vectors, and verify on JSON Lines', () => {
  let lines;
  beforeAll(async () => {
    const { cwd } = await rulewright('vectors arena-hero@0.14 --cases 600 --out vectors.jsonl');
    lines = readFileSync(join(cwd, 'vectors.jsonl'), 'utf8').trim().split('\n');
  });
  const verify = (text, flags = []) =>
    rulewright([
      'verify',
      'arena-hero@0.14',
      join(folderOf({ 'runs.jsonl': text }), 'runs.jsonl'),
      ...flags,
    ]);

  test('an engine that takes other readings ends each vector in the same world', () => {
    const contrary = createContrarian(parameters014, { take: { mix: 4 } });
    expect(lines).toHaveLength(600);
    for (const { input, output } of lines.map((line) => JSON.parse(line))) {
      const old = ({ id }) => input.world.objects.some((one) => one.id === id);
      const facts = ({ world }) =>
        (world.objects ?? [])
          .filter(old)
          .map(({ id, position, hp }) => `${id} ${position} ${hp}`)
          .sort();
      expect(facts(contrary(input))).toEqual(facts(output));
    }
  });

  test('verify accepts them, also as Windows saves them', async () => {
    const { code, text } = await verify(`\ufeff${lines.join('\r\n\r\n')}`);
    expect(code).toBe(0);
    expect(text).toContain('Judged 600 recorded runs');
  });

  test('one falsified value is charged to its clause, with its line', async () => {
    const { input } = suiteOf('arena-hero@0.14').edition.examples.find(({ shows }) =>
      shows.includes('combat.shield-first'),
    );
    const output = createEngine(parameters014)(input);
    output.world.objects.find(
      ({ hp }, index, all) => hp === 4 && all[index].kind === 'CORE',
    ).shield = 1;
    const text = `${lines[0]}\n${JSON.stringify({ input, output })}\n`;
    expect(await verify(text)).toMatchObject({
      code: 1,
      text: expect.stringMatching(/✗ combat.shield-first .* at \S+runs.jsonl:2 /),
    });
    expect((await verify(text, ['--features', 'movement'])).code).toBe(0);
  });

  test.each([
    ['{"input": ', 'runs.jsonl:2: It is not JSON'],
    ['{"input": {}}', 'runs.jsonl:2: Expected {"input", "output"}'],
    [
      '{"input": {"plans": []}, "output": {}}',
      "runs.jsonl:2: In the input, / must have required property 'world'",
    ],
  ])('the malformed line %s names its file and line', async (line, message) => {
    expect(await verify(`${lines[0]}\n${line}`)).toMatchObject({
      code: 2,
      text: expect.stringContaining(message),
    });
  });

  test("an input may be written as the engine's own worlds are", async () => {
    const { input, output } = lines
      .map((line) => JSON.parse(line))
      .find((one) => one.input.world.piles.length === 0);
    const objects = input.world.objects.map((one) => ({
      move_direction: null,
      cargo: null,
      ...one,
    }));
    const world = { ...input.world, objects, piles: null };
    expect((await verify(JSON.stringify({ input: { ...input, world }, output }))).code).toBe(0);
  });

  test("another edition's lines are refused, and a file of something else is not overwritten", async () => {
    const cwd = folderOf({ 'runs.jsonl': lines[0], 'engine.py': 'print()' });
    expect((await rulewright('verify arena-hero@0.1 runs.jsonl', undefined, { cwd })).code).toBe(2);
    const codes = ['runs.jsonl', 'engine.py'].map(
      async (name) =>
        (await rulewright(`vectors arena-hero@0.1 --cases 1 --out ${name}`, undefined, { cwd }))
          .code,
    );
    expect(await Promise.all(codes)).toEqual([0, 2]);
    expect(readFileSync(join(cwd, 'engine.py'), 'utf8')).toBe('print()');
  });

  test('a folder is read with its packed, rotated and linked files, and the rest is named', async () => {
    const cwd = folderOf({
      'a.jsonl.gz': gzipSync(lines[0]),
      'a.jsonl.1': lines[1],
      'a.jsonl.2026-08-01T13.00.00Z': lines[5],
      'a.jsonl.gz.1': gzipSync(lines[6]),
      'a.jsonl-20260801.gz': gzipSync(lines[2]),
      'one.json': lines[3],
      'notes.txt': '',
    });
    symlinkSync(folderOf({ 'b.ndjson': lines[4] }), join(cwd, 'linked'));
    symlinkSync(cwd, join(cwd, 'loop'));
    const { code, text } = await rulewright('verify arena-hero@0.14 .', undefined, { cwd });
    expect([code, text]).toEqual([
      0,
      expect.stringMatching(/Judged 7 recorded runs.*Passed over notes.txt\./),
    ]);
  });

  const DEEP = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  test.each([
    ['a.jsonl.zst', () => '', 'Only gzip is unpacked'],
    ['a.jsonl.gz', () => gzipSync(lines[1]).subarray(0, 99), 'a.jsonl.gz: It cannot be unpacked'],
    [
      'b.jsonl',
      () => lines[1].replace('"combat"', '"Combat"'),
      'b.jsonl:1: There is no feature "Combat". Did you mean "combat"?',
    ],
    ['c.jsonl', () => lines[1].replace('"format":1', '"format":2'), 'needs a later release'],
    [
      'd.jsonl',
      () => lines[1].replace('"plans":[', `"deep":${DEEP},"plans":[`),
      'nested more than 200 levels',
    ],
  ])('%s beside sound data is refused', async (name, content, message) => {
    const cwd = folderOf({ 'sound.jsonl': lines[0], [name]: content() });
    const { code, text } = await rulewright('verify arena-hero@0.14 .', undefined, { cwd });
    expect([code, text]).toEqual([2, expect.stringContaining(message)]);
  });

  test('replay refuses an input that is nested 100,000 deep', async () => {
    const saved = lines[0]
      .replace('"plans":[', `"deep":${DEEP},"plans":[`)
      .replace('{', '{"id":"world.tick",');
    const cwd = folderOf({ 'deep.json': saved });
    const { code, text } = await rulewright('replay deep.json', ['rulewright', 'adapter'], { cwd });
    expect([code, text]).toEqual([2, expect.stringContaining('nested more than 200 levels')]);
  });

  test('an empty file, or an impossible world, proves nothing', async () => {
    const record = JSON.parse(lines[0]);
    record.input.world.objects[0].hp = 99;
    expect((await verify('')).code).toBe(3);
    expect(await verify(JSON.stringify(record))).toMatchObject({
      code: 3,
      text: expect.stringContaining('for its HP, which must be from 1 to'),
    });
  });
});

describe("verify on one player's states", () => {
  const id = (digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`;
  const state = (tick, worker, events, owner = '1') => ({
    status: 'ACTIVE',
    respawn_at_tick: null,
    objects: [
      { kind: 'OBSTACLE', positions: [[3, 0]] },
      {
        kind: 'CORE',
        id: id(owner),
        controlled: true,
        position: [0, 0],
        hp: 5,
        shield: 5,
        state: 'NORMAL',
      },
      {
        kind: 'UNIT',
        id: id(`${Number(owner) + 1}`),
        controlled: true,
        position: worker,
        hp: 2,
        unit_type: 'WORKER',
        cargo: 0,
      },
    ],
    events: events.map((event) => ({
      event_id: id('e'),
      tick: tick - 1,
      actor_id: id('2'),
      position: worker,
      values: null,
      ...event,
    })),
  });
  const MOVED = { event_type: 'UNIT_MOVE_SUCCEEDED' };
  const BLOCKED = { event_type: 'UNIT_MOVE_FAILED', reason_code: 'MOVE_BLOCKED_TERRAIN' };
  const plan = (direction) => ({
    tick: 9,
    unit_actions: { [id('2')]: { type: 'MOVE', direction } },
  });
  const verify = (changes) => {
    const files = {
      '9.json': state(9, [1, 0], []),
      '10.json': state(10, [2, 0], [MOVED]),
      '11.json': { type: 'state', data: state(11, [2, 0], [BLOCKED]) },
      '12.json': state(12, [7, 7], [], '5'),
      '14.json': state(14, [9, 9], [], '5'),
    };
    return rulewright([
      'verify',
      'arena-hero@0.1',
      folderOf({ ...files, ...changes }),
      '--features',
      'movement,events',
    ]);
  };

  test('it splits at a gap and at a change of player, and says what it judged', async () => {
    const { code, text } = await verify({ '9.plan.json': plan('RIGHT') });
    expect(code).toBe(0);
    expect(text).toMatch(/Judged 5 states, and 2 Ticks .* could not decide: .*movement.contested/);
  });

  test.each([
    ['a leap', { '9.json': state(9, [0, 1], []) }, 'movement.step'],
    ['a move with no event', { '10.json': state(10, [2, 0], []) }, 'events.unit-move'],
    [
      'an event on the wrong cell',
      { '10.json': state(10, [2, 0], [{ ...MOVED, position: [1, 0] }]) },
      'events.unit-move',
    ],
    [
      'an event of the wrong Tick',
      { '10.json': state(10, [2, 0], [{ ...MOVED, tick: 10 }]) },
      'events.tick',
    ],
    [
      "a stranger's event",
      { '9.json': state(9, [1, 0], [{ ...MOVED, actor_id: id('7') }]) },
      'events.private',
    ],
    [
      'a reason that no neighbour bears out',
      { '11.json': state(11, [2, 0], [{ ...BLOCKED, reason_code: 'MOVE_SWAP_BLOCKED' }]) },
      'events.unit-move',
    ],
    ['a move against the plan', { 'plans/9.json': plan('DOWN') }, 'movement.step'],
  ])('%s names its clause', async (_, changes, clause) => {
    expect(await verify(changes)).toMatchObject({
      code: 1,
      text: expect.stringContaining(`✗ ${clause} `),
    });
  });

  test.each([
    ['state-TICK-1798580TICK0.json', [MOVED], 1, '✗ movement.step'],
    ['player1_179858000TICK_TICK.json.gz', [], 1, '✗ movement.step'],
    ['planet-TICK.json', [], 1, '✗ movement.step'],
    ['state-1798580TICK0.json', [MOVED], 2, 'Its name has a time, and no Tick'],
    ['10TICK-20TICK.json', [], 2, 'More than one number'],
  ])('a leap does not pass in files named %s', async (pattern, events, code, message) => {
    const file = (tick, content) => {
      const text = JSON.stringify(content);
      return [pattern.replaceAll('TICK', tick), pattern.endsWith('.gz') ? gzipSync(text) : text];
    };
    const cwd = folderOf(
      Object.fromEntries([file(41, state(41, [0, 1], [])), file(42, state(42, [2, 0], events))]),
    );
    const result = await rulewright('verify arena-hero@0.1 . --features movement', undefined, {
      cwd,
    });
    expect([result.code, result.text]).toEqual([code, expect.stringContaining(message)]);
  });

  test.each([
    [
      { tick: 9, unitActions: plan('RIGHT').unit_actions },
      2,
      '9.plan.json: It is no plan: it has the key "unitActions"',
    ],
    [{ tick: 9, unit_actions: {}, UnitActions: plan('RIGHT').unit_actions }, 2, '"UnitActions"'],
    [plan('right'), 2, 'the game has no action'],
    [{ ...plan('DOWN'), tick: 8 }, 0, '9.plan.json: A plan was not used'],
    [{ ...plan('RIGHT'), source: 'AGENT' }, 0, 'Judged 5 states'],
  ])('a legal move is not failed by the plan %j', async (kept, code, message) => {
    expect(await verify({ '9.plan.json': kept })).toMatchObject({
      code,
      text: expect.stringContaining(message),
    });
  });

  test.each(['arena-hero@0.1', 'arena-hero@0.14'])(
    'no correct Tick of %s raises an alarm, from any side',
    (name) => {
      const suite = suiteOf(name);
      const { edition } = suite;
      const features = featuresOf(edition).filter((one) => one !== 'plans');
      const judge = referee(edition, features, {});
      const viewsOf = (world) =>
        referee({ ...edition, phases: [] }, ['views'], {}).forward({ world, plans: [] }).output
          .views;
      const engine = createContrarian(edition.parameters, { take: { mix: 5 } });
      const usable = applicable(suite.generators, judge).filter(
        ({ needs = [] }) => !needs.includes('refill'),
      );
      const verifier = new Verifier(suite);
      for (const input of fc.sample(fc.oneof(...usable.map((one) => one.inputs(judge))), {
        seed: 1,
        numRuns: THOROUGH ? 2500 : 800,
      })) {
        const { views, events } = engine(input);
        for (const [player, before] of Object.entries(viewsOf(input.world))) {
          const plan = input.plans.find(({ player_id }) => player_id === player)?.plan;
          const frames = [
            { number: input.world.tick, source: 'before', state: before, plan },
            {
              number: input.world.tick + 1,
              source: JSON.stringify(input),
              state: { ...views[player], events: events?.[player] ?? [] },
            },
          ];
          verifier.recording(structuredClone(frames));
        }
      }
      const { failures, steps } = verifier.result();
      expect(failures.map(({ message }) => message)).toEqual([]);
      expect(steps).toBeGreaterThan(THOROUGH ? 4000 : 1200);
    },
  );
});
