import { amend, Chapter, factsOf, ruleset } from '@rulewright/spec';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMistakes, isEachNoticed } from './check.js';

const chapter = new Chapter();
const reaches = chapter.clause({
  id: 'blow.range',
  text: (p) => `A blow reaches ${p.weapon.range} cells.`,
  rule: (distance, p) => distance <= p.weapon.range,
});
const harms = chapter.clause({
  id: 'blow.harm',
  text: () => 'A blow takes 2 HP, down to 0.',
  rule: ({ hp }) => ({ hp: Math.max(0, hp - 2) }),
  mistakes: { 'goes below 0': ({ hp }) => ({ hp: hp - 2 }) },
});
const spares = chapter.clause({
  id: 'blow.armour',
  text: () => 'Nothing about the target stops a blow.',
  rule: (_target) => false,
});
const strike = {
  id: 'strike',
  run({ target, distance }, trace) {
    trace.cite(reaches, target.id, 'hp');
    if (trace.decide(reaches, distance) && !trace.decide(spares, target))
      trace.apply(harms, target);
  },
};

const game = ({ farthest = 6, leastHp = 1, ...more } = {}) =>
  ruleset({
    id: 'duel@1',
    summary: 'One blow',
    parameters: { weapon: { range: 3 } },
    clauses: chapter.clauses,
    otherwise: harms,
    phases: [strike],
    schemas: { input: { type: 'object' }, output: { type: 'object' } },
    begin: ({ hp, distance }) => ({ target: { id: 'orc', hp }, distance }),
    finish: ({ target }) => ({ hp: target.hp }),
    facts: (output) => factsOf('orc', output),
    generators: [
      {
        id: 'blows',
        weight: 1,
        inputs: () =>
          fc.record({ hp: fc.integer({ min: leastHp, max: 5 }), distance: fc.nat(farthest) }),
      },
    ],
    ...more,
  });

const check = async (suite, options) => (await checkMistakes(suite, { cases: 200, ...options }))[0];
const named = (mistakes) => mistakes.map(({ clause, name }) => `${clause} ${name}`);
const unnoticed = ({ mistakes }) => mistakes.filter(({ chargedTo }) => !chargedTo);

test('mistakes follow from what a rule gives and reads, and good cases notice them all', async () => {
  const result = await check(game());
  expect(named(result.mistakes)).toEqual([
    'blow.range is turned round',
    'blow.range always says yes',
    'blow.range always says no',
    'blow.range reads weapon.range too high',
    'blow.range reads weapon.range too low',
    'blow.harm goes below 0',
    'blow.harm is ignored',
    'blow.harm has hp too high',
    'blow.harm has hp too low',
    'blow.armour is turned round',
  ]);
  expect(isEachNoticed(result)).toBe(true);
});

test('cases that never pass a limit leave the mistakes at that limit unnoticed', async () => {
  const result = await check(game({ farthest: 3, leastHp: 2 }));
  expect(named(unnoticed(result))).toEqual([
    'blow.range always says yes',
    'blow.range reads weapon.range too high',
    'blow.harm goes below 0',
  ]);
  expect(unnoticed(result).map(({ tries }) => tries)).toEqual([0, 0, 0]);
  expect(isEachNoticed(result)).toBe(false);
});

test('a value that is never compared leaves every mistake unnoticed, however often it differs', async () => {
  const result = await check(game({ facts: () => [] }));
  expect(unnoticed(result)).toEqual(result.mistakes);
  expect(result.mistakes.every(({ tries }) => tries > 0)).toBe(true);
});

test('a mistake that shows under another clause is noticed, and says under which', async () => {
  const { mistakes } = await check(game());
  expect(mistakes.find(({ clause }) => clause === 'blow.armour').chargedTo).toBe('blow.harm');
});

test('a clause that has no mistake to try fails the check', async () => {
  const word = { id: 'extra.word', text: () => 'Hm.', rule: () => 'hm' };
  const say = { id: 'say', run: (_, trace) => trace.decide(word) };
  const clauses = [
    ...chapter.clauses,
    { id: 'extra.sentence', text: () => 'Only words.' },
    { id: 'extra.unused', text: () => 'Never run.', rule: () => 1 },
    word,
  ];
  const result = await check(game({ clauses, phases: [strike, say] }));
  expect(result.untried).toEqual([
    { clause: 'extra.sentence', reason: 'no-rule' },
    { clause: 'extra.unused', reason: 'never-called' },
    { clause: 'extra.word', reason: 'no-mistake' },
  ]);
  expect(isEachNoticed(result)).toBe(false);
});

test('a mistake that only makes the rules throw or loop is not counted as noticed', async () => {
  const ends = { id: 'turn.ends', text: () => 'A turn ends.', rule: () => true };
  const looping = (_, trace) => {
    while (!trace.decide(ends));
  };
  const throwing = (_, trace) => {
    if (!trace.decide(ends)) throw new Error('It cannot be.');
  };
  for (const run of [looping, throwing]) {
    const suite = game({
      clauses: [...chapter.clauses, ends],
      phases: [strike, { id: 'end', run }],
    });
    const result = await check(suite, { cases: 2, only: ['turn.ends'] });
    expect(named(unnoticed(result))).toEqual(['turn.ends is turned round']);
  }
});

test("a proposal's mistakes include its base's rule, and none that were written for that rule", async () => {
  const base = game();
  const replace = [{ ...harms, rule: ({ hp }) => ({ hp: hp - 2 }) }];
  const result = await check(amend(base, { id: 'duel@2', clauses: { replace } }));
  expect(named(result.mistakes)).toContain('blow.harm follows duel@1');
  expect(named(result.mistakes)).not.toContain('blow.harm goes below 0');
  expect(isEachNoticed(result)).toBe(true);
});

test('a bound is tried from both sides, and a declaration through the judge', async () => {
  const cost = {
    id: 'cost.bound',
    text: () => 'It costs 2 to 4.',
    rule: () => ({ least: 2, most: 4 }),
  };
  const fields = { id: 'answer.fields', text: () => 'It has a cost.', rule: () => ['cost'] };
  const suite = game({
    clauses: [cost, fields],
    phases: [{ id: 'pay', run: (state, trace) => (state.cost = trace.within(cost, 3)) }],
    finish: (state) => ({ cost: state.cost.least }),
    facts: undefined,
    compare({ cost: { least, most } }, answer, judge) {
      if (answer.cost < least || answer.cost > most)
        judge.differ({ subject: 'it', field: 'cost' }, cost);
      judge.expect(fields, 'it', 'fields', judge.decide(fields), Object.keys(answer));
    },
  });
  const { mistakes } = await check(suite);
  expect(mistakes.map(({ name, chargedTo }) => [name, chargedTo])).toEqual([
    ['goes above its bound', 'cost.bound'],
    ['goes below its bound', 'cost.bound'],
    ['is one item short', 'answer.fields'],
  ]);
});

test('a check of no clause is refused, and does not pass', async () => {
  await expect(check(game(), { only: ['law.*'] })).rejects.toThrow('No clause fits');
});
