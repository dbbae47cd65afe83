import { parameters1, type Character, type Mob } from '@rulewright/spec-party/messages';
import { expect, it } from 'vitest';
import { createEngine } from '../engine.js';
import { act, hero, mob, start } from '../scene.fixture.js';

function ratsTurn(heroes: Character[], mobs: Mob[], diagonalCost = 1) {
  const { logs } = createEngine({ ...parameters1, diagonalCost })({
    start: start(heroes, mobs, { initiative: { rat: 20 } }),
    steps: [],
  }).start;
  return {
    end: logs.find((log) => log.actionType === 'MOVE')?.positionTo,
    victim: logs.find((log) => log.actionType === 'MELEE_ATTACK')?.targetId,
  };
}

it('attacks the weaker of two neighbours without a move', () => {
  const heroes = [hero('a', 1, 0), hero('b', 1, 1, { hp: 4 })];
  expect(ratsTurn(heroes, [mob('rat', 0, 0)])).toEqual({ victim: 'b' });
});

it('goes round a wall, which takes four steps where three would cross it', () => {
  const wall = [-1, 0, 1, 2].map((y) => mob(`wall${y}`, 1, y));
  const victimWith = (movementPerTurn: number) =>
    ratsTurn([hero('a', 4, 0)], [mob('rat', 0, 0, { movementPerTurn }), ...wall]).victim;
  expect([victimWith(3), victimWith(4)]).toEqual([undefined, 'a']);
});

it.each([1, 1.25, 1.4, 2])('arrives exactly when it can pay, with diagonals at %d', (cost) => {
  for (let x = 2; x <= 9; x++) {
    for (let y = 1; y <= x; y++) {
      const { end, victim } = ratsTurn([hero('a', -x, y)], [mob('rat', 0, 0)], cost);
      expect(victim === 'a').toBe(x - y + (y - 1) * cost <= 6);
      expect(Math.hypot((end?.x ?? 0) + x, (end?.y ?? 0) - y)).toBeLessThan(Math.hypot(x, y));
    }
  }
});

it('heads for a very distant hero, and reaches it with movement enough', () => {
  expect(ratsTurn([hero('a', 1e15, 0)], [mob('rat', 0, 0)])).toEqual({ end: { x: 6, y: 0 } });
  const runner = mob('rat', 0, 0, { movementPerTurn: 2e9 });
  expect(ratsTurn([hero('a', 1e9, 3e8)], [runner, mob('post', 7, 7)], 1.4).victim).toBe('a');
});

it('gives up on a hero that is walled in', () => {
  const ring = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => mob(`${x},${y}`, x, y)));
  const runner = mob('rat', 50, 0, { movementPerTurn: 1e9 });
  expect(ratsTurn([hero('a', 0, 0)], [runner, ...ring.toSpliced(4, 1)])).toEqual({
    end: { x: 2, y: 0 },
  });
});

it('shoots in a fallback when it cannot close in', () => {
  const equipment = { rangedWeapon: { name: 'Bow', damage: '1d6' } };
  const { steps } = createEngine(parameters1)({
    start: start([hero('a', 0, 0, { equipment, movementPerTurn: 2 })], [mob('rat', 6, 0)]),
    steps: [act('a', 'AUTO_ACTION')],
  });
  const fallback = steps[0]?.logs.filter((log) => log.autoResolved);
  expect(fallback?.map((log) => log.actionType)).toEqual(['RANGED_ATTACK', 'TIMEOUT_END']);
});
