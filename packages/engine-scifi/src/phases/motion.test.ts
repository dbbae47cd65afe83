import { parameters1, type WorldObject } from '@rulewright/spec-scifi/messages';
import { expect, test } from 'vitest';
import { createArena } from '../index.js';
import { bodyOf, frameOf, send, unit, world } from '../scene.fixture.js';

const east = { type: 'move', directionDegrees: 90, speedMetersPerSecond: 2 };
const grab = { type: 'grab', targetId: 'crate' };

function crate(massKg: number, radiusMeters = 0.3): WorldObject {
  return { id: 'crate', kind: 'crate', x: 4.6 - radiusMeters, y: 5, radiusMeters, massKg };
}

test('a move pays for ten ticks of starting and ten of braking', () => {
  const arena = createArena(world([unit('a1', 5, 5)]), parameters1);
  arena.tick(send('a1', east));
  const body = bodyOf(arena.wait(120), 'a1');
  expect(body.x).toBeCloseTo(5 + 2 * 2, 6);
  expect(body.energyReserve).toBeCloseTo(50 - 20 * 0.06, 6);
});

test('even a slow push at a wall pays the full rate, and is reported', () => {
  const walls = [{ x: 5.3, y: 0, width: 1, height: 10 }];
  const parameters = { ...parameters1, accelerationMps2: 30 };
  const arena = createArena(world([unit('a1', 5, 5)], { walls }), parameters);
  const push = send('a1', { ...east, speedMetersPerSecond: 0.5 });
  arena.tick(push);
  const result = arena.tick(push);
  expect(bodyOf(result, 'a1').energyReserve).toBeCloseTo(50 - 2 * 0.06, 6);
  expect(frameOf(result, 'a1').actionResults?.[0]?.actuatorFeedback).toEqual({ blocked: true });
});

test('a small fast unit slides along thin walls and over their seam', () => {
  const walls = [0, 8].map((y) => ({ x: 7, y, width: 0.01, height: 8 }));
  const limits = { bodyRadiusMeters: 0.1, maxSpeedMetersPerSecond: 6, accelerationMps2: 30 };
  const arena = createArena(world([unit('a1', 5, 5)], { walls }), { ...parameters1, ...limits });
  arena.tick(send('a1', { type: 'move', directionDegrees: 135, speedMetersPerSecond: 6 }));
  const body = bodyOf(arena.wait(59), 'a1');
  expect(body.x).toBeCloseTo(6.9, 6);
  expect(body.y).toBeGreaterThan(12);
});

test('a unit stops at another without moving it', () => {
  const arena = createArena(world([unit('a1', 5, 5), unit('b1', 7, 5)]), parameters1);
  arena.tick(send('a1', east));
  const result = arena.wait(40);
  expect(bodyOf(result, 'a1').x).toBeCloseTo(6.4, 6);
  expect(bodyOf(result, 'b1')).toMatchObject({ x: 7, y: 5, energyReserve: 50 });
});

test.each([0, 0.06])('heavier cargo is slower and never cheaper, at a tow rate of %d', (rate) => {
  const haul = (massKg: number) => {
    const scene = world([unit('a1', 5, 5)], { objects: [crate(massKg)] });
    const arena = createArena(scene, { ...parameters1, towMaxEnergyPerTick: rate });
    arena.tick(send('a1', grab, east));
    const result = arena.wait(90);
    expect(result.ticks.at(-1)?.objects?.crate?.x).toBeCloseTo(bodyOf(result, 'a1').x - 0.7);
    return bodyOf(result, 'a1');
  };
  expect(haul(200).x).toBeLessThan(haul(10).x);
  expect(haul(200).energyReserve).toBeLessThan(haul(10).energyReserve + 1e-9);
});

test('the tether snaps when cargo sticks in a doorway', () => {
  const walls = [0, 5.35].map((y) => ({ x: 5, y, width: 0.5, height: 4.65 }));
  const scene = world([unit('a1', 5, 5)], { walls, objects: [crate(1, 0.6)] });
  const arena = createArena(scene, parameters1);
  expect(arena.tick(send('a1', grab, east)).towing).toEqual({ a1: 'crate' });
  arena.wait(60);
  expect(arena.tick().towing).toEqual({});
});
