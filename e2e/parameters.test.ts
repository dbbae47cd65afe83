import { certify, suiteOf } from '@rulewright/cli';
import { gameOf, firstAndLast } from '@rulewright/cli/catalogue';
import { inForce } from '@rulewright/spec';
import { describe, expect, test } from 'vitest';
import { alone, diceFor, isCoherent, mixOf, propose, rangesOf } from '../scripts/soak-proposals.js';
import { everyNth, FAILURES_ONLY, THOROUGH } from './depth.js';

const EDITIONS = firstAndLast.map(({ edition }) => edition.id);

/** The parameters that do nothing in an edition, since their switch is off. */
const DORMANT = {
  'arena-hero@0.1':
    /^(refillPeriod|storage(Floor|PerUnit)|price|inheritedStores|upkeepSparedUnits)/,
  'arena-hero@0.14': /^upkeep(TierSize|HurtsUnits|SparedUnits)/,
};

/** The directions in which an engine may differ, since the rules set a bound or leave a margin. */
const FREE = {
  respawnDelay: [1],
  respawnMinDistance: [1],
  respawnMaxDistance: [-1],
  accelerationMps2: [-1],
  maxEnergyAmount: [1],
  maxScanSeconds: [1],
  projectileRadiusMeters: [-1, 1],
  arenaWidthMeters: [-1, 1],
  arenaHeightMeters: [-1, 1],
  towMaxEnergyPerTick: [-1],
};

/** The parameters at whose edge so few cases lie that only a thorough run waits for one. */
const SLOW = /^(beaconShieldCap|cellShots|priceThreshold|farRange|supportRange|maxSpeed|towBreak)/;

/** A value one step up or down. In `scifi` a step has to clear the tolerances. */
function stepped(edition, name, value, sign) {
  const { type, enum: choices } = rangesOf(edition)[name];
  if (type === 'boolean') return !value;
  if (choices) return choices.at((choices.indexOf(value) + sign) % choices.length);
  if (type === 'integer' || edition !== 'scifi@1')
    return value + sign * (name === 'diagonalCost' ? 0.5 : 1);
  return value * 2 ** sign;
}

/** For each parameter, a proposal that changes it a little. */
const proposals = EDITIONS.flatMap((edition) =>
  Object.entries(rangesOf(edition))
    .filter(([name]) => !DORMANT[edition]?.test(name))
    .map(([name, { type, minimum, maximum }]) => {
      const usual = suiteOf(edition).edition.parameters[name];
      const measured = edition === 'scifi@1' && type === 'number';
      const value = measured
        ? Math.max(minimum, 0.9 * (usual ?? 20)) || maximum / 10
        : stepped(edition, name, usual, 1);
      return { edition, name, value, values: alone(edition, name, value) };
    }),
);

function textsOf({ edition: { clauses, parameters } }) {
  return inForce(clauses, parameters).map((clause) => clause.text(parameters));
}

test.each(EDITIONS)('each parameter of %s is described, and within its range', (edition) => {
  const { parameters } = suiteOf(edition).edition;
  const ranges = rangesOf(edition);
  expect(Object.keys(ranges).sort()).toEqual(Object.keys(parameters).sort());
  expect(isCoherent(edition, {})).toBe(true);
  for (const [name, { type, description, minimum, maximum }] of Object.entries(ranges)) {
    expect(description, name).toBeTruthy();
    const value = parameters[name] ?? minimum;
    if (type === 'number' || type === 'integer')
      expect(minimum <= value && value <= maximum, name).toBe(true);
  }
});

test('a change to any parameter shows in the text of a clause', () => {
  for (const { edition, name, values } of proposals) {
    const usual = suiteOf(edition).edition.parameters[name];
    const before = textsOf(propose(edition, { ...values, [name]: usual }));
    const after = textsOf(propose(edition, values));
    expect(after, name).not.toEqual(before);
    expect(after.join(' '), name).not.toMatch(/undefined|NaN/);
  }
});

test.each([
  ['arena-hero@0.1', { respawnMinDistance: 31 }, 'respawnMaxDistance'],
  ['arena-hero@0.1', { beaconShieldCap: 4 }, 'shieldCap'],
  ['arena-hero@0.1', { storageLimit: true }, 'startingResources'],
  ['party@1', { nearRange: 13 }, 'farRange'],
  ['party@1', { closeRange: 7 }, 'nearRange'],
  ['scifi@1', { maxEnergyAmount: 10 }, 'defaultTransferAmount'],
  ['scifi@1', { droneCost: 100 }, 'energyMax'],
  ['scifi@1', { reachMeters: 2 }, 'hackBreakMeters'],
])('in %s, %j contradicts %s', (base, values, other) => {
  const { edition } = propose(base, values);
  const { parameters } = edition;
  for (const name of [...Object.keys(values), other])
    expect(edition.contradiction(parameters)).toContain(name);
});

describe('generated cases catch an engine that is one step off', { tags: 'slow' }, () => {
  const neighbours = proposals.flatMap(({ edition, name, value, values }) => {
    const signs = [1, -1].filter((sign) => !FREE[name]?.includes(sign));
    const others = new Set(signs.map((sign) => stepped(edition, name, value, sign)));
    return [...others].map((other) => ({ edition, name, value, values, other }));
  });

  const tried = neighbours.filter(({ name }) => THOROUGH || !SLOW.test(name));

  test.each(everyNth(29, tried))(
    '$edition: $name of $other for $value',
    async ({ edition, name, values, other }) => {
      const whole = propose(edition, values);
      const suite = { ...whole, edition: { ...whole.edition, examples: [] } };
      const engine = gameOf(edition).createEngine({ ...suite.edition.parameters, [name]: other });
      const stop = new AbortController();
      const onProgress = ({ stage }) => stage === 'shrinking' && stop.abort();
      const { verdict } = await certify(suite, engine, {
        bail: true,
        signal: stop.signal,
        onProgress,
      });
      expect(verdict).toBe('nonconformant');
    },
  );
});

// "npm run soak -- proposals" tries many more, in runs that are long enough to certify.
test.each(
  everyNth(3, [
    [
      'arena-hero@0.1',
      { cellCapacity: 1, migrationTicks: 1, cargoPiles: true, upkeepTierSize: 1 },
      250,
    ],
    ['arena-hero@0.14', mixOf('arena-hero@0.14', diceFor(1)), 250],
    ['party@1', { closeRange: 4, dodgeBonus: 0, stabilizeDc: 30 }, 50],
    ...(THOROUGH ? [['scifi@1', mixOf('scifi@1', diceFor(1)), 60]] : []),
  ]),
)('the reference engine breaks nothing in a proposal for %s', async (edition, values, cases) => {
  const suite = propose(edition, values);
  const { failures } = await certify(
    suite,
    gameOf(edition).createEngine(suite.edition.parameters),
    { ...FAILURES_ONLY, cases },
  );
  expect(failures).toEqual([]);
});
