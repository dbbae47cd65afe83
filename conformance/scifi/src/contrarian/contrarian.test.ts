import {
  type Action,
  type Input,
  type Step,
  type Unit,
  parameters1,
} from '@rulewright/spec-scifi/messages';
import { describe, expect, it } from 'vitest';
import { createContrarian, otherParameters } from './index.js';

const unit = (id: string, x: number, energyReserve = 50): Unit => ({
  id,
  team: id,
  x,
  y: 8,
  energyReserve,
  upperBodyFacingDegrees: 90,
  lowerBodyFacingDegrees: 90,
});
const send = (playerId: string, action: Omit<Action, 'id'>): Step => ({
  op: 'tick',
  commands: [{ playerId, actions: [{ id: action.type, directionFrame: 'world', ...action }] }],
});
const wait = (ticks: number): Step => ({ op: 'wait', ticks });
/** The arena's diagonal is 20 m. */
const script = (units: Unit[], ...steps: Step[]): Input => ({
  world: { widthMeters: 12, heightMeters: 16, units },
  steps,
});

describe.each([undefined, ...Array(24).keys()])('the contrarian with mix %s', (mix) => {
  const last = (input: Input) =>
    createContrarian(parameters1, { mix })(input).steps.at(-1)?.ticks.at(-1)?.units;

  it('siphons less with distance', () => {
    const siphon = send('a', { type: 'siphon', targetPlayerId: 'b', energyAmount: 8 });
    expect(last(script([unit('a', 2), unit('b', 7)], siphon))).toMatchObject({
      a: { energyReserve: 56 },
      b: { energyReserve: 44 },
    });
  });

  it('takes damage off the shield first', () => {
    const defend = send('b', { type: 'defend', energyAmount: 4 });
    const shot = send('a', { type: 'project', directionDegrees: 90, energyAmount: 10 });
    expect(last(script([unit('a', 2), unit('b', 5)], defend, shot, wait(15)))).toMatchObject({
      a: { energyReserve: 40 },
      b: { energyReserve: 50 - 4 - 6 },
    });
  });

  it('blasts a still enemy within 6 seconds', () => {
    const drone = send('a', { type: 'deploy-drone', directionDegrees: 270 });
    expect(last(script([unit('a', 2), unit('b', 7)], drone, wait(179)))).toMatchObject({
      a: { energyReserve: 25 },
      b: { energyReserve: 30 },
    });
  });

  it.each([{}, ...otherParameters])('keeps pushing at an edge, and pays (%#)', (declared) => {
    const rules = { ...parameters1, ...declared };
    const push = send('a', { type: 'move', directionDegrees: 270, speedMetersPerSecond: 0.5 });
    const input = script(
      [{ ...unit('a', 0.5), lowerBodyFacingDegrees: 270 }],
      push,
      wait(35),
      push,
      wait(29),
      push,
    );
    const { steps } = createContrarian(rules, { mix })(input);
    const [before = 0, after = 0] = [2, 4].map((i) => steps[i]?.ticks[0]?.units.a?.energyReserve);
    const share = (before - after) / 30 / rules.motorEnergyCost;
    expect(share).toBeGreaterThanOrEqual(0.8);
    expect(share).toBeLessThan(1.001);
    expect(steps[4]?.frames?.a?.actionResults?.[0]?.actuatorFeedback).toEqual({ blocked: true });
  });
});

it('takes a named reading whatever the mix', () => {
  const input = script([unit('a', 2, 5)], send('a', { type: 'defend', energyAmount: 5 }));
  const outcomes = (['rejected', 'paid'] as const).map((exactCost) => {
    const run = createContrarian(parameters1, { take: { exactCost, deadFrames: true }, mix: 1 });
    return run(input).steps[0]?.frames?.a?.actionResults?.[0]?.outcome;
  });
  expect(outcomes).toEqual(['out-of-energy', 'shielded']);
});
