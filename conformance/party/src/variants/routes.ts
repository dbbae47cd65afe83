import {
  cellKey,
  defaultSteps as base,
  everyone,
  isRefusal,
  sameCell,
  type Battle,
  type Route,
} from '@rulewright/engine-party';
import type { Cell, CombatEntity } from '@rulewright/spec-party/messages';
import type { PartyVariant } from './variant.js';

const ALL_WAYS: Cell[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);
const STRAIGHT_WAYS = ALL_WAYS.filter(({ x, y }) => x === 0 || y === 0);

/** A cheapest route to each cell on which the mover can stop, cheapest first. Every step costs 1. */
function reachable(battle: Battle, mover: CombatEntity, goal: Cell, ways: Cell[]): Route[] {
  const from = mover.position;
  // No wall is longer than there are entities, so no useful route strays farther than that.
  const isWithin = (cell: Cell, axis: keyof Cell): boolean =>
    cell[axis] >= Math.min(from[axis], goal[axis]) - battle.entities.size &&
    cell[axis] <= Math.max(from[axis], goal[axis]) + battle.entities.size;
  const found: Route[] = [{ end: from, cost: 0 }];
  const seen = new Set([cellKey(from)]);
  for (const { end, cost } of found) {
    if (!base.canAffordMove(battle, mover, cost + 1)) break;
    for (const { x, y } of ways) {
      const next = { x: end.x + x, y: end.y + y };
      if (seen.has(cellKey(next)) || !isWithin(next, 'x') || !isWithin(next, 'y')) continue;
      seen.add(cellKey(next));
      if (battle.steps.mayPassThrough(battle, mover, next))
        found.push({ end: next, cost: cost + 1 });
    }
  }
  return found.filter(({ end, cost }) => cost === 0 || base.mayStopAt(battle, mover, end));
}

/** A cheapest route into melee range, or else the one that ends nearest. */
function bestRoute(battle: Battle, mover: CombatEntity, goal: Cell, ways: Cell[]): Route {
  const stay = { end: mover.position, cost: 0 };
  const arrives = ({ end }: Route): boolean => base.isInRange(battle, end, goal, 'Close');
  if (arrives(stay)) return stay;
  const gap = ({ end }: Route): number => base.distance(battle, end, goal);
  const options = reachable(battle, mover, goal, ways);
  return (
    options.find(arrives) ?? options.reduce((best, one) => (gap(one) < gap(best) ? one : best))
  );
}

export const routes: PartyVariant[] = [
  {
    id: 'party-every-second-diagonal-counts-double',
    reading:
      'Every second diagonal of a path or a range counts as 2, and the server walks by straight steps only. The source says neither how to measure nor how to walk.',
    steps: {
      distance(_battle, from, to) {
        const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        return Math.max(across, down) + Math.floor(Math.min(across, down) / 2);
      },
      pathCost(_battle, from, path) {
        const diagonals = path.filter(({ x, y }, index) => {
          const last = path[index - 1] ?? from;
          return x !== last.x && y !== last.y;
        });
        return path.length + Math.floor(diagonals.length / 2);
      },
      findRoute: (battle, mover, goal) => bestRoute(battle, mover, goal, STRAIGHT_WAYS),
    },
  },
  {
    id: 'party-friends-let-each-other-pass',
    reading:
      'Anyone may pass through its own side and nobody through the other, whoever plays it. The source forbids sharing a tile, and says nothing of crossing one.',
    declared: { diagonalCost: 1 },
    steps: {
      mayPassThrough: (battle, mover, cell) =>
        !everyone(battle).some(
          (other) =>
            sameCell(other.position, cell) &&
            base.holdsCell(battle, other) &&
            base.isHostile(battle, mover, other),
        ),
      findRoute: (battle, mover, goal) => bestRoute(battle, mover, goal, ALL_WAYS),
    },
  },
  {
    id: 'party-ai-takes-the-quiet-side',
    reading:
      'Of the cells in melee range that it can reach, the server takes the one farthest from the other hostiles, even by a longer way. The source does not say where an approach ends.',
    declared: { diagonalCost: 1 },
    steps: {
      findRoute(battle, mover, goal) {
        const direct = base.findRoute(battle, mover, goal);
        const arrives = ({ end }: Route): boolean => base.isInRange(battle, end, goal, 'Close');
        if (direct.cost === 0 || !arrives(direct)) return direct;
        const others = base
          .hostilesOf(battle, mover)
          .filter(({ position }) => !sameCell(position, goal));
        const room = ({ end }: Route): number =>
          Math.min(...others.map(({ position }) => base.distance(battle, end, position)));
        return reachable(battle, mover, goal, ALL_WAYS)
          .filter(arrives)
          .reduce((best, one) => (room(one) > room(best) ? one : best), direct);
      },
    },
  },
  {
    id: 'party-server-routes-round-others',
    reading:
      'Where a path leads through another, the server finds a way round to `targetCell`, and charges for that. The source gives no rule for a path.',
    steps: {
      planMove(battle, mover, action) {
        const plain = base.planMove(battle, mover, action);
        const { targetCell, path = [] } = action;
        const crosses = path.some((cell) => !base.mayPassThrough(battle, mover, cell));
        if (!isRefusal(plain) || !crosses || !targetCell) return plain;
        const route = reachable(battle, mover, targetCell, STRAIGHT_WAYS).find(
          ({ end, cost }) => cost > 0 && sameCell(end, targetCell),
        );
        if (!route) return plain;
        return { cost: 'free', perform: () => base.moveTo(battle, mover, route.end, route.cost) };
      },
    },
  },
];
