import {
  defaultSteps as base,
  byId,
  type PlayerState,
  type State,
  type Steps,
} from '@rulewright/engine-arena-hero';
import type { Cell, View } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { requestedPopulation } from './rewiring.js';
import {
  blue,
  carrying,
  green,
  migrating,
  pile,
  points,
  red,
  scene,
  sceneTick,
  spawn,
} from './scene.js';

const claims = ['0.1', 'views'] as const;
const tower = red.core([1, 1]);

function editView(edit: (view: View, state: State, player: PlayerState) => View): Partial<Steps> {
  return { buildView: (state, player) => edit(base.buildView(state, player), state, player) };
}

function sortCells(order: (a: Cell, b: Cell) => number): Partial<Steps> {
  return {
    showTerrain: (...args) =>
      base
        .showTerrain(...args)
        .map((batch) => ({ ...batch, positions: batch.positions.toSorted(order) })),
  };
}

/** Mistakes about what a view says of the things in sight. */
export const views: Recipe[] = [
  {
    id: 'waiting-player-shown-active',
    mistake: 'A player without a Core is still `ACTIVE`.',
    claims: [...claims, 'respawn'],
    breaks: ['views.status'],
    steps: editView((view) => ({ ...view, status: 'ACTIVE' })),
    witness: scene(red.waitsUntil(sceneTick + 5)),
  },
  {
    id: 'population-counts-core',
    mistake: '`population` includes the Core.',
    claims,
    breaks: ['views.counts'],
    steps: editView((view, _state, player) => ({
      ...view,
      population: view.population + (player.core ? 1 : 0),
    })),
    witness: scene(tower),
  },
  {
    id: 'upkeep-shown-for-old-population',
    mistake: "A view gives this Tick's upkeep, not the next one's.",
    claims: [...claims, 'economy'],
    breaks: ['views.upkeep'],
    steps: editView((view, state, player) =>
      player.core
        ? { ...view, upkeep_next_tick: base.upkeepDue(state, requestedPopulation(state, player)) }
        : view,
    ),
    witness: scene(red.core([1, 1], spawn('WORKER')), red.crowd(19), red.funds(5)),
  },
  {
    id: 'view-keeps-upkeep-fields',
    mistake: 'A view still has `upkeep_next_tick`, as it did in the first edition.',
    claims: ['0.14', 'views'],
    breaks: ['views.no-extra-fields'],
    steps: editView((view) => ({ ...view, upkeep_next_tick: 0 })),
    witness: scene(tower),
  },
  {
    id: 'piles-are-invisible',
    mistake: 'A view lists natural points, but not piles.',
    claims: ['0.14', 'views', 'economy'],
    breaks: ['views.terrain'],
    steps: {
      showTerrain: (state, seen) =>
        base.showTerrain(state, new Set([...seen].filter((tile) => tile.obstacle || tile.point))),
    },
    witness: scene(tower, pile([2, 1], 1)),
  },
  {
    id: 'occupant-hides-resource',
    mistake: 'A resource cell with a Unit on it is left out of the view.',
    claims,
    breaks: ['views.terrain'],
    steps: {
      showTerrain: (state, seen) =>
        base.showTerrain(state, new Set([...seen].filter((tile) => tile.occupants.length === 0))),
    },
    witness: scene(red.worker([1, 1]), points([1, 1])),
  },
  {
    id: 'beacon-status-through-fog',
    mistake: "The Beacon's status is shown even when its cell is out of sight.",
    claims,
    breaks: ['views.beacon'],
    steps: { showBeacon: (state) => base.showBeacon(state, true) },
    witness: scene(red.core([9, 9])),
  },
  {
    id: 'carrier-through-fog',
    mistake: 'A carried Beacon names its carrier to everyone.',
    claims: [...claims, 'beacon'],
    breaks: ['views.beacon'],
    steps: {
      showBeacon: (state, visible) =>
        base.showBeacon(state, visible || state.beacon.carrier !== undefined),
    },
    witness: scene(tower, blue.core([20, 20], carrying)),
  },
  {
    id: 'enemy-shield-hidden',
    mistake: 'An enemy Core is shown with a shield of 0.',
    claims,
    breaks: ['views.objects'],
    steps: {
      showCore: (state, viewer, core) =>
        base.showCore(state, viewer, core.owner === viewer ? core : { ...core, shield: 0 }),
    },
    witness: scene(tower, blue.core([2, 1])),
  },
  {
    id: 'enemy-destination-hidden',
    mistake: 'Only its owner is told where a migrating Core is going.',
    claims: [...claims, 'movement', 'migration'],
    breaks: ['views.migration'],
    steps: {
      showCore: (state, viewer, core) => ({
        ...base.showCore(state, viewer, core),
        ...(core.owner !== viewer && { destination: undefined }),
      }),
    },
    witness: scene(tower, blue.core([3, 1], migrating('DOWN', 1))),
  },
  {
    id: 'enemy-cargo-shown',
    mistake: 'A loaded enemy Worker shows its cargo.',
    claims: [...claims, 'economy'],
    breaks: ['views.cargo'],
    steps: {
      showUnit: (state, viewer, unit) => ({
        ...base.showUnit(state, viewer, unit),
        ...(unit.cargo > 0 && { cargo: unit.cargo }),
      }),
    },
    witness: scene(tower, blue.worker([2, 1], { cargo: 1 })),
  },
  {
    id: 'zero-cargo-left-out',
    mistake: 'The serialiser drops a cargo of 0.',
    claims: [...claims, 'economy'],
    breaks: ['views.cargo'],
    steps: {
      showUnit: (state, viewer, unit) => ({
        ...base.showUnit(state, viewer, unit),
        ...(unit.cargo === 0 && { cargo: undefined }),
      }),
    },
    witness: scene(red.worker([1, 1])),
  },
  {
    id: 'core-owners-too-early',
    mistake: 'Cores show their owners, as they do in later editions.',
    claims,
    breaks: ['views.owners'],
    parameters: { publicCoreOwners: true },
    witness: scene(tower),
  },
  {
    id: 'units-show-owner-id',
    mistake: "A Unit in a view keeps its owner's id.",
    claims: ['0.14', 'views'],
    breaks: ['views.owners', 'views.no-extra-fields'],
    steps: {
      showUnit: (state, viewer, unit) => ({
        ...base.showUnit(state, viewer, unit),
        owner_id: unit.owner.id,
      }),
    },
    witness: scene(red.worker([1, 1])),
  },
  {
    id: 'cells-sorted-by-row',
    mistake: 'Cells are sorted by y and then by x.',
    claims,
    breaks: ['views.order'],
    steps: sortCells((a, b) => a[1] - b[1] || a[0] - b[0]),
    witness: scene(tower, points([1, 2], [2, 1])),
  },
  {
    id: 'cells-sorted-as-text',
    mistake: 'Cells are sorted as strings, so 10 comes before 9.',
    claims,
    breaks: ['views.order'],
    steps: sortCells((a, b) => (a.join() < b.join() ? -1 : 1)),
    witness: scene(red.core([9, 9]), points([9, 8], [10, 8])),
  },
  {
    id: 'enemies-grouped-by-owner',
    mistake: 'Enemy Units are listed owner by owner, which gives away who shares a side.',
    claims,
    breaks: ['views.order'],
    steps: {
      listedEntities(state, player, seen) {
        const all = base.listedEntities(state, player, seen);
        const units = all.filter((each) => each.kind === 'UNIT' && each.owner !== player);
        return [
          ...all.slice(0, all.length - units.length),
          ...units.sort((a, b) => byId(a.owner, b.owner)),
        ];
      },
    },
    witness: scene(tower, green.worker([2, 1]), blue.worker([1, 2])),
  },
  {
    id: 'empty-batches-listed',
    mistake: 'A view has a batch of obstacles even when none is in sight.',
    claims,
    breaks: ['views.order'],
    steps: {
      showTerrain(...args) {
        const batches = base.showTerrain(...args);
        return batches[0]?.kind === 'OBSTACLE'
          ? batches
          : [{ kind: 'OBSTACLE', positions: [] }, ...batches];
      },
    },
    witness: scene(tower),
  },
];
