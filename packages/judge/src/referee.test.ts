import { Chapter, freeChoice, overlay } from '@rulewright/spec';
import { describe, expect, test } from 'vitest';
import { referee } from './referee.js';

// A game of counters. Each is doubled, then halved with the rounding left open, and then summed.
const chapter = new Chapter();
const doubles = chapter.clause({
  id: 'toy.double',
  text: (p) => `Times ${p.factor}.`,
  rule: (n, p) => n * p.factor,
});
const halves = chapter.clause({ id: 'toy.halve', text: () => 'Halved.' });
const sums = chapter.clause({ id: 'toy.sum', text: () => 'Summed.' });
const rounding = chapter.openPoint({
  id: 'open.rounding',
  question: 'Which way?',
  readings: { down: 'Down.', up: 'Up.' },
});

const halved = (n, name, trace) =>
  n % 2 === 0 || trace.choose(rounding, name) === 'down' ? Math.floor(n / 2) : Math.ceil(n / 2);

const own = (values, name, trace) => halved(values[name], name, trace);

function toy(explores) {
  const each = (id, step) => ({
    id,
    run: (state, trace) => state.names.forEach((name) => step(state, name, trace)),
  });
  return {
    id: 'toy@1',
    parameters: { factor: 2 },
    features: [],
    clauses: chapter.clauses,
    openPoints: chapter.openPoints,
    examples: [],
    schemas: {},
    phases: [
      each('double', (state, name, trace) => {
        if (!name.startsWith('big')) return;
        state.values[name] = trace.decide(doubles, state.values[name]);
        trace.cite(doubles, name, 'value');
      }),
      each('halve', ({ values }, name, trace) => {
        if (name.startsWith('big')) return;
        values[name] = explores ? trace.free(own, values, name, trace) : own(values, name, trace);
        trace.cite(halves, name, 'value');
      }),
      {
        id: 'sum',
        run({ values, names }, trace) {
          values.sum = names.reduce((sum, name) => sum + values[name], 0);
          trace.cite(sums, 'sum', 'value');
        },
      },
    ],
    begin: (input) => ({ values: { ...input }, names: Object.keys(input) }),
    finish: ({ values }) => values,
    choices: [
      freeChoice(own, {
        read: (judge, values, name) =>
          judge.explore({
            work: () => own(values, name, judge),
            misfit: (n) => Number(n !== judge.answer[name]),
            key: String,
          }),
      }),
    ],
    compare({ values }, answer, judge) {
      for (const [subject, expected] of Object.entries(values)) {
        if (answer[subject] === expected) continue;
        judge.differ({ subject, field: 'value', expected, actual: answer[subject] }, sums);
      }
    },
  };
}

const judge = (input, answer, explores = false) =>
  referee(toy(explores), [], {}).judge(input, answer);
const odd = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`n${n}`, value]));

describe('judging', () => {
  test('an answer conforms if any readings explain it, and they may differ each time', () => {
    const { violations, readings } = judge({ a: 3, b: 3 }, { a: 1, b: 2, sum: 3 });
    expect(violations).toEqual([]);
    expect(readings.map(({ reading }) => reading)).toEqual(['down', 'up']);
  });

  test('one reading must explain all of an answer', () => {
    expect(judge({ a: 3 }, { a: 2, sum: 1 }).violations.map(({ id }) => id)).toEqual(['toy.sum']);
  });

  test('a wrong value is charged to the earliest phase, and not to what follows from it', () => {
    const { violations } = judge({ big: 3 }, { big: 5, sum: 5 });
    expect(violations).toMatchObject([
      { id: 'toy.double', mismatches: [{ subject: 'big', expected: 6, actual: 5 }] },
    ]);
  });

  test('a clause is exercised only where it decided something', () => {
    expect([...judge({ a: 4 }, { a: 2, sum: 2 }).exercised]).toEqual(['toy.halve', 'toy.sum']);
  });

  test('a search that runs out of budget leaves the case unjudged, and does not fail it', () => {
    expect(judge(odd(20, 3), { ...odd(20, 2), sum: 40 })).toMatchObject({
      unjudged: expect.any(String),
      violations: [],
    });
  });

  test('pieces that are explored apart do not multiply the search', () => {
    expect(judge(odd(20, 3), { ...odd(20, 2), sum: 40 }, true)).toMatchObject({
      violations: [],
      exercised: new Set(['toy.halve', 'toy.sum']),
    });
    expect(judge(odd(20, 3), { ...odd(20, 2), n7: 3, sum: 41 }, true).violations).toMatchObject([
      { id: 'toy.halve' },
    ]);
  });

  test("running forward takes the reference's readings, and says that it met them", () => {
    const { output, choices } = referee(toy(false), [], {}).forward({ a: 3 });
    expect([output, choices]).toEqual([
      { a: 1, sum: 1 },
      [{ point: 'open.rounding', reading: 'down' }],
    ]);
  });
});

test('a search whose explorations would multiply is given up, and fails nobody', () => {
  let worked = 0;
  const run = (state, judge) => {
    const work = () => (
      worked++,
      [...'abcdefghij'].map((name) => judge.choose(rounding, name)).join()
    );
    judge.explore({ work, misfit: () => 0, key: String });
    state.values.sum = 1;
  };
  const edition = { ...toy(false), phases: [{ id: 'tangle', run }] };
  const { unjudged, violations } = referee(edition, [], {}).judge({}, { sum: 2 });
  expect([unjudged, violations]).toEqual([
    expect.stringContaining('combinations of allowed readings'),
    [],
  ]);
  expect(worked).toBeLessThan(40_000);
});

test('a judge can list the outcomes of a piece, and takes no reading by that', () => {
  const run = referee(toy(false), [], {}).follow({});
  const outcomes = run.outcomes(() => halved(3, 'a', run) + halved(30, 'b', run));
  expect(outcomes).toEqual([
    { outcome: 16, departures: [] },
    { outcome: 17, departures: [{ point: 'open.rounding', reading: 'up' }] },
  ]);
  expect(run.branch.taken).toEqual([]);
});

describe('an overlay', () => {
  const base = toy(false);
  const over = (changes) => overlay(base, { id: 'toy@2', summary: '', ...changes });

  test('adds a phase where it says, and removes another', () => {
    const negate = { id: 'negate', after: 'double', run: ({ values }) => (values.a *= -1) };
    const edition = over({ phases: { add: [negate], remove: ['halve'] } });
    expect(referee(edition, [], {}).forward({ a: 4 }).output).toEqual({ a: -4, sum: -4 });
  });

  test.each([
    [{ parameters: { facter: 3 } }, 'toy@1 has no parameter facter.'],
    [{ clauses: { remove: ['toy.triple'] } }, 'toy@1 has no clause toy.triple.'],
    [{ clauses: { add: [sums] } }, 'toy@1 has a clause toy.sum already.'],
  ])('is refused for %j', (changes, message) => {
    expect(() => over(changes)).toThrow(message);
  });
});
