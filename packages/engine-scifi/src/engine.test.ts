import { type Input, parameters1 } from '@rulewright/spec-scifi/messages';
import { expect, test } from 'vitest';
import { createArena, createEngine } from './index.js';
import { bodyOf, send, unit, world } from './scene.fixture.js';

const input: Input = {
  world: world([unit('a1', 5, 5), unit('b1', 8, 5)]),
  steps: [
    send('a1', { type: 'project', directionDegrees: 90 }, { type: 'move', directionDegrees: 0 }),
    { op: 'wait', ticks: 30 },
  ],
};

test('a run leaves its input alone, repeats exactly, and is plain JSON', () => {
  const before = structuredClone(input);
  const engine = createEngine(parameters1);
  expect(JSON.parse(JSON.stringify(engine(input)))).toStrictEqual(engine(input));
  expect(input).toStrictEqual(before);
});

test('a replaced step takes effect', () => {
  const { steps } = createEngine(parameters1, { steps: { shotDamage: () => 1 } })(input);
  expect(steps.map((step) => bodyOf(step, 'b1').energyReserve)).toEqual([50, 49]);
});

test('any text can be an id', () => {
  const { frames = {} } = createArena(world([unit('__proto__', 5, 5)]), parameters1).tick();
  expect(Object.keys(frames)).toEqual(['__proto__']);
});

test('a wait must be a whole number of ticks', () => {
  expect(() => createArena(input.world, parameters1).wait(Infinity)).toThrow(RangeError);
});
