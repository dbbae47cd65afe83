import { diceOf } from '@rulewright/judge';
import { inProcess } from '@rulewright/protocol';
import { Chapter, ruleset } from '@rulewright/spec';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMistakes, isEachNoticed } from '../mistakes/check.js';
import { runSuite } from '../run-suite.js';

// A blow hits in 70 of 100, and then takes 2 HP, or 4 in one of 5.
const chapter = new Chapter();
const hits = chapter.clause({ id: 'blow.hits', text: () => 'It may hit.', rule: () => 0.7 });
const critical = chapter.clause({
  id: 'blow.critical',
  text: () => 'It may be critical.',
  rule: () => 0.2,
});
const damage = chapter.clause({
  id: 'blow.damage',
  text: () => 'It takes 2 HP, or 4.',
  rule: ({ hp }, isCritical) => ({ hp: Math.max(0, hp - (isCritical ? 4 : 2)) }),
});
const schema = { type: 'object', properties: { hp: { type: 'integer' } }, required: ['hp'] };
const suite = ruleset({
  id: 'blow@1',
  summary: 'One blow',
  parameters: {},
  clauses: chapter.clauses,
  otherwise: damage,
  ownRandomSource: true,
  leastCases: 1000,
  schemas: { input: schema, output: schema },
  begin: ({ hp }) => ({ id: 'game', hp }),
  finish: ({ hp }) => ({ hp }),
  phases: [
    {
      id: 'blow',
      run(target, trace) {
        if (trace.chance(hits, 'game', 'hp'))
          trace.apply(damage, target, trace.chance(critical, 'game', 'hp'));
      },
    },
  ],
  generators: [
    { id: 'targets', weight: 1, inputs: () => fc.record({ hp: fc.integer({ min: 1, max: 9 }) }) },
  ],
});

function certify({ hit = 0.7, lucky = 0.2, most = 4 }, options) {
  const dice = diceOf(1);
  const run = ({ hp }) => ({
    hp: Math.max(0, hp - (dice.chance(hit) ? (dice.chance(lucky) ? most : 2) : 0)),
  });
  const rulesets = { 'blow@1': { features: ['core'], run } };
  return runSuite(
    suite,
    inProcess(() => ({ name: 'blow', version: '1', rulesets })),
    options,
  );
}

test('a certificate says which chances fit the answers', async () => {
  const { verdict, notes } = await certify({});
  expect(verdict).toBe('conformant');
  expect(notes.join()).toMatch(
    /blow.hits came up in .* fits a chance of 6\d.* to 7\d.*The rules give 70%/,
  );
});

test('a default run goes on while a chance is in doubt, and one of a given length does not', async () => {
  const { failures, cases, defaultCases } = await certify({ hit: 0.76 });
  expect([failures.map(({ id }) => id), cases > defaultCases]).toEqual([['blow.hits'], true]);
  expect((await certify({ hit: 0.76 }, { cases: defaultCases })).cases).toBe(defaultCases);
});

test('a wrong chance comes with a scene in which it shows', async () => {
  expect((await certify({ lucky: 0.4 })).failures).toMatchObject([
    { id: 'blow.critical', input: { hp: 3 } },
  ]);
});

test('a wrong value is held against the nearest outcome, whose rolls are named', async () => {
  expect((await certify({ most: 3 })).failures).toMatchObject([
    { id: 'blow.damage', detail: expect.stringContaining('blow.hits comes up') },
  ]);
});

test('check notices a mistake that only makes a chance wrong', async () => {
  const [check] = await checkMistakes(suite);
  expect(isEachNoticed(check)).toBe(true);
  expect(check.mistakes).toContainEqual(
    expect.objectContaining({ name: 'is ignored', chargedTo: 'blow.hits' }),
  );
});
