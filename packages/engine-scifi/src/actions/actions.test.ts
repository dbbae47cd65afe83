import { parameters1 } from '@rulewright/spec-scifi/messages';
import { expect, test } from 'vitest';
import { createArena } from '../index.js';
import { bodyOf, frameOf, outcomes, send, unit, world } from '../scene.fixture.js';

test('a rejected action is free and does not stop the later ones', () => {
  const result = createArena(world([unit('a1', 5, 5)]), parameters1).tick(
    send(
      'a1',
      { type: 'toString' },
      { type: 'aim' },
      { type: 'defend', energyAmount: -1 },
      { type: 'defend', energyAmount: 50 },
      { type: 'aim', directionDegrees: 300, directionFrame: 'body' },
    ),
  );
  const { self, actionResults = [] } = frameOf(result, 'a1');
  expect(actionResults.map(({ success }) => success)).toEqual([false, false, false, false, true]);
  expect(self).toMatchObject({
    energyReserve: 50,
    upperBodyFacingDegrees: 30,
    lowerBodyFacingDegrees: 90,
  });
});

test('a paused unit can only withdraw, and then gets one last frame', () => {
  const arena = createArena(world([unit('a1', 5, 5)]), parameters1);
  const result = arena.tick({
    ...send('a1', { type: 'defend' }, { type: 'withdraw' }),
    paused: true,
  });
  expect(outcomes(result)).toEqual(['actions-paused', 'withdrawn']);
  expect(frameOf(result, 'a1').arena.allowedActions).toEqual(['withdraw']);
  expect(bodyOf(result, 'a1')).toMatchObject({ energyReserve: 0, eliminated: true });
  expect(arena.tick(send('a1', { type: 'defend' })).frames).toEqual({});
});

test('a scan is paid up front, and shows an enemy behind for its duration', () => {
  const units = [unit('a1', 20, 15), unit('b1', 15, 15)];
  const arena = createArena(world(units, { actionDebug: true }), parameters1);
  const result = arena.tick(send('a1', { type: 'scan', rangeMeters: 99 }));
  expect(frameOf(result, 'a1')).toMatchObject({
    visiblePlayers: ['b1'],
    events: ['Execute scan: cost 10.00e, reserve 40.00.'],
    self: { visionExpiresAtMs: 1000, lastActionDebug: { breakdown: [{ cost: 10 }] } },
  });
  expect(frameOf(result, 'b1').wasScanned).toBe(true);
  arena.wait(28);
  expect(frameOf(arena.tick(), 'a1').visiblePlayers).toEqual(['b1']);
  expect(frameOf(arena.tick(), 'a1').visiblePlayers).toBeUndefined();
});

test('a siphon fades with distance, needs a clear line and cools down', () => {
  const units = [unit('a1', 5, 5), unit('a2', 2, 2), unit('b1', 15, 5), unit('b2', 5, 15)];
  const walls = [{ x: 4, y: 9, width: 2, height: 1 }];
  const parameters = { ...parameters1, siphonEfficiency: 0.5, siphonFee: 1 };
  const siphons = ['a1', 'a2', 'b2', 'b1', 'b1'].map((targetPlayerId) => ({
    type: 'siphon',
    targetPlayerId,
    energyAmount: 10,
  }));
  const result = createArena(world(units, { walls }), parameters).tick(send('a1', ...siphons));
  expect(outcomes(result)).toEqual([
    'invalid-target',
    'friendly-fire',
    'blocked',
    'siphoned',
    'on-cooldown',
  ]);
  expect(bodyOf(result, 'b1').energyReserve).toBeCloseTo(50 - 8);
  expect(bodyOf(result, 'a1').energyReserve).toBeCloseTo(50 + 4 - 1);
});

test('a transfer stops at the headroom of the teammate', () => {
  const units = [unit('a1', 5, 5), unit('a2', 5.8, 5, { energyReserve: 95 })];
  const give = { type: 'transfer-energy', targetId: 'a2' };
  const result = createArena(world(units), parameters1).tick(send('a1', give, give));
  expect(outcomes(result)).toEqual(['transferred', 'no-energy']);
  expect(bodyOf(result, 'a1').energyReserve).toBe(45);
});

test('a hacker overhears the team of the corpse until it walks away', () => {
  const corpse = unit('b3', 5.7, 5, { energyReserve: 0 });
  const units = [unit('a1', 5, 5), unit('b1', 20, 5), unit('b2', 25, 5), corpse];
  const arena = createArena(world(units), parameters1);
  expect(arena.tick(send('a1', { type: 'hack', targetId: 'b3' })).hacking).toEqual({ a1: 'b3' });
  const result = arena.tick(send('b1', { type: 'signal', kind: 'go' }));
  const heard = [{ fromPlayerId: 'b1', kind: 'go' }];
  expect(frameOf(result, 'a1').interceptedSignals).toEqual(heard);
  expect(frameOf(result, 'b2').signals).toEqual(heard);
  expect(frameOf(result, 'b1').signals).toBeUndefined();
  arena.tick(send('a1', { type: 'move', directionDegrees: 270 }));
  arena.wait(30);
  expect(arena.tick().hacking).toEqual({});
});

test('a living teammate must consent to a tow', () => {
  const arena = createArena(world([unit('a1', 5, 5), unit('a2', 5.7, 5)]), parameters1);
  const grab = send('a1', { type: 'grab', targetId: 'a2' });
  const script = [grab, send('a2', { type: 'allow-tow' }), grab, grab];
  expect(script.flatMap((step) => outcomes(arena.tick(step)))).toEqual([
    'consent-required',
    'consent-enabled',
    'grabbed',
    'released',
  ]);
});

test('a zone adds to regeneration, and neither revives a corpse', () => {
  const units = [unit('a1', 5, 5), unit('a2', 6, 5, { energyReserve: 0 }), unit('a3', 9, 5)];
  const rest = { zones: [{ x: 5, y: 5, radiusMeters: 2 }], energyRegenPerSecond: 1 };
  const result = createArena(world(units, rest), parameters1).wait(30);
  expect(bodyOf(result, 'a1').energyReserve).toBeCloseTo(56);
  expect(bodyOf(result, 'a2').energyReserve).toBe(0);
  expect(bodyOf(result, 'a3').energyReserve).toBeCloseTo(51);
});
