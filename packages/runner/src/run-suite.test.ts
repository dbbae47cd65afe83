import { decline, inProcess } from '@rulewright/protocol';
import { ruleset } from '@rulewright/spec';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runSuite } from './run-suite.js';

// A ruleset that is no grid game, with fast-check's own arbitraries: a script of numbers is summed.
const adds = { id: 'sum.adds', text: () => 'The numbers add up.' };
const lists = () => fc.array(fc.nat(99), { maxLength: 8 });
const suite = ruleset({
  id: 'sum@1',
  summary: 'Adds numbers up',
  parameters: {},
  features: [{ id: 'adding' }],
  clauses: [adds],
  otherwise: adds,
  phases: [
    { id: 'add', run: (list, trace) => list.length > 1 && trace.cite(adds, 'script', 'sum') },
  ],
  schemas: { input: { type: 'array' }, output: { type: 'integer' } },
  begin: (list) => list,
  finish: (list) => sum(list),
  facts: (value) => [{ subject: 'script', field: 'sum', value }],
  generators: [
    {
      id: 'grown',
      weight: 3,
      inputs: lists,
      next: (past) => (past.length < 3 ? [...past.at(-1).input, past.at(-1).answer] : undefined),
    },
  ],
  size: (input) => input.length,
});

const sum = (list) => list.reduce((total, one) => total + one, 0);
const engine = (create) =>
  inProcess(() => ({
    name: 'sum',
    version: '1',
    rulesets: { 'sum@1': { features: ['adding'], run: create() } },
  }));
const certify = (create, options) => runSuite(suite, engine(create), { cases: 200, ...options });

test("a script grows from the engine's own answers", async () => {
  // 150 cases of 3 requests, 50 of 2, and the first request of each again at the end.
  expect(await certify(() => sum)).toMatchObject({
    verdict: 'conformant',
    cases: 200,
    calls: 150 * 3 + 50 * 2 + 200,
  });
});

test("a failure is shrunk by the arbitrary's own shrinker", async () => {
  const { failures } = await certify(() => (list) => sum(list.filter((one) => one < 90)));
  expect(failures).toMatchObject([
    { id: 'sum.adds', input: [90], mismatches: [{ expected: 90, actual: 0 }] },
  ]);
});

test('the cases depend on the seed, and not on the jobs', async () => {
  const seen = async (options) => {
    const inputs = [];
    await certify(() => (list) => inputs.push(`${list}`) && sum(list), options);
    return inputs.sort();
  };
  expect(await seen({ seed: 5, jobs: 3 })).toEqual(await seen({ seed: 5 }));
  expect(await seen({ seed: 6 })).not.toEqual(await seen({ seed: 5 }));
});

test('what is left over from an earlier request is charged to determinism', async () => {
  const leaky = () => {
    let last = [];
    return (list) => {
      const carried = last.length === 8 ? 1 : 0;
      last = list;
      return sum(list) + carried;
    };
  };
  const { failures } = await certify(leaky);
  expect(failures.map(({ id }) => id)).toEqual(['law.determinism']);
  expect(failures[0].inputs[0]).toHaveLength(8);
});

test('one declined case withholds the certificate', async () => {
  const picky = (list) => (list.length === 7 ? Promise.reject(decline('too long')) : sum(list));
  expect(await certify(() => picky)).toMatchObject({
    verdict: 'inconclusive',
    failures: [],
    doubts: [expect.stringContaining('too long')],
  });
});

test('a promise that never settles is a hang', async () => {
  const { failures } = await certify(
    () => (list) => (list.length > 2 ? new Promise(() => undefined) : sum(list)),
    { cases: 8, timeout: 100 },
  );
  expect(failures).toMatchObject([{ id: 'protocol.hang' }]);
});

test('an engine that is late only once is not failed', async () => {
  let calls = 0;
  const report = await certify(
    () => (list) => (calls++ === 50 ? new Promise(() => undefined) : sum(list)),
    { timeout: 500 },
  );
  expect(report).toMatchObject({
    verdict: 'conformant',
    cases: 200,
    notes: [expect.stringContaining('could not be brought about again')],
  });
});
