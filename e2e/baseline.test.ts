/** @module-tag slow */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certify, counterexampleOf, decline, exitCode, junitReport, merge } from '@rulewright/cli';
import { faultNamed } from '@rulewright/cli/faults';
import { createEngine } from '@rulewright/engine-arena-hero';
import { copyOf } from '@rulewright/spec';
import { parameters01 } from '@rulewright/spec-arena-hero';
import { beforeAll, describe, expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { hardSweeps, has, sound, throwing } from './engines-with-bugs.js';
import { faulty, ROOT, rulewright, scratch } from './run.js';

const EDITION = 'arena-hero@0.1';
const run = async (engine, options) =>
  copyOf(await certify(EDITION, engine, { features: ['combat'], cases: 600, ...options }));
/** The exit code, and whether JUnit has a failure or an error. */
const outcome = (report) => [exitCode(report), /<(failure|error) /.test(junitReport(report))];

const crowded = ({ world }) => world.players.length >= 4;
const noSeat = ({ world }) => new RangeError(`no seat for ${world.players.at(-1)?.id}`);
const fourPlayers = throwing(crowded, noSeat);
const walled = ({ world }) => world.obstacles.length > 2;
const alsoWalls = throwing(walled, () => new TypeError('walls is not iterable'), fourPlayers);

describe('a baseline with one wrong rule', () => {
  let baseline;
  beforeAll(async () => (baseline = await run(hardSweeps)));

  test.runIf(THOROUGH)('excuses that rule, as a report and as a list', async () => {
    for (const given of [baseline, ['combat.sweep']]) {
      expect(outcome(await run(hardSweeps, { baseline: given }))).toEqual([0, false]);
    }
  });

  test('no longer excuses it once it is taken out of the report', async () => {
    const report = await run(hardSweeps, { baseline: { ...baseline, failures: [] }, cases: 20 });
    expect(exitCode(report)).toBe(1);
  });

  test.each([
    [
      'declines every shot',
      throwing(has('SHOOT'), () => decline('no'), hardSweeps),
      {},
      'declined',
    ],
    ['is tried on too few cases', hardSweeps, { cases: 5 }, 'No generated case exercised'],
    ['drops its claim of combat', sound, { features: ['movement'] }, 'speaks of combat'],
  ])('does not excuse an engine that %s', async (_, engine, options, doubt) => {
    for (const given of everyNth(2, [baseline, ['combat.sweep']])) {
      const report = await run(engine, { ...options, baseline: given });
      expect(outcome(report)).toEqual([3, true]);
      expect(report.doubts.join()).toContain(doubt);
    }
  });

  test.runIf(THOROUGH)('does not excuse that rule when it has spread to every case', async () => {
    const stillborn = (input) => ({ world: { ...input.world, tick: input.world.tick + 1 } });
    const known = await run(stillborn, { cases: 250 });
    const report = await run(stillborn, {
      cases: 250,
      baseline: { ...known, checks: baseline.checks },
    });
    expect([exitCode(report), report.doubts.join()]).toEqual([
      3,
      expect.stringContaining('has spread'),
    ]);
  });
});

test.runIf(THOROUGH)('a new bug is not folded into a known one that it seems to echo', async () => {
  const engine = (more) => createEngine({ ...parameters01, diagonalShots: true, ...more });
  const baseline = await run(engine());
  const { failures } = await run(engine({ shotRange: 2 }), { baseline });
  expect(failures.filter(({ known }) => !known).map(({ id }) => id)).toContain('combat.shot-range');
});

describe('a baseline with one exception', () => {
  let baseline;
  beforeAll(async () => (baseline = await run(fourPlayers)));

  test('excuses it on any seed', async () => {
    expect(baseline.failures).toHaveLength(1);
    expect(outcome(await run(fourPlayers, { baseline, seed: 2 }))).toEqual([0, false]);
  });

  test('does not excuse it on every request', async () => {
    const always = await run(
      (input) =>
        fourPlayers({ ...input, world: { ...input.world, players: new Array(4).fill({ id: 7 }) } }),
      { baseline },
    );
    expect(always.failures.map(({ known }) => known)).toEqual([true]);
    expect(outcome(always)).toEqual([3, true]);
  });

  test.runIf(THOROUGH)(
    'does not excuse a second, whether it is a report, an id or a signature',
    async () => {
      const line = `protocol.error: ${baseline.failures[0].signature}`;
      const unsigned = {
        ...baseline,
        failures: [{ ...baseline.failures[0], signature: undefined }],
      };
      for (const given of everyNth(2, [unsigned, ['protocol.error'], [line]])) {
        expect(exitCode(await run(fourPlayers, { baseline: given, cases: 300 }))).toBe(0);
        expect(exitCode(await run(alsoWalls, { baseline: given, cases: 300 }))).toBe(1);
      }
    },
  );

  test.runIf(THOROUGH)('excuses both where it lists both, or a pattern', async () => {
    for (const given of everyNth(2, [['protocol.error', 'protocol.error'], ['protocol.*']])) {
      expect(exitCode(await run(alsoWalls, { baseline: given, cases: 300 }))).toBe(0);
    }
  });

  test.runIf(THOROUGH)(
    'does not excuse the rules that an exception keeps from being judged, unless it lists them',
    async () => {
      const noShots = throwing(has('SHOOT'), () => new Error('to do'));
      const known = await run(noShots, { cases: 300 });
      expect(outcome(await run(noShots, { baseline: known, cases: 300 }))).toEqual([3, true]);
      const unjudged = known.checks
        .filter(({ status }) => status === 'unjudged')
        .map(({ id }) => id);
      const listed = await run(noShots, { baseline: ['protocol.error', ...unjudged], cases: 300 });
      expect([exitCode(listed), listed.stale]).toEqual([0, []]);
    },
  );
});

describe.runIf(THOROUGH)('a report with a failure that few seeds meet', () => {
  const RARE = 77_777;
  const rarely = (input) => (input.world.tick === RARE ? hardSweeps : sound)(input);
  let baseline;
  beforeAll(async () => {
    const found = await run(hardSweeps);
    const { input } = found.failures[0];
    input.world.tick = RARE;
    for (const { plan } of input.plans) plan.tick = RARE;
    baseline = found;
  });

  test('is replayed, and is stale only once its input passes', async () => {
    const unchanged = await run(rarely, { baseline });
    expect([exitCode(unchanged), unchanged.verdict]).toEqual([0, 'nonconformant']);
    expect(unchanged.failures[0].input.world.tick).toBe(RARE);
    const mended = await run(sound, { baseline });
    expect([exitCode(mended), mended.stale]).toEqual([1, ['combat.sweep']]);
  });

  test.runIf(THOROUGH)('is replayed by shards too', async () => {
    const shards = [1, 2].map((index) => run(rarely, { baseline, shard: { index, count: 2 } }));
    const merged = await merge(EDITION, await Promise.all(shards));
    expect([exitCode(merged), merged.stale, merged.failures.length]).toEqual([0, [], 1]);
  });
});

describe('on the command line', () => {
  test.runIf(THOROUGH)(
    'a known crash is excused, another is not, and nor is the same on every request',
    async () => {
      const cwd = scratch();
      const gavel = readFileSync(join(ROOT, 'examples/auction/gavel.py'), 'utf8');
      const certified = (bugs, flags) => {
        const lines = bugs.map((bug) => `    ${bug}\n`).join('');
        writeFileSync(join(cwd, 'engine.py'), gavel.replace('    coins = ', `${lines}$&`));
        const words = [
          'certify',
          join(ROOT, 'examples/auction/auction.ts'),
          '--cases',
          '150',
          ...flags.split(' '),
        ];
        return rulewright(words, ['python3', 'engine.py'], { cwd });
      };
      const seats = (most) => `assert len(bidders) <= ${most}, f"no seat for {len(bidders)}"`;
      const unpaid = 'if len(bidders) == 1 and bidders[0]["coins"] == 0: raise KeyError("purse")';

      const [, line] = /In a baseline: (.*)/.exec(
        (await certified([seats(3)], '--out first')).stdout,
      );
      writeFileSync(join(cwd, 'known.txt'), `# for now\r\n${line}  # four players\r\n`);
      expect((await certified([seats(3)], '--baseline known.txt')).code).toBe(0);
      const always = await certified([seats(-1)], '--baseline first/report.json');
      expect([always.code, always.report.failures[0].known]).toEqual([3, true]);
      const both = await certified([unpaid, seats(3)], '--baseline first/report.json');
      expect([both.code, both.report.failures.map(({ known }) => known).sort()]).toEqual([
        1,
        [false, true],
      ]);
    },
  );

  test('a report is not both the baseline and the output', async () => {
    const { cwd } = await rulewright(`certify ${EDITION}`, ['no-such-engine']);
    const path = join(cwd, 'rulewright-report/report.json');
    const before = readFileSync(path, 'utf8');
    const words = `certify ${EDITION} --baseline ./rulewright-report/../rulewright-report/report.json`;
    const { code, text } = await rulewright(words, faulty('sweep-hits-friends'), { cwd });
    expect([code, text]).toEqual([2, expect.stringContaining('would overwrite')]);
    expect(readFileSync(path, 'utf8')).toBe(before);
  });
});

test.runIf(THOROUGH)(
  'a counterexample that a known failure explains is no new failure',
  async () => {
    const harmless = (input) => ({ world: { ...input.world, tick: input.world.tick + 1 } });
    const { engine } = faultNamed('hp-before-shield');
    const other = await run(engine(parameters01), { bail: true });
    const earlier = [counterexampleOf(other, other.failures[0])];
    const baseline = await run(harmless, { cases: 40 });
    const { failures } = await run(harmless, { cases: 40, baseline, earlier });
    expect(failures.filter(({ known }) => !known).map(({ id }) => id)).toEqual([]);
  },
);
