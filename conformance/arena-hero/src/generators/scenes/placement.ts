import type { Dice, Referee } from '@rulewright/spec';
import type { Arena, Cell, Input } from '@rulewright/spec-arena-hero';
import {
  CHUNK_SIZE,
  distance,
  neighbour,
  offset,
  sameCell,
  shifted,
} from '@rulewright/spec-arena-hero/toolkit';
import { cellsIn, cornersOf, isCell, isDirection, mapCells, ordersIn } from './inputs.js';
import { limits } from './validity.js';

/** The coordinates at which narrow integers, floats and packed keys overflow. */
const EDGES = [7, 8, 15, 16, 24, 31, 32, 40, 52, 53].map((bits) => 2 ** bits);

/** The widths with which engines fold two coordinates into one number. */
const FOLDS = [31, 64, 100, 256, 1000, 1024, 10_000, 2 ** 16, 100_000, 1_000_000, 2 ** 20, 2 ** 32];

function somewhere(dice: Dice): number {
  const sign = dice.pick([1, -1]);
  const kind = dice.between(0, 9);
  if (kind < 3) return dice.between(-4, 4);
  if (kind < 5) return dice.between(-40, 40);
  if (kind < 7) return sign * CHUNK_SIZE * dice.between(1, 10) + dice.between(-2, 2);
  return sign * dice.pick(EDGES) + dice.between(-3, 3);
}

/** Moves an input, in place, to somewhere in the engine's world: often across an edge of some kind. */
export function place(input: Input, dice: Dice, referee: Referee<Arena>): Input {
  const [min, max] = limits(referee);
  const [low, high] = cornersOf([...cellsIn(input), input.world.beacon.position]);
  const corner = ([0, 1] as const).map((axis) => {
    const span = high[axis] - low[axis];
    return Math.max(min, Math.min(max - span, somewhere(dice) - Math.floor(span / 2)));
  }) as Cell;
  return mapCells(input, ([x, y]) => shifted(corner, [x - low[0], y - low[1]]));
}

/**
 * Sends what an action aims at far away, to a cell that has the same key if an engine packs cells carelessly.
 * Shots may follow it there.
 */
export function aliasTarget(input: Input, dice: Dice): void {
  const { objects, obstacles, resources } = input.world;
  const orders = ordersIn(input);
  const passive = objects.filter(
    ({ id }) => !orders.some(({ actor, action }) => actor === id && action.type !== 'WAIT'),
  );
  const near = (cell: Cell): boolean =>
    objects.some((one) => !passive.includes(one) && distance(one.position, cell) <= 3);
  const cells = [...passive.map(({ position }) => position), ...obstacles, ...resources];
  const aims = orders.flatMap(({ actor, action: { direction, expected_cell } }) => {
    const { position } = objects.find(({ id }) => id === actor) ?? {};
    const aim = position && isDirection(direction) ? neighbour(position, direction) : expected_cell;
    return isCell(aim) ? [aim] : [];
  });
  const aimedAt = (cell: Cell): boolean => aims.some((aim) => sameCell(aim, cell));
  const chosen =
    dice.pickAny(cells.filter(dice.chance(0.7) ? aimedAt : near)) ??
    dice.pickAny(cells.filter(near)) ??
    dice.pickAny(cells);
  if (!chosen) return;

  const sign = dice.pick([1, -1]);
  const wrap = dice.pick([2 ** 8, 2 ** 16, 2 ** 16, 2 ** 32, 2 ** 32]) * sign;
  const fold = dice.pick(FOLDS) * sign;
  let from = chosen;
  let to = shifted(
    from,
    dice.pick<Cell>([
      [wrap, 0],
      [0, wrap],
      [wrap, 0],
      [0, wrap],
      [1, -fold],
      [-fold, 1],
    ]),
  );
  if (dice.chance(0.25)) {
    // The digits of [1, 12] are those of [11, 2].
    const [a, b, c] = [dice.between(1, 5), dice.between(2, 5), dice.between(4, 9)];
    [from, to] = [
      [a, b * 10 + c],
      [a * 10 + b, c],
    ];
    mapCells(input, (cell) => shifted(from, offset(chosen, cell)));
  }
  if (cellsIn(input).some((cell) => sameCell(cell, to))) return;
  const shots = orders.map(({ action }) => ({ action, aim: action.expected_cell }));
  mapCells(input, (cell) => (sameCell(cell, from) ? to : cell));
  if (dice.chance(0.6)) for (const { action, aim } of shots) if (aim) action.expected_cell = aim;
}
