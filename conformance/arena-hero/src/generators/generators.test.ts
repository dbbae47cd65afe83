import { referee } from '@rulewright/kit';
import { applicable, overlay } from '@rulewright/spec';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { describe, expect, test } from 'vitest';
import { createContrarian } from '../contrarian/index.js';
import { arenaHeroSuite } from '../index.js';
import { ordersIn } from './scenes/inputs.js';
import { isValid } from './scenes/validity.js';
import { SIDELINES } from './shrinking/idle-beacon.js';
import { simplify } from './shrinking/simplify.js';
import fc from 'fast-check';

const ALL = 'combat movement migration beacon economy respawn refill plans events views'.split(' ');
const NEEDS = { migration: 'movement', refill: 'economy' };

describe.each([arenaHero01, arenaHero014])('$id', (edition) => {
  const { generators, laws, determinism } = arenaHeroSuite(edition);
  const claims = fc
    .tuple(
      fc.oneof(fc.subarray(ALL, { minLength: 1 }), fc.constant(ALL)),
      fc.constantFrom(undefined, [0, 63], [-63, 0], [-500, 7]),
    )
    .map(([features, bounds]) =>
      referee(
        edition,
        features.flatMap((one) => [one, NEEDS[one] ?? one]),
        { bounds },
      ),
    );
  const cases = claims.chain((judge) =>
    fc
      .constantFrom(...applicable([...generators, ...laws, determinism], judge))
      .chain((source) => fc.tuple(fc.constant(judge), source.inputs(judge))),
  );

  test('every generated input is valid under any claims, and plain JSON', () => {
    const property = fc.property(cases, ([judge, input]) => {
      // That engine was written apart from the suite, and throws on what the rules cannot reach.
      const strict = createContrarian(edition.parameters, {
        take: {},
        bounds: judge.declared.bounds,
      });
      expect(() => strict(input)).not.toThrow();
      expect(isValid(input, judge)).toBe(true);
      expect(JSON.parse(JSON.stringify(input))).toEqual(input);
    });
    fc.assert(property, { seed: 1, numRuns: 3000, endOnFailure: true });
  });

  test('shrinking comes to an end, at an empty world when nothing holds it back', () => {
    const property = fc.property(cases, ([judge, input]) => {
      let current = input;
      for (let steps = 0; steps < 200; steps++) {
        const [next] = simplify(current, judge);
        if (!next) break;
        current = next;
      }
      expect(current).toEqual({
        world: {
          tick: 1,
          obstacles: [],
          resources: [],
          piles: [],
          beacon: { position: expect.toBeOneOf(SIDELINES) },
          players: [],
          objects: [],
        },
        plans: [],
      });
    });
    fc.assert(property, { seed: 2, numRuns: 100, endOnFailure: true });
  });
});

test("generators follow an overlay's numbers: a range of 5 is tried at 5 and at 6", () => {
  const edition = overlay(arenaHero01, {
    id: 'long@1',
    summary: 'Longer shots',
    parameters: { shotRange: 5 },
  });
  const shots = arenaHeroSuite(edition).generators.find(({ id }) => id === 'flawed-shot');
  const lengths = fc
    .sample(shots.inputs(referee(edition, ['combat'], {})), { seed: 3, numRuns: 200 })
    .flatMap((input) =>
      ordersIn(input).flatMap(({ actor, action: { expected_cell: aim } }) => {
        const [x, y] = input.world.objects.find(({ id }) => id === actor).position;
        return aim ? [Math.abs(aim[0] - x) + Math.abs(aim[1] - y)] : [];
      }),
    );
  expect(lengths).toEqual(expect.arrayContaining([5, 6]));
});
