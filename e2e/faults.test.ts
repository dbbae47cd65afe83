import { createHash } from 'node:crypto';
import { faults } from '@rulewright/cli/faults';
import { expect, test } from 'vitest';
import { engineWith } from '../scripts/fault-mixes.js';
import { certifyWithoutExamples, tryFault, tryFaultBriefly } from '../scripts/fault-trial.js';
import { everyNth, THOROUGH } from './depth.js';

/** About one in 90, by its id alone, so that a new fault does not change which others are tried. */
const isSampled = ({ id }) =>
  THOROUGH || createHash('sha1').update(id).digest().readUInt32BE() % 90 === 0;

// "npm run faults" tries them all, on ten seeds.
test(
  'faults are caught, and most as one small failure of the right clause',
  { tags: 'slow', timeout: 7_200_000 },
  async () => {
    const outcomes = [];
    for (const fault of faults.filter(isSampled))
      outcomes.push({ id: fault.id, ...(await tryFaultBriefly(fault, {})) });
    for (const [quality, least] of Object.entries({
      caught: 1,
      single: 0.9,
      charged: 0.97,
      minimal: 0.85,
    })) {
      const lacking = outcomes.filter((one) => !one[quality]).map(({ id }) => id);
      expect(
        1 - lacking.length / outcomes.length,
        `not ${quality}: ${lacking}`,
      ).toBeGreaterThanOrEqual(least);
    }
  },
);

test.each(
  everyNth(9, [
    'hp-before-shield',
    'shot-through-obstacle',
    'sweep-hits-friends',
    'fleet-survives-core',
    'second-friend-refused',
    'shield-clamped-after-damage',
    'core-enters-pile',
    'attacker-events-sent-to-victim',
    'false-corner',
  ]),
)('%s is one failure, of the right clause, as small as its witness', async (id) => {
  const fault = faults.find((one) => one.id === id);
  const { charged, minimal, report } = await tryFault(fault, { cases: 1000 });
  expect([charged, minimal, report.failures.length]).toEqual([true, true, 1]);
});

test.each(
  everyNth(6, [
    'party-potion-heals-its-user',
    'party-twenty-wraps-to-zero',
    'party-branch-erases-combat-id',
    'party-ai-moves-or-attacks',
    'scifi-rejection-aborts',
    'scifi-slow-leak',
  ]),
)('%s is one failure, of the right clause', async (id) => {
  const fault = faults.find((one) => one.id === id);
  const { charged, others } = await tryFault(fault, { cases: 300 });
  expect([charged, others]).toEqual([true, []]);
});

test.each(
  everyNth(3, [
    ['loot-overwrites-inventory', 'loot-tie-by-unit-id'],
    ['vision-rim-left-out', 'carrier-through-fog'],
    ['scifi-stops-dead', 'scifi-load-outlives-tether'],
  ]),
)('%s does not hide %s', async (...ids) => {
  const mix = ids.map((id) => faults.find((one) => one.id === id));
  const { failures } = await certifyWithoutExamples(mix[0].edition, engineWith(mix), {});
  expect(failures.map(({ id }) => id).sort()).toEqual(mix.flatMap(({ breaks }) => breaks).sort());
});

test('a bug is charged to the clause that all of its scenes have in common', async () => {
  const fault = faults.find(({ id }) => id === 'scifi-sliver-scan-overpriced');
  const { report } = await tryFault(fault, { cases: 300, seed: 4 });
  expect(report.failures).toMatchObject([{ id: 'scan.cost', echoes: ['scan.full-range'] }]);
});

test('a clause that an engine stretches explains the failure, and the broken one has it', async () => {
  const fault = faults.find(({ id }) => id === 'scifi-pause-blocks-withdrawal');
  const { report } = await tryFault(fault, { cases: 300, seed: 7 });
  expect(report.failures).toMatchObject([
    { id: 'pause.withdraw', explanation: 'pause.rejects always says yes' },
  ]);
});

test('an explanation names the other values that fit as well', async () => {
  const fault = faults.find(({ id }) => id === 'scifi-tether-never-snaps');
  const { report } = await tryFault(fault, { bail: true });
  expect(report.failures[0].detail).toContain('also fit if `towBreakDistanceMeters` were');
});

test('a phase that runs too early is one failure, which names it', async () => {
  const fault = faults.find(({ id }) => id === 'core-self-destructs-before-combat');
  const { report } = await tryFault(fault, { cases: 600 });
  expect(report.failures).toMatchObject([
    {
      id: 'economy.core-self-destruct',
      explanation: 'the phase `core-self-destruct` came before `attacks`',
    },
  ]);
});

test.runIf(THOROUGH)(
  'a scene is joined to the failure that it shows once it is simpler',
  async () => {
    const fault = faults.find(({ id }) => id === 'heal-saves-unit');
    const { report } = await tryFault(fault, { cases: 1000 });
    const { echoes } = report.failures.find(({ id }) => id === 'combat.unit-death');
    expect(echoes).toContain('economy.overflow');
  },
);
