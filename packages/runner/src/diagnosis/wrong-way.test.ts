import { expect, test } from 'vitest';
import { areWrongAlike, dwarfs, isAlsoWrongIn, isRepeated, partsOf } from './wrong-way.js';

const hit = { type: 'HIT', position: [1, 0], values: { damage: 1, hp: 2 } };
const refused = (reason) => ({ type: 'FAILED', position: [1, 0], reason });
const wrong = (expected, actual, id = 'events.shot') => ({
  id,
  mismatches: [{ expected, actual }],
});
const moved = wrong(hit, { ...hit, position: [0, 0] });
const falseReason = wrong(refused('FAR'), refused('FULL'));
const valued = (values) => wrong(hit, { ...hit, values: { ...hit.values, ...values } });

test.each([
  ['the same false reason', true, falseReason, wrong(hit, refused('FULL'), 'events.other')],
  ['another false reason', false, falseReason, wrong(hit, refused('EMPTY'))],
  ['the same place, among others', true, valued({ hp: 3 }), valued({ hp: 1, damage: 2 })],
  ['only one of its places', false, valued({ hp: 1, damage: 2 }), valued({ hp: 3 })],
  ['another place', false, moved, valued({ hp: 3 })],
  ['the same place under another clause', false, moved, { ...moved, id: 'events.other' }],
  ['the same place in an event of a wrong type', false, moved, wrong(hit, { type: 'MISS' })],
  ['values that are no records', false, wrong(1, 2), wrong(1, 2)],
])('a record is wrong as another is, given %s: %s', (_, expected, one, other) => {
  expect(isAlsoWrongIn(one, other)).toBe(expected);
});

test('an event has wrong parts, and a table that is keyed by ids has none', () => {
  expect(partsOf(valued({ hp: 3 }))).toEqual(['values.hp']);
  expect(partsOf(wrong({ potion: 1, flask: 2 }, { potion: 2, flask: 2 }))).toBeUndefined();
});

test('two events are wrong alike only if they have one type and the same wrong parts', () => {
  const miss = { ...hit, type: 'MISS' };
  const others = [
    { ...moved, id: 'events.other' },
    valued({ hp: 3 }),
    wrong(miss, { ...miss, position: [0, 0] }),
  ];
  expect(others.map((one) => areWrongAlike(moved, one))).toEqual([true, false, false]);
  expect(areWrongAlike(wrong(1, 2), wrong(1, 2))).toBe(false);
});

test('an event is repeated only if each copy is right', () => {
  const sent = [[hit, hit], [hit, refused('FAR')], [hit], undefined];
  expect(sent.map((one) => isRepeated(wrong(hit, one)))).toEqual([true, false, false, false]);
});

test('only a far larger error the other way dwarfs one', () => {
  const off = (actual) => ({ mismatches: [{ field: 'energy', expected: 40, actual }] });
  const others = [45, 41, 35].map(off);
  expect(others.map((one) => dwarfs(one, off(39.7)))).toEqual([true, false, false]);
});
