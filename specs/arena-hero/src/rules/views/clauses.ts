import { Chapter } from '@rulewright/spec';
import type {
  Beacon,
  Cell,
  Core,
  Direction,
  Entity,
  Player,
  SeenBeacon,
  SeenCore,
  SeenObject,
  SeenUnit,
  UnitType,
  View,
} from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import type { Board } from '../../state/board.js';
import { byCell, byId, neighbour, sameCell } from '../../state/geometry.js';
import { roleOf, unitTypes, vision } from '../../state/stats.js';
import { allLegal } from '../legal.js';
import { tierOf } from '../upkeep.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['views'] });

const farthestSight = (p: ArenaParameters): number =>
  Math.max(p.coreVision, ...unitTypes(p).map((type) => vision(type, p)));

export const viewStatus = chapter.clause({
  id: 'views.status',
  title: 'Active or respawning',
  text: () =>
    'Each player gets a view of the world after the Tick. Its `status` is `ACTIVE`, or else ' +
    '`RESPAWNING`, with `respawn_at_tick` and no objects.',
  rule: (
    { respawn_at_tick }: Player,
    hasCore: boolean,
  ): Pick<View, 'status' | 'respawn_at_tick'> =>
    hasCore ? { status: 'ACTIVE' } : { status: 'RESPAWNING', respawn_at_tick },
  mistakes: {
    'shows every player as active': () => ({ status: 'ACTIVE' as const }),
    'shows every player as respawning': () => ({ status: 'RESPAWNING' as const }),
  },
});

export const viewCounts = chapter.clause({
  id: 'views.counts',
  title: 'Your resources and population',
  text: () =>
    "`population` counts the player's living Units, without the Core. `resources` is the Core's " +
    'inventory, without cargo.',
  rule: (player: Player, board: Board): Pick<View, 'resources' | 'population'> => ({
    resources: player.resources,
    population: board.population(player.id),
  }),
});

export const viewUpkeep = chapter.clause({
  id: 'views.upkeep',
  title: 'Your next upkeep',
  needs: ['economy'],
  when: (p) => p.upkeep,
  text: () => '`population_tier` and `upkeep_next_tick` follow from the population after the Tick.',
  rule: (
    population: number,
    due: number,
    p: ArenaParameters,
  ): Pick<View, 'population_tier' | 'upkeep_next_tick'> => ({
    population_tier: tierOf(population, p),
    upkeep_next_tick: due,
  }),
});

export const viewRadius = chapter.clause({
  id: 'views.radius',
  title: 'How far objects see',
  text: (p) =>
    'A player sees what any of their living objects sees: up to a Manhattan distance of ' +
    `${p.coreVision} for a Core, ${p.workerVision} for a Worker, ${p.vanguardVision} for a ` +
    `Vanguard and ${p.rangerVision} for a Ranger.`,
  rule: (role: UnitType | 'CORE', p: ArenaParameters): number => vision(role, p),
});

export const viewLineOfSight = chapter.clause({
  id: 'views.line-of-sight',
  title: 'Obstacles block sight',
  when: (p) => farthestSight(p) > 1,
  text: () =>
    'A cell is hidden if the line between the two centres crosses an obstacle on its way there. ' +
    'Nothing else blocks sight.',
  /** Whether a cell that the line crosses blocks it. */
  rule: (crossed: Cell, board: Board): boolean => board.isObstacle(crossed),
  mistakes: {
    'lets objects block sight': (crossed, board) =>
      board.isObstacle(crossed) || board.at(crossed).length > 0,
  },
});

export const viewCorner = chapter.clause({
  id: 'views.corner',
  title: 'No peeking past corners',
  when: (p) => farthestSight(p) > 1,
  echoOf: ['views.radius', 'views.line-of-sight'],
  text: () =>
    'Where that line passes exactly through a corner, an obstacle on either side blocks it.',
  /** Whether the two cells beside the corner block the line. */
  rule: (sides: Cell[], board: Board): boolean => sides.some((cell) => board.isObstacle(cell)),
  mistakes: {
    'needs an obstacle on both sides': (sides, board) =>
      sides.every((cell) => board.isObstacle(cell)),
  },
});

export const viewTerrain = chapter.clause({
  id: 'views.terrain',
  title: 'Terrain in sight',
  echoOf: ['views.radius', 'views.line-of-sight', 'views.corner'],
  text: (p) =>
    'A view lists the obstacles and resource cells in sight' +
    (p.cargoPiles ? '. A pile looks like a natural point.' : '.'),
  rule: (
    obstacles: Cell[],
    points: Cell[],
    piles: Cell[],
  ): { obstacles: Cell[]; resources: Cell[] } => ({
    obstacles,
    resources: [...points, ...piles.filter((pile) => !points.some((one) => sameCell(one, pile)))],
  }),
});

export const viewBeacon = chapter.clause({
  id: 'views.beacon',
  title: 'Everyone knows where the Beacon is',
  echoOf: ['views.radius', 'views.line-of-sight', 'views.corner'],
  text: () =>
    "The Beacon's position is always shown. Its `status`, and the `carrier_id` of a carried " +
    'one, are shown only when its cell is in sight.',
  rule: ({ position, carrier_id }: Beacon, inSight: boolean): SeenBeacon => {
    if (!inSight) return { position };
    return carrier_id
      ? { position, status: 'CARRIED', carrier_id }
      : { position, status: 'GROUND' };
  },
  mistakes: {
    'never shows its status': ({ position }) => ({ position }),
    'shows its status in the fog': (beacon): SeenBeacon => ({
      ...beacon,
      status: beacon.carrier_id ? 'CARRIED' : 'GROUND',
    }),
  },
});

function publicFields(entity: Entity, controlled: boolean): SeenCore | SeenUnit {
  const { id, position, hp } = entity;
  return entity.kind === 'UNIT'
    ? { kind: 'UNIT', id, controlled, position, hp, unit_type: entity.unit_type }
    : { kind: 'CORE', id, controlled, position, hp, shield: entity.shield, state: 'NORMAL' };
}

export const viewObjects = chapter.clause({
  id: 'views.objects',
  title: 'Objects in sight',
  echoOf: ['views.radius'],
  text: () =>
    'An object in sight, own or not, shows its id, `controlled`, position and HP; a Unit its type; ' +
    'and a Core its shield and `state`.',
  rule: publicFields,
  mistakes: {
    'shows every object as controlled': (entity) => publicFields(entity, true),
    'shows 1 HP too many': (entity, isOwn) => publicFields({ ...entity, hp: entity.hp + 1 }, isOwn),
  },
});

export const viewMigration = chapter.clause({
  id: 'views.migration',
  title: 'A migration is there for all to see',
  when: (p) => p.migrationTicks > 1,
  needs: ['migration'],
  text: () =>
    'A migrating Core is `MOVING`, and shows everyone its `move_direction`, `move_progress`, ' +
    '`move_required_ticks` and `destination`.',
  rule: (
    core: Core,
    direction: Direction,
    p: ArenaParameters,
  ): Partial<Omit<SeenCore, 'kind'>> => ({
    state: 'MOVING',
    move_direction: direction,
    move_progress: core.move_progress,
    move_required_ticks: p.migrationTicks,
    destination: neighbour(core.position, direction),
  }),
  mistakes: { 'hides the migration': () => ({}) },
});

export const viewCargo = chapter.clause({
  id: 'views.cargo',
  title: 'Cargo is private',
  text: () => "Cargo is shown on the player's own Workers, even when it is 0, and on nothing else.",
  rule: (entity: Entity, isOwn: boolean): boolean => isOwn && roleOf(entity) === 'WORKER',
  mistakes: { "shows an enemy's cargo": (entity) => roleOf(entity) === 'WORKER' },
});

export const viewOwners = chapter.clause({
  id: 'views.owners',
  title: 'Who owns what',
  text: (p) =>
    p.publicCoreOwners || p.optionalCoreOwners
      ? `Each Core shows its \`owner_username\`${p.optionalCoreOwners ? ', or none does' : ''}. ` +
        'No Unit shows its owner, and no player id appears.'
      : 'No object shows its owner, by username or by id.',
  /** Whether an object shows its owner's username. */
  rule: (entity: Entity, p: ArenaParameters): boolean =>
    p.publicCoreOwners && entity.kind === 'CORE',
  legal: ({ parameters: p }) =>
    p.optionalCoreOwners
      ? allLegal(
          'Cores may show their owners or not.',
          'reads publicCoreOwners turned round',
          `follows arena-hero@${p.publicCoreOwners ? '0.3' : '0.4'}`,
          p.publicCoreOwners && 'always says no',
        )
      : {},
});

export const viewNoExtraFields = chapter.clause({
  id: 'views.no-extra-fields',
  title: 'Nothing else in a view',
  text: () => 'A view has no fields but those that its clauses give it.',
  /** The further fields of a player's view. */
  rule: (_player: Player): object => ({}),
  mistakes: { 'adds a field': () => ({ score: 0 }) },
});

export const viewOrder = chapter.clause({
  id: 'views.order',
  title: 'The order of a view',
  text: () =>
    '`objects` lists the obstacles, the resource cells, the own Core, own Units, enemy Cores and ' +
    'enemy Units. Cells are sorted by x and then y, objects by UUID, and an empty batch is left out.',
  rule: (objects: SeenObject[]): SeenObject[] => {
    const rank = ({ controlled, kind }: SeenCore | SeenUnit): number =>
      (controlled ? 0 : 2) + (kind === 'CORE' ? 0 : 1);
    const batches = objects
      .filter((one) => 'positions' in one)
      .filter(({ positions }) => positions.length > 0)
      .map(({ kind, positions }) => ({ kind, positions: positions.toSorted(byCell) }));
    const entities = objects.filter((one) => 'id' in one);
    return [...batches, ...entities.sort((a, b) => rank(a) - rank(b) || byId(a, b))];
  },
  mistakes: { 'sorts nothing, and keeps empty batches': (objects) => objects },
});

export const flankedObstacle = chapter.openPoint({
  id: 'open.flanked-obstacle',
  question: 'Is an obstacle seen through a corner that another obstacle flanks?',
  readings: { hidden: 'No.', shown: 'Yes.' },
});

export const coreOwners = chapter.openPoint({
  id: 'open.core-owners',
  when: (p) => p.optionalCoreOwners,
  question: 'Do Cores show their owners, which came in a release that has no number?',
  readings: { usual: 'As `publicCoreOwners` says.', otherwise: 'The other way.' },
});
