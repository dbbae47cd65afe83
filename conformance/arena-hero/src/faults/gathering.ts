import {
  defaultSteps as base,
  distance,
  isResource,
  occupantsAt,
  openTile,
  sameCell,
} from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { asRequested, runBefore, withSteps } from './rewiring.js';
import {
  blue,
  deposit,
  harvest,
  move,
  pile,
  points,
  red,
  repair,
  scene,
  selfDestruct,
  sweep,
} from './scene.js';

const early = ['0.1', 'economy'] as const;
const claims = ['0.14', 'economy'] as const;
const picker = red.worker([1, 1], harvest);
const point = points([1, 1]);
const home = red.core([1, 1]);

/** Mistakes about harvests, deposits and dropped cargo. */
export const gathering: Recipe[] = [
  {
    id: 'harvest-on-top-of-cargo',
    mistake: 'A Worker with 1 in its hold can harvest again.',
    claims: early,
    breaks: ['economy.harvest-refused'],
    steps: {
      harvestFailure: (state, worker) =>
        base.harvestFailure(state, { ...worker, cargo: worker.cargo > 1 ? 1 : 0 }),
    },
    witness: scene(red.worker([1, 1], harvest, { cargo: 1 }), point),
  },
  {
    id: 'points-run-out-too-early',
    mistake: 'A harvest uses up its point, as it does in later editions.',
    claims: early,
    breaks: ['economy.harvest'],
    steps: {
      harvestTile(state, tile, crew) {
        base.harvestTile(state, tile, crew);
        tile.point = false;
      },
    },
    witness: scene(picker, point),
  },
  {
    id: 'endless-point-serves-one',
    mistake: 'Only the lower UUID of two Workers on an endless point gets anything.',
    claims: early,
    breaks: ['economy.harvest-shared'],
    steps: { harvestTile: (state, tile, crew) => base.harvestTile(state, tile, crew.slice(0, 1)) },
    witness: scene(picker, picker, point),
  },
  {
    id: 'points-never-run-out',
    mistake: 'A harvested point stays, as it did in the first edition.',
    claims,
    breaks: ['economy.harvest'],
    steps: {
      harvestPoint(state, tile, worker) {
        base.harvestPoint(state, tile, worker);
        tile.point = true;
      },
    },
    witness: scene(picker, point),
  },
  {
    id: 'second-worker-gets-the-rest',
    mistake: 'Workers harvest in turn, so the second takes what the first has left.',
    claims,
    breaks: ['economy.harvest-shared'],
    steps: {
      harvestTile(state, tile, crew) {
        for (const worker of crew)
          if (isResource(state, tile.position)) base.harvestTile(state, tile, [worker]);
      },
    },
    witness: scene(picker, picker, pile([1, 1], 2)),
  },
  {
    id: 'loaded-worker-wins-point',
    mistake: 'The lowest UUID wins a point before anyone checks that its hold is empty.',
    claims,
    breaks: ['economy.harvest-shared', 'economy.harvest'],
    steps: {
      harvestFailure(state, worker) {
        const beaten = occupantsAt(state, worker.position).some(
          (each) => each.action.type === 'HARVEST' && each.id < worker.id,
        );
        return beaten ? 'RESOURCE_DEPLETED' : base.harvestFailure(state, worker);
      },
    },
    witness: scene(red.worker([1, 1], harvest, { cargo: 1 }), picker, point),
  },
  {
    id: 'point-before-pile',
    mistake: 'A harvest takes the natural point ahead of the pile on it.',
    claims,
    breaks: ['economy.harvest-pile'],
    steps: {
      harvestPile: (state, tile, worker) =>
        (tile.point ? base.harvestPoint : base.harvestPile)(state, tile, worker),
    },
    witness: scene(picker, point, pile([1, 1], 1)),
  },
  {
    id: 'emptied-pile-takes-point',
    mistake: 'When a pile runs out, its cell is cleared of the point beneath too.',
    claims,
    breaks: ['economy.harvest-pile'],
    steps: {
      harvestPile(state, tile, worker) {
        base.harvestPile(state, tile, worker);
        if (tile.pile === 0) tile.point = false;
      },
    },
    witness: scene(picker, point, pile([1, 1], 1)),
  },
  {
    id: 'deposit-from-next-cell',
    mistake: 'A Worker next to its Core can deposit.',
    claims: early,
    breaks: ['economy.deposit-refused'],
    steps: {
      depositFailure(state, worker) {
        const { core } = worker.owner;
        const near = core && distance(core.position, worker.position) === 1;
        return base.depositFailure(state, near ? { ...worker, position: core.position } : worker);
      },
    },
    witness: scene(home, red.worker([2, 1], deposit, { cargo: 1 })),
  },
  {
    id: 'excess-cargo-is-lost',
    mistake: 'A deposit empties the Worker, even if only part of the cargo fits.',
    claims,
    breaks: ['economy.storage'],
    steps: {
      deposit(state, worker) {
        const held = worker.cargo;
        base.deposit(state, worker);
        if (worker.cargo < held) worker.cargo = 0;
      },
    },
    witness: scene(home, red.worker([1, 1], deposit, { cargo: 2 }), red.funds(9)),
  },
  {
    id: 'deposit-all-or-nothing',
    mistake: 'A deposit fails unless all of the cargo fits.',
    claims,
    breaks: ['economy.storage', 'economy.deposit'],
    steps: {
      depositFailure: (state, worker) =>
        base.depositFailure(state, worker) ??
        (worker.cargo > base.freeStorage(state, worker.owner) ? 'CORE_RESOURCE_FULL' : undefined),
    },
    witness: scene(home, red.worker([1, 1], deposit, { cargo: 2 }), red.funds(9)),
  },
  {
    id: 'deposit-after-core-action',
    mistake: "A deposit comes too late to pay for the same Tick's repair.",
    claims: early,
    breaks: ['economy.same-tick-funds'],
    steps: runBefore('resolveProduction', 'resolveDeposits'),
    witness: scene(
      red.core([1, 1], repair, { shield: 4 }),
      red.worker([1, 1], deposit, { cargo: 1 }),
    ),
  },
  {
    id: 'piles-too-early',
    mistake: 'A dead Worker leaves a pile, as it does in later editions.',
    claims: [...early, 'combat'],
    breaks: ['destruction.cargo'],
    parameters: { cargoPiles: true },
    witness: scene(red.worker([1, 1], { hp: 1, cargo: 1 }), blue.vanguard([1, 2], sweep('UP'))),
  },
  {
    id: 'fleet-cargo-is-lost',
    mistake: 'Workers that go with their Core leave no pile.',
    claims,
    breaks: ['destruction.cargo'],
    steps: {
      removeFleet: (state, player) =>
        base.removeFleet(withSteps(state, { dropCargo: () => undefined }), player),
    },
    witness: scene(red.core([1, 1], selfDestruct), red.worker([3, 1], { cargo: 1 })),
  },
  {
    id: 'new-pile-replaces-old',
    mistake: 'Dropped cargo overwrites the pile that was on its cell.',
    claims,
    breaks: ['destruction.cargo'],
    steps: {
      dropCargo(state, unit) {
        if (unit.cargo > 0) openTile(state, unit.position).pile = 0;
        base.dropCargo(state, unit);
      },
    },
    witness: scene(red.worker([1, 1], selfDestruct, { cargo: 1 }), pile([1, 1], 1)),
  },
  {
    id: 'fresh-harvest-dies-with-worker',
    mistake: 'A dead Worker drops the cargo that it had in the request, not what it has now.',
    claims,
    breaks: ['destruction.cargo'],
    steps: {
      dropCargo(state, unit) {
        const before = asRequested(state, unit.id);
        base.dropCargo(state, {
          ...unit,
          cargo: before?.kind === 'UNIT' ? (before.cargo ?? 0) : 0,
        });
      },
    },
    witness: scene(picker, point, red.core([5, 5], selfDestruct)),
  },
  {
    id: 'cargo-added-to-stale-pile',
    mistake:
      'Dropped cargo is added to the pile as the request had it, which brings back what was harvested there in this Tick.',
    claims: ['0.14', 'economy', 'combat'],
    breaks: ['destruction.cargo', 'law.conservation'],
    steps: {
      dropCargo(state, unit) {
        const old = state.input.world.piles.find(({ position }) =>
          sameCell(position, unit.position),
        );
        if (old !== undefined && unit.cargo > 0) openTile(state, unit.position).pile = old.amount;
        base.dropCargo(state, unit);
      },
    },
    witness: scene(
      red.worker([1, 1], harvest, { hp: 1 }),
      pile([1, 1], 2),
      blue.vanguard([1, 2], sweep('UP')),
    ),
  },
  {
    id: 'cargo-falls-on-the-cell-left',
    mistake: 'A Worker that moves and is killed leaves its pile on the cell that it came from.',
    claims: ['0.14', 'combat', 'movement', 'economy'],
    breaks: ['destruction.cargo'],
    steps: {
      dropCargo(state, unit) {
        const position = asRequested(state, unit.id)?.position ?? unit.position;
        base.dropCargo(state, { ...unit, position });
      },
    },
    witness: scene(
      red.worker([1, 1], { hp: 1, cargo: 1 }, move('RIGHT')),
      blue.vanguard([3, 1], sweep('LEFT')),
    ),
  },
  {
    id: 'storage-counts-workers-only',
    mistake: 'Only Workers add to what a Core can store, and Vanguards and Rangers do not.',
    claims: ['0.14', 'economy'],
    breaks: ['economy.storage', 'economy.overflow', 'economy.loot-room'],
    steps: {
      storageCapacity(state, player) {
        const units = new Set([...player.units].filter(({ type }) => type === 'WORKER'));
        return base.storageCapacity(state, { ...player, units });
      },
    },
    witness: scene(
      red.core([1, 1]),
      red.worker([1, 1], { cargo: 1 }, deposit),
      red.vanguard([2, 1]),
      red.ranger([3, 1]),
      red.funds(10),
    ),
  },
];
