import type { Cell, CombatEntity } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import { cellKey, isCell, MOVEMENT_TOLERANCE } from '../state/cells.js';

/** Where a walk ends, and the movement that it takes. */
export interface Route {
  end: Cell;
  cost: number;
}

interface Candidate extends Route {
  /** The cost so far, and the least that the rest could cost. */
  estimate: number;
  distance: number;
}

/** Bounds the search round a goal that is walled in. It exceeds all cells within 12 steps. */
const SEARCH_LIMIT = 1000;

/** Prefers progress among equally cheap routes, by more than rounding can undo. */
const HASTE = 1 + 1e-6;

const DIRECTIONS: Cell[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

/**
 * A cheapest route to a cell Close to the goal, or else a route that ends nearer, or else one that
 * stays put. It is an A* search that crosses open ground in whole strides, so its cost depends on
 * the obstacles and not on the distance.
 */
export function findRoute(battle: Battle, mover: CombatEntity, goal: Cell): Route {
  const { steps } = battle;
  const budget = mover.turnResources.moveRemaining + MOVEMENT_TOLERANCE;
  const blocked = steps.blockedCells(battle, mover, mover.position, budget);
  const rate = ({ end, cost }: Route): Candidate => ({
    end,
    cost,
    estimate: cost + HASTE * openGroundCost(battle, gapTo(battle, end, goal)),
    distance: steps.distance(battle, end, goal),
  });

  let nearest = rate({ end: mover.position, cost: 0 });
  const open = new Map([[cellKey(nearest.end), nearest]]);
  const closed = new Set<string>();
  while (open.size > 0 && closed.size < SEARCH_LIMIT) {
    const current = [...open.values()].reduce((best, one) => (isBetter(one, best) ? one : best));
    if (steps.isInRange(battle, current.end, goal, 'Close')) return current;
    if (current.distance < nearest.distance) nearest = current;
    // The most promising route has run out of movement, so no other would arrive.
    if (current.cost + 1 > budget && current.estimate > budget && nearest.cost > 0) break;
    open.delete(cellKey(current.end));
    closed.add(cellKey(current.end));
    for (const next of onward(battle, current, goal, blocked, budget)) {
      const key = cellKey(next.end);
      if (closed.has(key) || next.cost >= (open.get(key)?.cost ?? Infinity)) continue;
      open.set(key, rate(next));
    }
  }
  return nearest;
}

function isBetter(one: Candidate, other: Candidate): boolean {
  return (one.estimate - other.estimate || one.distance - other.distance) < 0;
}

/** The offset to the square round the goal that holds every Close cell. */
function gapTo(battle: Battle, from: Cell, goal: Cell): Cell {
  const reach = Math.floor(battle.steps.cellsInRange(battle, 'Close'));
  const shorten = (gap: number): number => gap - Math.max(-reach, Math.min(reach, gap));
  return { x: shorten(goal.x - from.x), y: shorten(goal.y - from.y) };
}

function openGroundCost(battle: Battle, gap: Cell): number {
  const [across, down] = [Math.abs(gap.x), Math.abs(gap.y)];
  return Math.abs(across - down) + Math.min(across, down) * battle.parameters.diagonalCost;
}

/** One step in each direction, and a whole stride in the one that heads for the goal. */
function onward(battle: Battle, from: Route, goal: Cell, blocked: Cell[], budget: number): Route[] {
  const gap = gapTo(battle, from.end, goal);
  const [across, down] = [Math.abs(gap.x), Math.abs(gap.y)];
  const stride = Math.min(across, down) || Math.max(across, down);
  return DIRECTIONS.flatMap((direction) => {
    const price = battle.steps.stepCost(battle, { x: 0, y: 0 }, direction);
    const affordable = Math.floor((budget - from.cost) / price);
    const room = Math.min(affordable, freeSteps(from.end, direction, blocked));
    const isHeading = direction.x === Math.sign(gap.x) && direction.y === Math.sign(gap.y);
    const lengths = room < 1 ? [] : isHeading ? [1, Math.min(room, stride)] : [1];
    return lengths.map((length) => ({
      end: { x: from.end.x + length * direction.x, y: from.end.y + length * direction.y },
      cost: from.cost + length * price,
    }));
  }).filter(({ end }) => isCell(end));
}

/** How many steps in a direction come before the first blocked cell. */
function freeSteps(from: Cell, direction: Cell, blocked: Cell[]): number {
  let free = Infinity;
  for (const cell of blocked) {
    const [x, y] = [cell.x - from.x, cell.y - from.y];
    const length = Math.max(Math.abs(x), Math.abs(y));
    const isAhead = length > 0 && x === length * direction.x && y === length * direction.y;
    if (isAhead) free = Math.min(free, length - 1);
  }
  return free;
}
