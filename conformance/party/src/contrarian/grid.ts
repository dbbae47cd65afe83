import type { Cell, CombatEntity, Range } from '@rulewright/spec-party/messages';
import { isHero, isKnocked, stands, type Encounter, type Rules } from './encounter.js';

/** Absorbs the rounding of fractional diagonal costs. */
export const SLACK = 1e-9;

export const keyOf = ({ x, y }: Cell): string => `${x},${y}`;
export const beeline = (a: Cell, b: Cell): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const kingSteps = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
export const distance = (rules: Rules, a: Cell, b: Cell): number =>
  rules.own('target.distance') ? kingSteps(a, b) : beeline(a, b);

export function within(rules: Rules, a: Cell, b: Cell, range: Range | number): boolean {
  const { closeRange: Close, nearRange: Near, farRange: Far } = rules.parameters;
  return distance(rules, a, b) <= (typeof range === 'number' ? range : { Close, Near, Far }[range]);
}

/** The movement that the shortest way between two cells costs. */
export function travelCost(rules: Rules, a: Cell, b: Cell): number {
  const diagonals = Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const own = rules.take.ownDiagonals === 'by-length' ? Math.SQRT2 : 2;
  const price = Math.max(rules.parameters.diagonalCost, rules.own('move.diagonal') ? own : 1);
  return kingSteps(a, b) - diagonals + diagonals * price;
}

/** Everyone who holds a cell. */
export const holders = (game: Encounter): CombatEntity[] =>
  game.entities.filter(
    (one) =>
      stands(one) ||
      (isKnocked(one) ? !game.own('occupancy.bodies') : game.own('occupancy.disabled')),
  );

export const mayStop = (others: CombatEntity[], mover: CombatEntity, cell: Cell): boolean =>
  others.every(
    (one) => one === mover || kingSteps(one.position, cell) > 0 || (isHero(one) && isHero(mover)),
  );

export function occupiedCells(game: Encounter): Record<string, string[]> {
  const cells: Record<string, string[]> = {};
  for (const one of holders(game)) (cells[keyOf(one.position)] ??= []).push(one.id);
  return cells;
}
