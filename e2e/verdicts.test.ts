import { setTimeout } from 'node:timers/promises';
import {
  certify,
  htmlReport,
  inProcess,
  markdownReport,
  replay,
  suiteOf,
  svgBadge,
  terminalReport,
} from '@rulewright/cli';
import { faultNamed } from '@rulewright/cli/faults';
import { ruleset, same } from '@rulewright/spec';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';
import { has, sound, throwing } from './engines-with-bugs.js';

const EDITION = 'arena-hero@0.1';
const checkOf = ({ checks }, id) => checks.find((one) => one.id === id);

/** A game in which each player keeps their coins, with a law that their order changes nothing. */
const keeps = { id: 'purse.keeps', text: () => 'Each player keeps their coins.' };
const purses = () => fc.dictionary(fc.constantFrom('ada', 'bo'), fc.integer({ min: 2, max: 9 }));
const game = (more) =>
  ruleset({
    id: 'purse@1',
    summary: 'Nothing happens',
    parameters: {},
    clauses: [keeps],
    otherwise: keeps,
    phases: [{ id: 'keep', run: (_, trace) => trace.cite(keeps, 'ada', 'coins') }],
    schemas: { input: { type: 'object' }, output: { type: 'object' } },
    begin: (input) => input,
    finish: (state) => state,
    facts: (output) =>
      Object.entries(output).map(([subject, value]) => ({ subject, field: 'coins', value })),
    generators: [{ id: 'purses', weight: 1, inputs: purses }],
    ...more,
  });
const seating = {
  id: 'law.seating',
  text: () => 'The order of the players changes nothing.',
  weight: 1,
  inputs: purses,
  related: (input) => [Object.fromEntries(Object.entries(input).reverse())],
  check: ([a, b]) =>
    same(a.answer, b.answer) ? 'held' : [{ subject: 'the purses', field: 'coins' }],
};

describe('exceptions', () => {
  test('are one failure each, whatever ids and numbers they name, and their rules have not held', async () => {
    const noPlans = throwing(
      ({ plans }) => plans.length === 0,
      ({ world }) => new Error(`no plans for Tick ${world.tick} of ${world.players[0]?.id ?? 0}`),
    );
    const engine = throwing(has('DROP_BEACON'), () => new TypeError('carrier is gone'), noPlans);
    const report = await certify(EDITION, engine, { features: ['beacon'], cases: 500 });
    expect(report.failures.map(({ id, signature }) => `${id} ${signature}`).sort()).toEqual([
      expect.stringMatching(/^protocol.error Error: no plans for Tick \* of \* \(at /),
      expect.stringMatching(/^protocol.error TypeError: carrier is gone \(at /),
    ]);
    expect(checkOf(report, 'beacon.drop').status).toBe('unjudged');
    expect(terminalReport(report)).toMatch(/\? beacon\.\* .*not judged/);
  });

  test('a rule whose cases mostly threw has not held, though some did not', async () => {
    const mostShots = (input) => has('SHOOT')(input) && input.world.objects.length > 4;
    const engine = throwing(mostShots, () => new Error('too many'));
    const report = await certify(EDITION, engine, { features: ['combat'], cases: 500 });
    expect(checkOf(report, 'combat.shot')).toMatchObject({ status: 'unjudged' });
    expect(checkOf(report, 'combat.shot').exercised).toBeGreaterThan(0);
  });

  test('an engine that throws only on an input that it has seen in another process is failed', async () => {
    const seen = new Map();
    const engine = inProcess(() => {
      const copy = {};
      const run = (input) => {
        const key = JSON.stringify(input);
        if ((seen.get(key) ?? copy) !== copy) throw new Error('the lock file exists');
        seen.set(key, copy);
        return sound(input);
      };
      return { name: '', version: '', rulesets: { [EDITION]: { features: ['combat'], run } } };
    });
    expect((await certify(EDITION, engine, { cases: 600 })).verdict).toBe('nonconformant');
  });

  test('a run ends early when no answer can be judged', async () => {
    const report = await certify(EDITION, () => ({ world: 7 }), { features: ['combat'] });
    expect(report.failures.map(({ id }) => id)).toEqual(['protocol.schema']);
    expect(report.cases).toBeLessThan(300);
  });
});

describe('a broken law', () => {
  const LAW = 'law.order-independence';
  const options = { features: ['combat'], cases: 400 };

  test('names the failure that explains it, and has its inputs', async () => {
    const report = await certify(
      EDITION,
      inProcess(faultNamed('hp-before-shield').create),
      options,
    );
    expect(checkOf(report, 'law.shield-before-hp')).toMatchObject({
      status: 'broken',
      explainedBy: 'combat.shield-first',
      inputs: [expect.objectContaining({ world: expect.anything() })],
    });
  });

  test.runIf(THOROUGH)(
    'is broken under --only too, on the same cases, with both inputs',
    async () => {
      const sent = [new Set(), new Set()];
      const firstListedWaits = (log) => (input) => {
        log.add(JSON.stringify(input));
        const [first] = input.world.objects;
        for (const { plan } of input.plans)
          Reflect.deleteProperty(plan.unit_actions ?? {}, first.id);
        return sound(input);
      };
      const whole = await certify(EDITION, firstListedWaits(sent[0]), options);
      const only = await certify(EDITION, firstListedWaits(sent[1]), { ...options, only: [LAW] });
      expect(checkOf(whole, LAW)).toMatchObject({ status: 'broken', inputs: [{}, {}] });
      expect(only.failures).toMatchObject([{ id: LAW, inputs: [{}, {}] }]);
      expect(checkOf(only, LAW).exercised).toBe(checkOf(whole, LAW).exercised);
    },
  );

  test('is not forgotten when its failure does not come again', async () => {
    let calls = 0;
    const engine = (input) => (calls++ < 100 ? { ...input, cy: calls } : input);
    const options = { cases: 200, only: ['law.seating'] };
    const report = await certify(game({ laws: [seating] }), engine, options);
    expect([report.verdict, checkOf(report, 'law.seating').status]).toEqual([
      'nonconformant',
      'broken',
    ]);
  });
});

test('the counterexample of a law does not pass once the engine drops the feature that it needs', async () => {
  const [{ input }] = suiteOf(EDITION).edition.examples;
  const saved = {
    format: 1,
    ruleset: EDITION,
    features: ['combat', 'views'],
    id: 'law.fog',
    input,
  };
  const claim = { features: ['combat', 'movement'], run: sound };
  const engine = inProcess(() => ({ name: '', version: '', rulesets: { [EDITION]: claim } }));
  expect((await replay(suiteOf(EDITION), saved, engine)).doubts).toEqual([
    expect.stringContaining('does not claim views'),
  ]);
});

describe('a certificate says no more than was tested', () => {
  test('a short run says so wherever its verdict is shown', async () => {
    const report = await certify(EDITION, sound, { features: ['combat'], cases: 600 });
    expect(report.verdict).toBe('conformant');
    expect(terminalReport(report).trim().split('\n').at(-1)).toMatch(
      /short run.* 600 of 8,000 cases/,
    );
    expect(svgBadge(report)).toContain('short run: 600 of 8,000 cases');
    for (const text of [markdownReport(report), htmlReport(report)])
      expect(text).toContain('short run');
    expect(svgBadge({ ...report, cases: 8000 })).not.toContain('short');
    expect(Math.max(...report.checks.map(({ exercised }) => exercised))).toBe(600);
  });

  test('events are not certified where nothing makes one', async () => {
    const mute = (input) => ({ ...sound(input), events: {} });
    const alone = await certify(EDITION, mute, { features: ['events'], cases: 100 });
    expect([alone.verdict, alone.doubts.join()]).toEqual([
      'inconclusive',
      expect.stringContaining('combat'),
    ]);
    const withViews = await certify(EDITION, mute, { features: ['events', 'views'], cases: 600 });
    expect([withViews.verdict, withViews.features.tested]).toEqual(['conformant', ['views']]);
  });
});

test('an engine on a busy machine, whose first answer always comes late, is certified', async () => {
  const engine = inProcess(() => {
    let warm;
    const run = async (input) => (await (warm ??= setTimeout(300)), sound(input));
    return { name: '', version: '', rulesets: { [EDITION]: { features: ['combat'], run } } };
  });
  const report = await certify(EDITION, engine, { cases: 600, timeout: 50 });
  expect([report.verdict, report.notes]).toEqual([
    'conformant',
    [expect.stringContaining('--timeout')],
  ]);
});

test('a name replaces its id only where that stands alone, and never a number', async () => {
  const picture = () => ({
    panels: [],
    names: { s: 'Sam', 1: 'Uno', ada: 'Ada Lovelace', Ada: 'Uno' },
  });
  const report = await certify(game({ picture }), (input) => ({ ...input, ada: input.ada && 1 }), {
    cases: 50,
  });
  const text = terminalReport(report);
  expect(text).toMatch(/Ada Lovelace\s+expected {2}coins \d+\s+got {7}coins 1\n/);
  expect(text + report.failures.map(({ message }) => message)).not.toMatch(/Sam|Uno/);
});
