import { referee } from '@rulewright/kit';
import { applicable, copyOf } from '@rulewright/spec';
import { scifi1 } from '@rulewright/spec-scifi';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generators } from '../generators/index.js';
import { tether } from '../properties/tether.js';
import { VARIANT_FEATURES } from '../variants/index.js';
import { createContrarian, departures } from './index.js';

const features = scifi1.features.map(({ id }) => id);
/** Without a fee, it cannot show when one is taken. */
const declared = { transferFee: 2 };
const strict = referee(scifi1, features, declared);

const inputs = [
  ...scifi1.examples.map(({ input }) => input),
  ...applicable([...generators, tether], strict).flatMap((one) =>
    fc.sample(one.inputs(strict), { seed: 1, numRuns: 8 }),
  ),
].map((input) => ({ input, exercised: strict.forward(input).exercised }));

test('there is a departure from every ruling', () => {
  const rulings = scifi1.clauses.filter(({ origin }) => origin === 'ruling').map(({ id }) => id);
  expect(Object.keys(departures).sort()).toEqual(rulings.sort());
});

test('a unit that is pushed by less than a millimetre need not count as standing in its zone', () => {
  const unit = { y: 5, energyReserve: 50, upperBodyFacingDegrees: 0, lowerBodyFacingDegrees: 0 };
  const units = [
    { ...unit, id: 'ada', team: 'red', x: 5 },
    { ...unit, id: 'bram', team: 'blue', x: 5.61 },
  ];
  const east = { directionDegrees: 90, directionFrame: 'world', speedMetersPerSecond: 1 };
  const commands = [{ playerId: 'ada', actions: [{ id: 'a1', type: 'move', ...east }] }];
  const input = {
    world: { widthMeters: 40, heightMeters: 30, units, zones: [{ x: 5, y: 5, radiusMeters: 1 }] },
    steps: [
      { op: 'tick', commands },
      { op: 'tick', commands: [{ playerId: 'ada', actions: [{ id: 'a2', type: 'hack' }] }] },
      { op: 'wait', ticks: 2 },
    ],
  };
  const output = createContrarian(scifi1.parameters, { mix: 44, depart: 'mixed' })(input);
  const answer = JSON.parse(JSON.stringify(output, (_, value) => value ?? undefined));
  const { x, energyReserve } = answer.steps[2].ticks[1].units.bram;
  expect([x > 5.61, energyReserve]).toEqual([true, expect.closeTo(50.5)]);
  const lenient = referee(scifi1, VARIANT_FEATURES, {});
  expect(lenient.judge(input, answer).violations).toEqual([]);
});

describe.each(Object.entries(departures))('an engine that departs from %s', (id, ways) => {
  const lenient = referee(scifi1, features, { ...declared, except: [id] });
  const touching = inputs.filter(({ exercised }) => exercised.has(id));

  test.each(ways)('as in %s fails, unless it excepts that ruling', (way) => {
    const engine = createContrarian(
      { ...scifi1.parameters, ...declared },
      { depart: { [id]: way } },
    );
    let failed = 0;
    for (const { input } of touching) {
      const answer = copyOf(engine(input));
      if (strict.judge(input, answer).violations.length === 0) continue;
      expect(lenient.judge(input, answer).violations, JSON.stringify(input)).toEqual([]);
      if (++failed === 3) break;
    }
    expect(failed).toBeGreaterThan(0);
  });
});
