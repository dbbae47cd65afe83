import { inProcess } from '@rulewright/protocol';
import { ruleset } from '@rulewright/spec';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffSuites } from '../diff/diff.js';
import { proposalFlaw } from './proposal-schema.js';
import { runSuite } from '../run-suite.js';
import { checkSuite } from './self-check.js';

const halves = { id: 'half.value', text: () => 'The value is halved.' };
const odd = {
  id: 'open.odd',
  question: 'How is it rounded?',
  readings: { down: 'Down.', up: 'Up.' },
};
const number = { type: 'object', properties: { value: { type: 'integer' } }, required: ['value'] };
const halve = (point = odd, clause = halves, field = 'value') => ({
  id: 'halve',
  run(state, trace) {
    const up = state.value % 2 === 1 && trace.choose(point, 'it') === 'up';
    state.value = Math.floor(state.value / 2) + Number(up);
    trace.cite(clause, 'it', field);
  },
});

const game = (more = {}) =>
  ruleset({
    id: 'half@1',
    summary: 'Halves a number',
    parameters: { spare: 1 },
    features: [
      { id: 'core', summary: 'Halving' },
      { id: 'label', summary: 'A label' },
    ],
    clauses: [halves],
    otherwise: halves,
    openPoints: [odd],
    phases: [halve()],
    schemas: { input: number, output: number },
    begin: (input) => input,
    finish: ({ value }) => ({ value, label: 'half' }),
    relevant: (answer, { features }) => (features.has('label') ? answer : { value: answer.value }),
    facts: (output) =>
      Object.entries(output).map(([field, value]) => ({ subject: 'it', field, value })),
    generators: [{ id: 'any', weight: 1, inputs: () => fc.record({ value: fc.nat(20) }) }],
    ...more,
  });

async function verdictOn(run, features) {
  const engine = inProcess(() => ({
    name: 'e',
    version: '',
    rulesets: { 'half@1': { features, run } },
  }));
  return (await runSuite(game(), engine, { cases: 100 })).verdict;
}

test('an engine is held to the features that it claims, under either reading', async () => {
  const roundsUp = ({ value }) => ({ value: Math.ceil(value / 2) });
  expect(await verdictOn(roundsUp, ['core'])).toBe('conformant');
  expect(await verdictOn(roundsUp, ['core', 'label'])).toBe('nonconformant');
  expect(await verdictOn(({ value }) => ({ value }), ['core'])).toBe('nonconformant');
});

test('a ruleset with no laws and no schema of its parameters takes a proposal', () => {
  expect(() => checkSuite(game())).not.toThrow();
  expect(proposalFlaw(game(), { base: 'half@1', parameters: { spare: 2 } })).toBeUndefined();
  expect(proposalFlaw(game(), { base: 'half@1', parameters: { spare: 'x' } }).message).toContain(
    'must be a number',
  );
});

test('to take away a reading is a change of behaviour, and a second copy is none', async () => {
  const settled = { ...odd, readings: { down: 'Down.' } };
  const closed = game({ openPoints: [settled], phases: [halve(settled)] });
  const changes = async (...sides) => (await diffSuites(...sides, { cases: 50 })).changes;
  expect(await changes(game(), closed)).toMatchObject([
    { input: { value: 1 }, outcomes: [{ old: 1, new: 0 }] },
  ]);
  expect(await changes(closed, game())).toMatchObject([
    { input: { value: 1 }, outcomes: [{ old: 0, new: 1 }] },
  ]);
  expect(
    await changes(game(), game({ phases: [halve({ ...settled, id: 'open.none' })] })),
  ).toHaveLength(1);
  expect(await changes(game(), game())).toEqual([]);
});

let calls = 0;

test.each([
  [{ clauses: [{ ...halves, needs: ['lable'] }] }, 'Did you mean "label"'],
  [{ phases: [halve(odd, { id: 'half.other' })] }, 'cites half.other'],
  [{ phases: [halve(odd, 'half.value')] }, 'the clause itself'],
  [{ phases: [halve(odd, halves, 'amount')] }, 'cited for amount'],
  [{ finish: () => ({ value: calls++ }) }, 'ends in two ways'],
  [{ finish: ({ value }) => ({ value: String(value) }) }, 'reject their own output'],
  [
    { generators: [{ id: 'any', weight: 1, inputs: () => fc.constant({}) }] },
    'outside the input schema',
  ],
  [{ schemas: { input: { type: 'int' }, output: number } }, 'The input schema cannot be used'],
  [
    {
      examples: [
        {
          title: 'Four',
          input: { value: 4 },
          outcome: [{ subject: 'it', field: 'value', value: 3 }],
        },
      ],
    },
    'the rules give 2',
  ],
  [{ example: [] }, 'no key "example"'],
  [{ facts: undefined }, 'which no output has'],
])("an author's mistake is not left for an engine to pay for (%#)", (mistake, message) => {
  expect(() => checkSuite(game(mistake))).toThrow(message);
});
