import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { htmlPlaytest, loadSuite, markdownPlaytest, playtest, proposal } from '@rulewright/cli';
import { schemaProblem } from '@rulewright/runner';
import { describe, expect, test } from 'vitest';
import { halves } from '../scripts/halves.js';
import { everyNth, THOROUGH } from './depth.js';
import { read } from './pages.js';
import { ROOT, rulewright, scratch, writeFiles } from './run.js';

const schema = JSON.parse(read('packages/runner/schemas/playtest.schema.json'));
const changed = (base, parameters) => proposal({ base, id: 'changed@1', parameters });
const json = (cwd, folder) => JSON.parse(readFileSync(join(cwd, folder, 'playtest.json'), 'utf8'));

/** A game of a user's own, in which each side rolls a die each turn, and the first to 20 has won. */
const RACE = `
import auction from ${JSON.stringify(join(ROOT, 'examples/auction/auction.ts'))};
export default {
  ...auction,
  playtest: {
    scenarios: [{ id: 'race', summary: 'A race', sides: ['hare', 'fox'], turns: 30, games: 120, setUp: () => ({ bidders: [] }) }],
    bots: [1, 2].map((step) => ({ id: 'by-' + step, summary: 'Steps', join: (dice) => () => dice.between(0, 3 + step) })),
    begin(_, { parameters }) {
      const at = [parameters.reserve, 0];
      return {
        turn: 0,
        view: () => ({}),
        play(moves) { moves.forEach((steps, side) => (at[side] += steps)); this.turn++; return []; },
        winner: () => (Math.max(...at) < 20 ? undefined : at[0] === at[1] ? 'draw' : Number(at[1] > at[0])),
        standing: (side) => ({ steps: at[side] }),
      };
    },
  },
};`;
const raceFolder = (more) =>
  writeFiles(scratch(), {
    'race.mjs': RACE,
    'lead.yaml': 'base: ./race.mjs\nparameters: {reserve: 9}',
    ...more,
  });

describe('a change shows in its direction', { tags: ['slow'] }, () => {
  test.each(
    everyNth(
      3,
      [
        [
          'arena-hero@0.14',
          { vanguardHp: 6 },
          'vanguards-and-rangers',
          90,
          'wins of the Vanguards',
          1,
        ],
        ['party@1', { defaultMoveBudget: 3 }, 'open-field', 90, 'uses of DASH', 1],
        ['scifi@1', { scanCostRate: 1.6 }, 'duel', 60, 'energy of blue after second 8', -1],
      ],
      1,
    ),
  )('in %s with %j', async (base, parameters, scenario, games, measure, sign) => {
    const options = THOROUGH ? {} : { scenarios: [scenario], games };
    const report = await playtest(base, changed(base, parameters), options);
    expect(schemaProblem(schema, JSON.parse(JSON.stringify(report)))).toBeUndefined();
    const found = report.changes.find(
      (one) => one.scenario === scenario && one.measure === measure,
    );
    expect([found?.low, found?.difference, found?.high].map(Math.sign)).toEqual([sign, sign, sign]);
    const { films, partsAt } = report.replays.find((one) => one.scenario === scenario);
    expect(films[0][partsAt].grid).not.toEqual(films[1][partsAt].grid);
  });
});

test.each(['arena-hero@0.1', 'party@1', 'scifi@1'])(
  '%s against itself differs in nothing',
  async (id) => {
    const { scenarios, replays } = await playtest(id, id, { games: 2 });
    const differences = scenarios.flatMap(({ measures }) =>
      measures.flatMap(({ difference }) => difference?.mean ?? []),
    );
    expect(new Set(differences)).toEqual(new Set([0]));
    expect(replays.map(({ partsAt }) => partsAt)).toEqual([undefined, undefined, undefined]);
  },
);

test('two halves of the seeds differ in their means, and seldom by more than chance', async () => {
  const game = join(raceFolder(), 'race.mjs');
  const reports = [];
  for (let seed = 1; seed <= 100; seed++) reports.push(await halves(game, { seed, games: 60 }));
  expect(
    reports.every(({ scenarios: [{ measures }] }) =>
      measures.some(({ difference }) => difference.mean !== 0),
    ),
  ).toBe(true);
  expect(reports.filter(({ changes }) => changes.length > 0).length).toBeLessThanOrEqual(5);
});

test.runIf(THOROUGH)(
  "threads and shards give the same report of a user's own game, with its sweep",
  async () => {
    const cwd = raceFolder();
    const play = (more) =>
      rulewright(
        `playtest race.mjs lead.yaml --games 600 --sweep reserve=0..8:4 ${more}`,
        undefined,
        { cwd },
      );
    const runs = [await play('--workers 0 --out whole'), await play('--workers 1 --out threads')];
    for (const n of [1, 2]) runs.push(await play(`--workers 0 --shard ${n}/2 --out shard${n}`));
    const merge = (words) => rulewright(`merge ${words} --out merged`, undefined, { cwd });
    expect([...runs, await merge('shard2 shard1')].map(({ code }) => code)).toEqual([
      0, 0, 0, 0, 0,
    ]);
    const whole = json(cwd, 'whole');
    expect([json(cwd, 'threads'), json(cwd, 'merged')]).toEqual([whole, whole]);
    expect(whole.changes.find(({ measure }) => measure === 'wins of hare').low).toBeGreaterThan(0);
    const means = whole.scenarios[0].measures[0].swept.map(({ mean }) => mean);
    expect(means[0] < means[1] && means[1] < means[2]).toBe(true);
    expect(runs[0].text).toMatch(
      /wins of hare, by reserve 0 █.*results for these bots: by-1, by-2/,
    );
    expect(await merge('shard1')).toMatchObject({
      code: 2,
      text: expect.stringContaining('Shard 2 of 2 is missing'),
    });
  },
);

test("a bot sees only its player's view, and cannot change the game through it", async () => {
  const seen = [];
  const vandal = {
    id: 'vandal',
    summary: 'Writes on its view',
    join: () => (view) => {
      seen.push(structuredClone(view));
      for (const one of view.objects) if (one.position) one.position[0] = 99;
      return { tick: view.tick };
    },
  };
  const { playtest: own, ...suite } = await loadSuite('arena-hero@0.14');
  await playtest({ ...suite, playtest: { ...own, bots: [vandal] } }, undefined, {
    scenarios: ['opening'],
    games: 1,
  });
  const pieces = seen.flatMap(({ objects }) => objects.filter(({ id }) => id));
  expect(pieces.length).toBeGreaterThan(100);
  expect(pieces.filter(({ controlled, position }) => !controlled || position[0] === 99)).toEqual(
    [],
  );
});

test('the moves that the rules refuse are counted, by bot and reason', async () => {
  const late = { id: 'late', summary: '', join: () => (view) => ({ tick: view.tick + 1 }) };
  const { scenarios } = await playtest('arena-hero@0.14', undefined, {
    scenarios: ['mixed-armies'],
    bots: ['rush', late],
    games: 6,
  });
  expect(
    scenarios[0].measures.filter(({ kind }) => kind === 'refusal').map(({ measure }) => measure),
  ).toEqual(['refused moves of the bot late: TICK_MISMATCH']);
});

test("users' text stays text in the page and the Markdown", async () => {
  const text = '<img src=x onerror=alert(1)> | @all';
  const suite = await loadSuite(join(raceFolder(), 'race.mjs'));
  const scenario = { ...suite.playtest.scenarios[0], id: text, summary: text, sides: [text, 'b'] };
  const report = await playtest(suite, suite, { scenarios: [scenario], games: 4 });
  expect(htmlPlaytest(report)).not.toContain('<img');
  expect(markdownPlaytest(report)).not.toMatch(/(?<!\\)<img|@all/);
});

test.each([
  ['party@1 scifi@1', /not the same game/],
  ['party@1 --bot chrage', /Did you mean "charge"/],
  ['party@1 --sweep moveBudget=1..3', /no parameter of party@1 called "moveBudget"/],
  ['party@1 --sweep defaultMoveBudget=3', /takes 2 to 50 values/],
  ['party@1 --sweep defaultMoveBudget=-2..2', /defaultMoveBudget must be/],
  ['party@1 --seed random --shard 1/2', /Shards need one seed/],
  ['race.mjs --bot throws.mjs --workers 1', /throws\.mjs:2: boom/],
  ['party@1 --bot shapeless.mjs', /bot odd gave attack, which is no move/],
  ['race.mjs --bot late.mjs', /bot late gave a promise/],
  ['race.mjs --scenario wrong.mjs', /scenario wrong sets up a game that auction@1 cannot have/],
])('"playtest %s" exits with 2, and says why', async (words, message) => {
  const cwd = raceFolder({
    'throws.mjs':
      "export default { id: 'a', summary: '', join: () => () => {\n  throw new Error('boom'); } };",
    'shapeless.mjs': "export default { id: 'odd', summary: '', join: () => () => 'attack' };",
    'late.mjs': "export default { id: 'late', summary: '', join: () => async () => 1 };",
    'wrong.mjs':
      "export default { id: 'wrong', summary: '', sides: ['a', 'b'], turns: 3, setUp: () => ({}) };",
  });
  const { code, text } = await rulewright(`playtest ${words}`, undefined, { cwd });
  expect([code, text]).toEqual([2, expect.stringMatching(message)]);
});
