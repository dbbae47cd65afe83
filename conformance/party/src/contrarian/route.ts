import type { Cell, CombatEntity } from '@rulewright/spec-party/messages';
import type { Encounter } from './encounter.js';
import { beeline, holders, keyOf, mayStop, SLACK, travelCost, within } from './grid.js';

interface Way {
  end: Cell;
  path: Cell[];
  cost: number;
}

const STRAIGHT = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];
const DIAGONAL = [
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];
const STEPS = {
  'diagonals-first': [...DIAGONAL, ...STRAIGHT],
  'straights-first': [...STRAIGHT, ...DIAGONAL],
  'straight-only': STRAIGHT,
};

/** How far a detour may leave the rectangle that mover and target span. */
const DETOUR = 2;

const inRectangle = (cell: Cell, a: Cell, b: Cell, margin: number): boolean =>
  (['x', 'y'] as const).every(
    (axis) =>
      cell[axis] >= Math.min(a[axis], b[axis]) - margin &&
      cell[axis] <= Math.max(a[axis], b[axis]) + margin,
  );

/** The cheapest way to each cell that the mover may end on. Staying comes first. */
function explore(game: Encounter, mover: CombatEntity, goal: Cell): Way[] {
  const { take } = game;
  const others = holders(game).filter((one) => one !== mover);
  const taken = new Set(others.map((one) => keyOf(one.position)));
  const free = (cell: Cell): boolean =>
    !taken.has(keyOf(cell)) || (take.timeoutCell === 'shared' && mayStop(others, mover, cell));
  const passes = take.blockedPath === 'taken' && take.aiMoveLog === 'whole';
  const stay: Way = { end: mover.position, path: [], cost: 0 };
  const best = new Map([[keyOf(stay.end), stay]]);
  const pending = [stay];
  for (const way of pending) {
    for (const step of STEPS[take.aiRoute]) {
      const end = { x: way.end.x + step.x, y: way.end.y + step.y };
      const cost = way.cost + travelCost(game, way.end, end);
      if (cost > mover.turnResources.moveRemaining + SLACK / 2) continue;
      if (cost > (best.get(keyOf(end))?.cost ?? Infinity) - SLACK) continue;
      if (!inRectangle(end, stay.end, goal, DETOUR) || !(passes || free(end))) continue;
      const next = { end, path: [...way.path, end], cost };
      best.set(keyOf(end), next);
      pending.push(next);
    }
  }
  return [...best.values()].filter((way) => way === stay || free(way.end));
}

/** Whether every cell at the side of one is taken. */
function isRinged(game: Encounter, { x, y }: Cell): boolean {
  const taken = new Set(holders(game).map((one) => keyOf(one.position)));
  return STRAIGHT.every((step) => taken.has(keyOf({ x: x + step.x, y: y + step.y })));
}

/** Takes the free step that ends nearest, for as long as one ends nearer. */
function stepGreedily(game: Encounter, mover: CombatEntity, goal: Cell): Cell[] {
  const others = holders(game);
  const path: Cell[] = [];
  let [at, left] = [mover.position, mover.turnResources.moveRemaining + SLACK / 2];
  while (!within(game, at, goal, 'Close')) {
    const [next] = STEPS['diagonals-first']
      .map((step) => ({ x: at.x + step.x, y: at.y + step.y }))
      .filter((cell) => mayStop(others, mover, cell) && travelCost(game, at, cell) <= left)
      .sort((a, b) => beeline(a, goal) - beeline(b, goal));
    if (!next || beeline(next, goal) >= beeline(at, goal)) break;
    left -= travelCost(game, at, next);
    path.push((at = next));
  }
  return path;
}

/** The cells that the server walks the mover through, towards a target. */
export function approach(game: Encounter, mover: CombatEntity, target: CombatEntity): Cell[] {
  const { take } = game;
  const from = mover.position;
  const goal = target.position;
  if (within(game, from, goal, 'Close')) return [];
  const crowded = holders(game).some(
    (one) => one !== mover && one !== target && inRectangle(one.position, from, goal, 0),
  );
  if (crowded && take.aiCrowdedGround === 'greedy') return stepGreedily(game, mover, goal);
  if (crowded && take.aiCrowdedGround === 'stays-if-no-route' && isRinged(game, goal)) return [];

  const ways = explore(game, mover, goal);
  const arrivals = ways.filter((way) => within(game, way.end, goal, 'Close'));
  const pick = (among: Way[], score: (way: Way) => number): Cell[] =>
    among.toSorted((a, b) => score(a) - score(b) || a.cost - b.cost)[0]?.path ?? [];
  const gap = (way: Way): number => beeline(way.end, goal);
  if (arrivals.length === 0) {
    const nearer = ways.filter((way) => gap(way) < beeline(from, goal));
    return pick(nearer, take.aiOutOfReach === 'one-step' ? (way) => way.path.length : gap);
  }
  const scores = {
    cheapest: (way: Way) => way.cost,
    side: gap,
    corner: (way: Way) => -gap(way),
    'far-side': (way: Way) => -beeline(way.end, from),
  };
  return pick(arrivals, scores[take.aiNeighbour]);
}
