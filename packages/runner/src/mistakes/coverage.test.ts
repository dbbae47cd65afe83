import { inProcess } from '@rulewright/protocol';
import { amend, Chapter, factsOf, freeChoice, ruleset } from '@rulewright/spec';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runSuite } from '../run-suite.js';
import { mergeShards } from '../shards/merge.js';
import { checkMistakes, isEachNoticed } from './check.js';

// A rope is pulled as far as the engine likes, up to a given length, and snaps beyond 6.
const chapter = new Chapter();
const snaps = chapter.clause({
  id: 'rope.snaps',
  text: (p) => `A rope snaps beyond ${p.limit}.`,
  occasion: 'a rope is pulled beyond its limit',
  rule: (length, p) => length > p.limit,
  mistakes: { 'never snaps': () => false },
});
const wears = chapter.clause({
  id: 'rope.wears',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'An old rope is worn.',
  rule: (age) => age > 90,
});
const frays = chapter.clause({
  id: 'rope.frays',
  origin: 'ruling',
  needs: ['rulings'],
  assumes: [wears.id],
  text: () => 'A worn rope is frayed.',
  rule: (worn) => worn,
});
const pull = (most) => most;
const adopt = (_field) => false;

const game = ({ oldest = 99, ...more } = {}) =>
  ruleset({
    id: 'rope@1',
    summary: 'One pull',
    parameters: { limit: 6 },
    features: [{ id: 'pulls' }, { id: 'knots' }, { id: 'rulings', origin: 'ruling' }],
    clauses: chapter.clauses,
    otherwise: snaps,
    phases: [
      {
        id: 'pull',
        run(rope, trace) {
          const decide = (clause, field, value) => {
            rope[field] = trace.applies(clause)
              ? trace.decide(clause, value)
              : trace.free(adopt, field);
            trace.cite(clause, 'rope', field);
          };
          rope.length = trace.free(pull, rope.most);
          decide(snaps, 'snapped', rope.length);
          decide(wears, 'worn', rope.age);
          decide(frays, 'frayed', rope.worn);
        },
      },
    ],
    choices: [
      freeChoice(pull, { read: (judge) => judge.answer.length }),
      freeChoice(adopt, { read: (judge, field) => judge.answer[field] }),
    ],
    schemas: {
      input: { type: 'object' },
      output: { type: 'object' },
      declared: { type: 'object' },
    },
    begin: (input) => input,
    finish: ({ length, snapped, worn, frayed }) => ({ length, snapped, worn, frayed }),
    facts: (output) => factsOf('rope', output),
    generators: [
      { id: 'pulls', weight: 4, inputs: () => fc.record({ most: fc.nat(9), age: fc.nat(oldest) }) },
    ],
    leastCases: 400,
    ...more,
  });

const faithful = ({ most, age }, limit = 6) => ({
  length: most,
  snapped: most > limit,
  worn: age > 90,
  frayed: age > 90,
});
const ALL = ['pulls', 'knots', 'rulings'];

function certify(run, { suite = game(), claims = ALL, parameters, ...options } = {}) {
  const rulesets = { [suite.edition.id]: { features: claims, parameters, run: (x) => run(x) } };
  return runSuite(
    suite,
    inProcess(() => ({ name: 'rope', version: '1', rulesets })),
    options,
  );
}
const checkOf = (report, id) => report.checks.find((one) => one.id === id);

test('a certificate counts the mistakes that were told apart', async () => {
  const report = await certify(faithful);
  expect(report.verdict).toBe('conformant');
  expect(checkOf(report, 'rope.snaps')).toMatchObject({ status: 'held', mistakes: 6 });
  expect(report.checks.filter(({ unnoticed }) => unnoticed)).toEqual([]);
});

test('a clause that decides in every case is not exercised if a mistake in it would pass', async () => {
  const report = await certify(faithful, { suite: game({ oldest: 90 }) });
  expect(report.verdict).toBe('inconclusive');
  expect(checkOf(report, 'rope.wears')).toMatchObject({
    status: 'not-exercised',
    exercised: 400,
    unnoticed: ['always says no'],
  });
  expect(report.doubts.join()).toMatch(/rope.wears \(if it always says no\).*ruleset's cases/);
});

test.each([[ALL], [['pulls']]])(
  'an engine that claims %j and never gets to a situation is told so',
  async (claims) => {
    const timid = (input) => faithful({ ...input, most: Math.min(input.most, 3) });
    const { verdict, doubts } = await certify(timid, { claims });
    expect(verdict).toBe('inconclusive');
    expect(doubts).toEqual([
      expect.stringContaining('never let it come to this: a rope is pulled'),
    ]);
    expect(doubts[0]).not.toContain('--cases');
  },
);

test.each([[ALL], [['pulls', 'rulings']]])(
  'a short run with %j is certified only if it notices all that the early cases would',
  async (claims) => {
    const short = await certify(faithful, { claims, cases: 1 });
    expect(short.doubts).toEqual([expect.stringContaining('Run more --cases')]);
    expect((await certify(faithful, { claims, cases: 200 })).verdict).toBe('conformant');
  },
);

test('a mistake that cannot show under narrower claims or a proposal is named, and withholds nothing', async () => {
  const suite = game({ oldest: 90 });
  const runs = [
    { suite, claims: ['pulls', 'rulings'] },
    { suite, claims: ['pulls', 'rulings'], cases: 200 },
    { suite: amend(suite, { id: 'rope@2' }) },
  ];
  for (const options of runs) {
    const report = await certify(faithful, options);
    expect(report.verdict).toBe('conformant');
    expect(checkOf(report, 'rope.wears').unnoticed).toEqual(['always says no']);
  }
});

test('under narrower claims, a clause whose mistakes are too small to show is exercised by large ones', async () => {
  const weighs = new Chapter().clause({
    id: 'rope.weighs',
    text: () => 'A rope is heavy if it weighs more than its load.',
    rule: (age) => 100 + age,
  });
  const weighing = (load) => ({
    clauses: [weighs],
    otherwise: weighs,
    choices: [],
    phases: [
      {
        id: 'weigh',
        run(rope, trace) {
          rope.heavy = trace.decide(weighs, rope.age) > load;
          trace.cite(weighs, 'rope', 'heavy');
        },
      },
    ],
    finish: ({ heavy }) => ({ heavy }),
  });
  const verdictUnder = async (load) => {
    const suite = game({ oldest: 9, ...weighing(load) });
    return (await certify(() => ({ heavy: false }), { suite, claims: ['pulls'] })).verdict;
  };
  expect([await verdictUnder(150), await verdictUnder(999)]).toEqual([
    'conformant',
    'inconclusive',
  ]);
});

test('coverage is the same for any jobs, and for shards', async () => {
  const suite = game();
  const options = { suite, claims: ['pulls', 'rulings'] };
  const { checks } = await certify(faithful, options);
  const shards = [1, 2, 3].map((index) =>
    certify(faithful, { ...options, shard: { index, count: 3 } }),
  );
  const merged = await mergeShards(suite, await Promise.all(shards));
  expect(merged).toMatchObject({ verdict: 'conformant', checks });
  expect((await certify(faithful, { ...options, jobs: 3 })).checks).toEqual(checks);
});

test('an engine can except one ruling, and what assumes it falls away', async () => {
  const sturdy = (input) => ({ ...faithful(input), worn: false, frayed: false });
  const { failures } = await certify(sturdy);
  expect(failures[0].origin).toBe('ruling');
  const report = await certify(sturdy, { parameters: { except: ['rope.wears'] } });
  expect(report).toMatchObject({ verdict: 'conformant', leftOut: ['rope.wears'] });
  expect(checkOf(report, 'rope.wears').status).toBe('not-applicable');
  expect(checkOf(report, 'rope.frays').needs).toBe('rope.wears');
});

test.each([
  [['rope.snaps'], 'What the source says binds every engine'],
  [['rope.wear'], 'Did you mean "rope.wears"?'],
  ['rope.wears', 'must be a list'],
])('to except %j is refused', async (except, told) => {
  const report = await certify(faithful, { parameters: { except } });
  expect(report).toMatchObject({
    verdict: 'inconclusive',
    doubts: [expect.stringContaining(told)],
  });
});

test('a ruling that is excepted after a baseline was made is a dropped claim', async () => {
  const baseline = await certify(faithful);
  const { doubts } = await certify(faithful, { baseline, parameters: { except: ['rope.frays'] } });
  expect(doubts).toEqual([expect.stringContaining('The baseline speaks of rope.frays')]);
});

test('the sentences of a report have the values that the engine declared', async () => {
  const report = await certify((input) => faithful(input, 5), { parameters: { limit: 4 } });
  expect(report.failures[0].rule).toBe('A rope snaps beyond 4.');
  expect(checkOf(report, 'rope.snaps').text).toBe('A rope snaps beyond 4.');
});

test('check tries an edition with and without its rulings', async () => {
  const checks = await checkMistakes(game({ oldest: 90 }));
  expect(checks.map((one) => [one.without, isEachNoticed(one)])).toEqual([
    [undefined, false],
    [['rulings'], true],
  ]);
});

test('a legal mistake need not be noticed, and must not be', async () => {
  const lenient = { ...wears, legal: () => ({ 'always says no': 'No rope gets so old.' }) };
  const clauses = [snaps, lenient, frays];
  const passes = async (oldest) =>
    isEachNoticed((await checkMistakes(game({ oldest, clauses }), { only: [wears.id] }))[0]);
  expect([await passes(90), await passes(99)]).toEqual([true, false]);
});
