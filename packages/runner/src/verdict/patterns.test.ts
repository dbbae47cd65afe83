import { expect, test } from 'vitest';
import { fits } from './patterns.js';

test.each([
  ['combat.shot', 'combat.shot', true],
  ['combat.shot-range', 'combat.shot', false],
  ['combat.shot-range', 'combat.shot*', true],
  ['combat.shot', 'combat', true],
  ['combat.shot', 'com', false],
  ['events.shot-hit', '*shot*', true],
  ['combat.shot', 'c*t*t', true],
  ['combat', 'combat*t', false],
  ['combatxshot', 'combat.shot', false],
])('%s fits %s: %s', (id, pattern, expected) => {
  expect(fits(id, pattern)).toBe(expected);
});
