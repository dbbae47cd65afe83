import type { Dice, Referee } from '@rulewright/spec';
import type { Arena, Cell, Input } from '@rulewright/spec-arena-hero';
import { CHUNK_SIZE, sameCell, shifted } from '@rulewright/spec-arena-hero/toolkit';
import { cellsIn, cornersOf, mapCells, ordersIn } from './inputs.js';
import { limits } from './validity.js';

/** Where narrow integers, floats and packed keys give way. */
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
 * Sends what is on one cell far away, to a cell that a careless key would take for the same.
 * Shots may follow it there.
 */
export function displace(input: Input, dice: Dice): void {
  const { world } = input;
  const from = dice.pickAny([
    ...world.objects.map(({ position }) => position),
    ...world.obstacles,
    ...world.resources,
  ]);
  if (!from) return;
  const fold = dice.pick(FOLDS) * dice.pick([1, -1]);
  const wrap = dice.pick([2 ** 8, 2 ** 16, 2 ** 32]) * dice.pick([1, -1]);
  const aliases: Cell[] = [
    [wrap, 0],
    [0, wrap],
    [1, -fold],
    [-fold, 1],
  ];
  const to = dice.pick([
    ...aliases.map((by) => shifted(from, by)),
    resplit(from),
    [-from[0] + 0, from[1]] as Cell,
  ]);
  if (cellsIn(input).some((cell) => sameCell(cell, to))) return;
  const shots = ordersIn(input).map(({ action }) => ({ action, aim: action.expected_cell }));
  mapCells(input, (cell) => (sameCell(cell, from) ? to : cell));
  if (dice.chance(0.6)) for (const { action, aim } of shots) if (aim) action.expected_cell = aim;
}

/** `[1, 12]` and `[11, 2]` have the same digits. */
function resplit([x, y]: Cell): Cell {
  if (y >= 10 && y < 100) return [Number(`${x}${Math.floor(y / 10)}`), y % 10];
  return y >= 0 && Math.abs(x) >= 10
    ? [Math.trunc(x / 10), Number(`${Math.abs(x) % 10}${y}`)]
    : [y, x];
}
