import { referee } from '@rulewright/judge';
import { copyOf, overlay } from '@rulewright/spec';
import { expect, test } from 'vitest';
import { exactly, rules, scifi1 } from '../index.js';

const FULL_RATE = scifi1.parameters.motorEnergyCost;
const refereeOf = (edition) => referee(edition, ['frames', 'movement'], {});
const judge = refereeOf(scifi1);

const facings = { upperBodyFacingDegrees: 90, lowerBodyFacingDegrees: 90 };
const ada = { id: 'ada', team: 'red', x: 3, y: 8, energyReserve: 50, ...facings };
const move = { directionDegrees: 90, directionFrame: 'world', speedMetersPerSecond: 1 };
const input = {
  world: { widthMeters: 12, heightMeters: 16, units: [ada] },
  steps: [
    { op: 'tick', commands: [{ playerId: 'ada', actions: [{ id: 'a1', type: 'move', ...move }] }] },
    { op: 'wait', ticks: 150 },
  ],
};

/** Judges a right answer in which the motor also costs a share of the full rate in one tick at rest. */
function chargedWith(ticksAtRest, share) {
  const answer = copyOf(judge.forward(input).output);
  const path = answer.steps[1].ticks.map(({ units }) => units.ada);
  const stop = path.findIndex(({ x }) => x === path.at(-1).x);
  for (const body of path.slice(stop + ticksAtRest)) body.energyReserve -= share * FULL_RATE;
  return judge.judge(input, answer).violations.map(({ id }) => id);
}

test('a motor may cost a tenth of the full rate for 60 ticks at rest, and no more', () => {
  expect(chargedWith(60, 0.1)).toEqual([]);
  expect(chargedWith(60, 0.11)).toEqual(['motor.resting']);
  expect(chargedWith(61, 0.1)).toEqual(['energy.conservation']);
});

test('a proposal that replaces a bound changes the output, and what the judge takes', () => {
  const idling = { ...rules.restingCost, rule: () => exactly(FULL_RATE) };
  const changes = { id: 'scifi@1+idling', summary: '', clauses: { replace: [idling] } };
  const proposed = refereeOf(overlay(scifi1, changes));
  const { output } = proposed.forward(input);
  const [before, last] = output.steps[1].ticks.slice(-2).map(({ units }) => units.ada);
  expect(before.energyReserve - last.energyReserve).toBeCloseTo(FULL_RATE, 9);
  expect(proposed.judge(input, output).violations).toEqual([]);
  expect(judge.judge(input, output).violations).toMatchObject([{ id: 'motor.resting' }]);
});
