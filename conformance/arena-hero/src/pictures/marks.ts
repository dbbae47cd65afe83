import type { Grid, Mark, MarkShape, Spot } from '@rulewright/spec';
import type {
  AnsweredEntity,
  AnsweredWorld,
  ArenaParameters,
  Cell,
  World,
} from '@rulewright/spec-arena-hero';
import { maxHp, unitTypes } from '@rulewright/spec-arena-hero/toolkit';
import { type Cast, titleOf } from './cast.js';

export const spotOf = ([x, y]: Cell): Spot => ({ x, y });

const SHAPES = new Map<string, MarkShape>([
  ['Core', 'square'],
  ['Vanguard', 'hexagon'],
  ['Ranger', 'diamond'],
]);

/** An object as a piece of a case. */
export function pieceOf(entity: AnsweredEntity, cast: Cast, p: ArenaParameters): Mark {
  return { ...lookOf(entity, p), glyph: cast.glyphOf(entity), side: cast.sideOf(entity) };
}

/** A piece's shape tells its type, and its bars its HP and shield. */
export function lookOf(entity: AnsweredEntity, p: ArenaParameters): Omit<Mark, 'glyph'> {
  const shape = SHAPES.get(titleOf(entity)) ?? 'disc';
  const type = unitTypes(p).find((one) => one === entity.unit_type) ?? 'WORKER';
  const most = maxHp(entity.kind === 'CORE' ? 'CORE' : type, p);
  const { hp = 0, shield = 0 } = entity;
  return {
    ...spotOf(entity.position),
    shape,
    gauges: [hp / most, ...(shield > 0 ? [shield / Math.max(shield, p.shieldCap)] : [])],
  };
}

/** An object's numbers, for a legend. */
export function stateOf(entity: AnsweredEntity, { players, beacon }: AnsweredWorld): string[] {
  const { hp = 'no', shield = 'no', cargo, move_direction, move_progress } = entity;
  const carries = beacon?.carrier_id === entity.id ? ['carries the Beacon'] : [];
  if (entity.kind === 'UNIT') return [`${hp} HP`, ...(cargo ? [`cargo ${cargo}`] : []), ...carries];
  const resources = players?.find(({ id }) => id === entity.owner_id)?.resources;
  return [
    `${hp} HP`,
    `${shield} shield`,
    ...(resources ? [`${resources} in store`] : []),
    ...(move_direction ? [`migrating ${move_direction} at progress ${move_progress}`] : []),
    ...carries,
  ];
}

/** The ground that an answer leaves. What it says nothing of is as it was. */
export function groundAfter(
  before: World,
  after: AnsweredWorld,
): Pick<World, 'obstacles' | 'resources' | 'piles'> {
  const {
    obstacles = before.obstacles,
    resources = before.resources,
    piles = before.piles,
  } = after;
  return { obstacles, resources, piles };
}

/** Adds what lies on the ground to a grid. */
export function addGround(grid: Grid, world: AnsweredWorld, beacon: boolean, aims: Cell[]): void {
  const { obstacles = [], resources = [], piles = [] } = world;
  const kinds: [string, MarkShape, string, Cell[]][] = [
    ['#', 'block', 'obstacle', obstacles],
    ['$', 'gem', 'resource point', resources],
    [
      '%',
      'heap',
      `pile of ${piles.map(({ amount }) => amount).join(', ')}`,
      piles.map(({ position }) => position),
    ],
    ['*', 'star', 'Beacon', beacon && world.beacon ? [world.beacon.position] : []],
    ['x', 'cross', 'cell that is shot at', aims],
  ];
  for (const [glyph, shape, text, cells] of kinds.filter((kind) => kind[3].length > 0)) {
    for (const cell of cells) grid.marks.push({ ...spotOf(cell), glyph, shape });
    grid.legend.push({ glyph, text });
  }
}

/** For each player without a Core: when the next attempt at one is. */
export function waiting({ players = [] }: AnsweredWorld, cast: Cast): string[] {
  return players.flatMap(({ id, respawn_at_tick: at }) =>
    at ? [`${cast.nameOf(id)} has no Core, and is due at Tick ${at}.`] : [],
  );
}
