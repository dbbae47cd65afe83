import {
  defaultSteps as base,
  isObstacle,
  neighbour,
  occupantsAt,
} from '@rulewright/engine-arena-hero';
import type { Cell } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { asRequested, withSteps } from './rewiring.js';
import { blue, migrating, move, obstacles, points, red, scene, sceneTick } from './scene.js';

const claims = ['0.1', 'views'] as const;
const tower = red.core([1, 1]);

/** The steps of a line that is one cell thick, as a drawing routine would plot it. */
function thinLine(from: Cell, to: Cell): [Cell, Cell][] {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const at = (n: number): Cell => [
    from[0] + Math.round((n * dx) / length),
    from[1] + Math.round((n * dy) / length),
  ];
  return Array.from({ length }, (_, n) => [at(n), at(n + 1)]);
}

/** Mistakes about which cells a player sees. */
export const sight: Recipe[] = [
  {
    id: 'worker-sees-four',
    mistake: "A Worker has the Vanguard's vision.",
    claims,
    breaks: ['views.radius'],
    parameters: { workerVision: 4 },
    witness: scene(red.worker([1, 1]), points([5, 1])),
  },
  {
    id: 'vision-rim-left-out',
    mistake: 'A cell at exactly the radius is not seen.',
    claims,
    breaks: ['views.radius'],
    steps: { visionRadius: (...args) => base.visionRadius(...args) - 1 },
    witness: scene(tower, points([6, 1])),
  },
  {
    id: 'vision-is-round',
    mistake: 'The radius is measured in a straight line.',
    claims,
    breaks: ['views.radius'],
    steps: {
      visibleTiles(state, player) {
        const seen = base.visibleTiles(state, player);
        const tiles = state.tiles.values();
        for (const viewer of state.entities.values()) {
          if (viewer.owner !== player) continue;
          const [x, y] = viewer.position;
          const near = tiles.filter(
            ({ position }) =>
              Math.hypot(position[0] - x, position[1] - y) <= base.visionRadius(state, viewer),
          );
          for (const tile of near)
            if (base.hasLineOfSight(state, viewer.position, tile.position)) seen.add(tile);
        }
        return seen;
      },
    },
    witness: scene(tower, points([4, 4])),
  },
  {
    id: 'sees-through-obstacles',
    mistake: 'Everything within the radius is seen.',
    claims,
    breaks: ['views.line-of-sight', 'views.corner'],
    steps: { hasLineOfSight: () => true },
    witness: scene(tower, obstacles([2, 1]), points([3, 1])),
  },
  {
    id: 'bodies-block-sight',
    mistake: 'Units and Cores hide what is behind them, as they stop shots.',
    claims,
    breaks: ['views.line-of-sight'],
    steps: {
      blocksSight: (state, x, y) =>
        base.blocksSight(state, x, y) || occupantsAt(state, [x, y]).length > 0,
    },
    witness: scene(tower, blue.core([2, 1]), points([3, 1])),
  },
  {
    id: 'obstacle-hides-itself',
    mistake: 'The line of sight includes its last cell, so no obstacle is ever seen.',
    claims,
    breaks: ['views.terrain', 'views.line-of-sight'],
    steps: {
      hasLineOfSight: (state, from, to) =>
        !isObstacle(state, to) && base.hasLineOfSight(state, from, to),
    },
    witness: scene(tower, obstacles([2, 1])),
  },
  {
    id: 'corner-needs-both-sides',
    mistake: 'A corner blocks sight only with an obstacle on both sides.',
    claims,
    breaks: ['views.corner'],
    steps: {
      isCornerBlocked: (state, one, other) => isObstacle(state, one) && isObstacle(state, other),
    },
    witness: scene(tower, obstacles([2, 1]), points([2, 2])),
  },
  {
    id: 'only-diagonals-have-corners',
    mistake: 'The corner rule is applied on exact diagonals, and not on a slope of 1 in 3.',
    claims,
    breaks: ['views.corner'],
    steps: {
      hasLineOfSight(state, from, to) {
        const diagonal = Math.abs(to[0] - from[0]) === Math.abs(to[1] - from[1]);
        return base.hasLineOfSight(
          diagonal ? state : withSteps(state, { isCornerBlocked: () => false }),
          from,
          to,
        );
      },
    },
    witness: scene(tower, obstacles([3, 1]), points([4, 2])),
  },
  {
    id: 'false-corner',
    mistake:
      'Each diagonal step of a plotted line counts as a corner, though the true line misses it.',
    claims,
    breaks: ['views.line-of-sight', 'views.corner'],
    steps: {
      hasLineOfSight: (state, from, to) =>
        base.hasLineOfSight(state, from, to) &&
        !thinLine(from, to).some(
          ([a, b]) =>
            a[0] !== b[0] &&
            a[1] !== b[1] &&
            base.isCornerBlocked(state, [a[0], b[1]], [b[0], a[1]]),
        ),
    },
    witness: scene(tower, obstacles([1, 2]), points([3, 2])),
  },
  {
    id: 'thin-line-of-sight',
    mistake: 'Sight follows a plotted line, which skips some cells that the true line touches.',
    claims,
    breaks: ['views.line-of-sight', 'views.corner'],
    steps: {
      hasLineOfSight: (state, from, to) =>
        thinLine(from, to).every(([cell]) => !isObstacle(state, cell)),
    },
    witness: scene(tower, obstacles([2, 1]), points([3, 2])),
  },
  {
    id: 'sight-from-old-cell',
    mistake: 'A Unit that has moved still sees from where it was.',
    claims: [...claims, 'movement'],
    breaks: ['views.radius', 'views.line-of-sight'],
    steps: {
      visibleTiles(state, player) {
        const units = [...player.units].map((unit) => ({
          ...unit,
          position: asRequested(state, unit.id)?.position ?? unit.position,
        }));
        return base.visibleTiles(state, { ...player, units: new Set(units) });
      },
    },
    witness: scene(red.worker([1, 1], move('RIGHT')), points([5, 1])),
  },
  {
    id: 'newborn-is-blind',
    mistake: 'A Core or Unit that is new in this Tick sees nothing yet.',
    claims: [...claims, 'respawn'],
    breaks: ['views.radius'],
    steps: {
      visionRadius: (state, viewer) =>
        asRequested(state, viewer.id) ? base.visionRadius(state, viewer) : 0,
    },
    witness: scene(
      red.waitsUntil(sceneTick),
      points(
        ...Array.from({ length: 23 * 23 }, (_, n): Cell => [
          3 * (n % 23) - 32,
          3 * Math.floor(n / 23) - 32,
        ]),
      ),
    ),
  },
  {
    id: 'first-viewer-decides-a-cell',
    mistake:
      'Each cell is tested once for a player, so one that is hidden from the first object in range stays hidden from the others.',
    claims: ['0.14', 'views'],
    breaks: ['views.radius', 'views.line-of-sight'],
    steps: {
      visibleTiles(state, player) {
        const tested = new Set<string>();
        const hasLineOfSight: typeof base.hasLineOfSight = (_state, from, to) => {
          if (tested.has(to.join())) return false;
          tested.add(to.join());
          return state.steps.hasLineOfSight(state, from, to);
        };
        return base.visibleTiles(withSteps(state, { hasLineOfSight }), player);
      },
    },
    witness: scene(red.core([1, 1]), obstacles([2, 1]), points([3, 1]), red.worker([4, 1])),
  },
  {
    id: 'migrating-core-sees-from-destination',
    mistake: 'A migrating Core sees from the cell that it is heading for, and not from its own.',
    claims: ['0.1', 'views', 'movement', 'migration'],
    breaks: ['views.radius', 'views.line-of-sight', 'law.fog'],
    steps: {
      visibleTiles(state, player) {
        const { core } = player;
        if (core?.migration === undefined) return base.visibleTiles(state, player);
        const position = neighbour(core.position, core.migration.direction);
        return base.visibleTiles(state, { ...player, core: { ...core, position } });
      },
    },
    witness: scene(red.core([10, 10], migrating('RIGHT', 1)), obstacles([16, 10])),
  },
];
