import type { Arrow, Grid, Mark, Still } from '@rulewright/spec';
import type {
  AnsweredEntity,
  ArenaParameters,
  Cell,
  Input,
  View,
  World,
} from '@rulewright/spec-arena-hero';
import { neighbour, sameCell } from '@rulewright/spec-arena-hero/toolkit';
import { isCell, isDirection, ordersIn } from '../generators/scenes/inputs.js';
import { initialOf, titleOf } from './cast.js';
import { addGround, lookOf, spotOf } from './marks.js';

/** How to read these pictures. */
export const KEY =
  'C is a Core, W a Worker, V a Vanguard and R a Ranger, and the bars under them are HP and shield. Gems are natural points, heaps are piles, and the star is the Beacon.';

/** The cells beyond the outermost objects whose ground is drawn. */
const MARGIN = 12;

/**
 * A whole world in the course of a game, with a line for each player. Its sides are in the order of its players.
 * @param last - the Tick that led to it, whose moves and attacks are drawn
 * @param isShown - whether a cell's ground is drawn
 */
export function overview(
  world: World,
  p: ArenaParameters,
  last?: Input,
  isShown = nearAny(world.objects),
): Still {
  const { players, objects, tick } = world;
  const sideOf = (owner: string): number => players.findIndex(({ id }) => id === owner);
  const now = new Map(objects.map((one) => [one.id, one]));
  const before = new Map(last?.world.objects.map((one) => [one.id, one]));
  const arrows = (last ? ordersIn(last) : []).flatMap(({ actor, action }): Arrow[] => {
    const was = before.get(actor);
    if (!was) return [];
    const { type, direction, expected_cell } = action;
    const [from, side, goal] = [
      spotOf(was.position),
      sideOf(was.owner_id),
      now.get(actor)?.position,
    ];
    const aim =
      type === 'SWEEP' && isDirection(direction)
        ? neighbour(was.position, direction)
        : expected_cell;
    if (isCell(aim)) return [{ kind: 'attack', from, to: spotOf(aim), side }];
    return goal && !sameCell(goal, was.position)
      ? [{ kind: 'move', from, to: spotOf(goal), side }]
      : [];
  });
  const marks = objects.map((one) => markOf(one, sideOf(one.owner_id), p));
  const grid: Grid = { kind: 'grid', marks, legend: [], arrows };
  const [obstacles, resources] = [world.obstacles.filter(isShown), world.resources.filter(isShown)];
  addGround(grid, { ...world, obstacles, resources }, true, []);
  grid.legend = players.map(({ id, username, resources: stored }, side) => {
    const own = objects.filter(({ owner_id }) => owner_id === id);
    const core = own.find((one) => one.kind === 'CORE');
    const text = core
      ? `${username} has ${unitsText(own.length - 1)}, ${stored} in store, and a Core of ${core.hp} HP and ${core.shield} shield.`
      : `${username} has no Core.`;
    return { glyph: 'C', side, text };
  });
  return { title: last ? `After Tick ${last.world.tick}` : `Before Tick ${tick}`, grid, lines: [] };
}

/** Some Ticks of a recording, each with the world that it left. */
export function overviews(
  ticks: readonly { input: Input; world: World }[],
  p: ArenaParameters,
): Still[] {
  const worlds = [
    ...ticks.slice(0, 1).map(({ input }) => input.world),
    ...ticks.map(({ world }) => world),
  ];
  const isNear = nearAny(worlds.flatMap(({ objects }) => objects));
  return worlds.map((world, n) => overview(world, p, ticks[n - 1]?.input, isNear));
}

/** What one player sees. Its own side is the first. */
export function playerView(view: View, tick: number, p: ArenaParameters): Still {
  const { objects, champion_beacon: beacon, population, resources } = view;
  const cells = (kind: string): Cell[] =>
    objects.flatMap((one) => (one.kind === kind && 'positions' in one ? one.positions : []));
  const marks = objects
    .filter((one) => 'id' in one)
    .map((one) => markOf({ ...one, owner_id: '' }, Number(!one.controlled), p));
  const grid: Grid = { kind: 'grid', marks, legend: [] };
  addGround(
    grid,
    { tick, objects: [], obstacles: cells('OBSTACLE'), resources: cells('RESOURCE'), beacon },
    true,
    [],
  );
  const text =
    view.status === 'ACTIVE'
      ? `You have ${unitsText(population)}, and ${resources} in store.`
      : 'You have no Core.';
  return {
    title: `Before Tick ${tick}`,
    grid: { ...grid, legend: [{ glyph: 'C', side: 0, text }] },
    lines: [],
  };
}

const unitsText = (count: number): string => `${count} Unit${count === 1 ? '' : 's'}`;

const markOf = (one: AnsweredEntity, side: number, p: ArenaParameters): Mark => ({
  ...lookOf(one, p),
  glyph: initialOf(titleOf(one)),
  side,
});

/** Whether a cell is in the box around some objects, or just outside it. */
function nearAny(objects: readonly { position: Cell }[]): (cell: Cell) => boolean {
  const spans = [0, 1].map((axis) =>
    objects.reduce<Cell>(
      ([low, high], { position }) => [
        Math.min(low, position[axis] as number),
        Math.max(high, position[axis] as number),
      ],
      [Infinity, -Infinity],
    ),
  );
  return (cell) =>
    spans.every(
      ([low, high], axis) =>
        (cell[axis] as number) >= low - MARGIN && (cell[axis] as number) <= high + MARGIN,
    );
}
