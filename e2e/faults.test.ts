import { faults } from '@rulewright/cli/faults';
import { expect, test } from 'vitest';
import { tryFault } from '../scripts/fault-trial.js';
import { everyNth } from './depth.js';

// "npm run faults" tries them all, on ten seeds.
test.each(everyNth(71, faults))(
  '$id is caught by generated cases',
  { tags: 'slow' },
  async (fault) => {
    expect((await tryFault(fault, { bail: true })).caught).toBe(true);
  },
);

test.each([
  'hp-before-shield',
  'shot-through-obstacle',
  'sweep-hits-friends',
  'fleet-survives-core',
  'second-friend-refused',
  'shield-clamped-after-damage',
  'core-enters-pile',
  'attacker-events-sent-to-victim',
  'false-corner',
])('%s is one failure, of the right clause, as small as its witness', async (id) => {
  const fault = faults.find((one) => one.id === id);
  const { charged, minimal, report } = await tryFault(fault, { cases: 1000 });
  expect([charged, minimal, report.failures.length]).toEqual([true, true, 1]);
});

test.each([
  'party-twenty-wraps-to-zero',
  'party-branch-erases-combat-id',
  'party-ai-moves-or-attacks',
  'scifi-rejection-aborts',
  'scifi-slow-leak',
])('%s is one failure, of the right clause', async (id) => {
  const fault = faults.find((one) => one.id === id);
  const { charged, others } = await tryFault(fault, { cases: 300 });
  expect([charged, others]).toEqual([true, []]);
});
