import { parameters1, type StepResult } from '@rulewright/spec-scifi/messages';
import { expect, test } from 'vitest';
import { createArena } from '../index.js';
import { bodyOf, frameOf, outcomes, send, unit, world } from '../scene.fixture.js';

const fire = { type: 'project', directionDegrees: 90, energyAmount: 10 };
const hitsOf = (result: StepResult) => result.ticks.flatMap(({ hits = [] }) => hits);

test('a fast shot strikes the first unit, a teammate too, and the shield takes its part', () => {
  const units = [unit('a1', 5, 5), unit('b1', 7.5, 5), unit('a2', 6.5, 5)];
  const arena = createArena(world(units), { ...parameters1, projectileSpeedMetersPerSecond: 100 });
  arena.tick(send('a2', { type: 'defend', energyAmount: 4 }));
  const result = arena.tick(send('a1', fire));
  expect(hitsOf(result)).toEqual([{ actionId: 'project', targetId: 'a2' }]);
  expect(bodyOf(result, 'a2').energyReserve).toBe(50 - 4 - 6);
});

test('a wide shot reaches neither through a thin wall nor backwards', () => {
  const units = [unit('a1', 5, 5), unit('b1', 6.12, 5), unit('b2', 4.8, 5)];
  const walls = [{ x: 6, y: 0, width: 0.02, height: 10 }];
  const parameters = { ...parameters1, bodyRadiusMeters: 0.1, projectileRadiusMeters: 0.3 };
  const arena = createArena(world(units, { walls }), parameters);
  expect([arena.tick(send('a1', fire)), arena.wait(30)].flatMap(hitsOf)).toEqual([]);
});

test('a raised shot passes over a unit', () => {
  const arena = createArena(world([unit('a1', 5, 5), unit('b1', 8, 5)]), parameters1);
  arena.tick(send('a1', { ...fire, elevationDegrees: 45 }));
  expect(hitsOf(arena.wait(60))).toEqual([]);
});

test('the shot that overheats still fires, and locks for two seconds', () => {
  const arena = createArena(world([unit('a1', 5, 5)]), {
    ...parameters1,
    projectCooldownSeconds: 0,
  });
  const shot = { ...fire, directionDegrees: 180, energyAmount: 1 };
  const burst = send('a1', { ...shot, directionDegrees: 181 }, shot, shot, shot, shot, shot);
  expect(outcomes(arena.tick(burst))).toEqual([
    'outside-torso-direction',
    ...Array(4).fill('spawned'),
    'on-cooldown',
  ]);
  arena.wait(58);
  expect(outcomes(arena.tick(send('a1', shot)))).toEqual(['on-cooldown']);
  expect(outcomes(arena.tick(send('a1', shot)))).toEqual(['spawned']);
});

test('a drone locks on to the enemy, and its blast spares no teammate', () => {
  const arena = createArena(
    world([unit('a1', 5, 5), unit('a2', 9, 5), unit('b1', 10, 5)]),
    parameters1,
  );
  const launch = arena.tick(send('a1', { type: 'deploy-drone', directionDegrees: 0 }));
  expect(frameOf(launch, 'a1').actionResults?.[0]?.droneTargetId).toBe('b1');
  const result = arena.wait(180);
  expect(hitsOf(result)).toHaveLength(1);
  expect(['a1', 'a2', 'b1'].map((id) => bodyOf(result, id).energyReserve)).toEqual([25, 30, 30]);
});

test('a drone with no enemy in sight scouts, and stays known to its owner', () => {
  const arena = createArena(world([unit('a1', 20, 15)]), parameters1);
  arena.tick(send('a1', { type: 'deploy-drone', directionDegrees: 270 }));
  arena.wait(28);
  const result = arena.tick();
  expect(result.drones?.[0]?.x).toBeCloseTo(15);
  expect(frameOf(result, 'a1').visibleDrones).toEqual([result.drones?.[0]?.id]);
  arena.wait(60);
  expect(arena.tick().drones?.[0]?.y).not.toBeCloseTo(15);
});
