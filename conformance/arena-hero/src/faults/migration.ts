import {
  defaultSteps as base,
  isObstacle,
  livingCores,
  neighbour,
  sameCell,
  tileAt,
} from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { runBefore } from './rewiring.js';
import {
  blue,
  cancel,
  deposit,
  heal,
  migrating,
  move,
  obstacles,
  pile,
  points,
  red,
  scene,
  selfDestruct,
  spawn,
  startMove,
  sweep,
} from './scene.js';

const claims = ['0.1', 'movement', 'migration'] as const;
const withEconomy = ['0.14', 'movement', 'migration', 'economy'] as const;
const starter = red.core([1, 1], startMove('RIGHT'));
const underWay = migrating('RIGHT', 1);
const arriver = red.core([1, 1], migrating('RIGHT', 3));

/** Mistakes about Cores that move. */
export const migration: Recipe[] = [
  {
    id: 'start-move-unchecked',
    mistake: '`START_MOVE` always succeeds, and the cell is looked at only on arrival.',
    claims,
    breaks: ['migration.start-blocked', 'migration.terrain'],
    steps: { startFailure: () => undefined },
    witness: scene(starter, obstacles([2, 1])),
  },
  {
    id: 'start-move-toward-full-cell',
    mistake: '`START_MOVE` looks for enemies on the next cell, but does not count friends.',
    claims,
    breaks: ['migration.start-blocked'],
    steps: {
      startFailure(...args) {
        const reason = base.startFailure(...args);
        return reason === 'CELL_UNIT_LIMIT' ? undefined : reason;
      },
    },
    witness: scene(starter, red.worker([2, 1]), red.worker([2, 1])),
  },
  {
    id: 'start-move-before-movement',
    mistake: '`START_MOVE` is checked against the board as it was before movement.',
    claims,
    breaks: ['migration.start-blocked', 'migration.start'],
    steps: runBefore('startMigrations', 'resolveMovement'),
    witness: scene(starter, blue.core([3, 1], migrating('LEFT', 3))),
  },
  {
    id: 'destination-reserved',
    mistake: 'A Core cannot set out for a cell that another Core is heading for.',
    claims,
    breaks: ['migration.start'],
    steps: {
      startFailure(state, core, to) {
        const taken = livingCores(state).some(
          (other) =>
            other.migration && sameCell(neighbour(other.position, other.migration.direction), to),
        );
        return taken ? 'CORE_DESTINATION_OCCUPIED' : base.startFailure(state, core, to);
      },
    },
    witness: scene(starter, blue.core([3, 1], migrating('LEFT', 1))),
  },
  {
    id: 'core-enters-pile',
    mistake: 'Natural points stop a Core, but piles do not.',
    claims: withEconomy,
    breaks: ['migration.terrain'],
    steps: {
      mayEnter: (state, mover, cell) =>
        !isObstacle(state, cell) && (mover.kind === 'UNIT' || !tileAt(state, cell)?.point),
    },
    witness: scene(arriver, pile([2, 1], 1)),
  },
  {
    id: 'core-enters-fresh-pile',
    mistake: 'Cores go by the piles of the request, and miss one left in this Tick.',
    claims: withEconomy,
    breaks: ['migration.terrain'],
    steps: {
      mayEnter(state, mover, cell) {
        const { resources, piles } = state.input.world;
        const listed = [...resources, ...piles.map(({ position }) => position)].some((each) =>
          sameCell(each, cell),
        );
        return !isObstacle(state, cell) && (mover.kind === 'UNIT' || !listed);
      },
    },
    witness: scene(arriver, red.worker([2, 1], selfDestruct, { cargo: 1 })),
  },
  {
    id: 'arrival-ignores-new-point',
    mistake: 'Terrain is checked when a migration starts, and not again when it ends.',
    claims: ['0.14', 'movement', 'migration'],
    breaks: ['migration.terrain'],
    steps: {
      terrainFailure: (state, intent) =>
        intent.mover.kind === 'CORE' ? undefined : base.terrainFailure(state, intent),
    },
    witness: scene(arriver, points([2, 1])),
  },
  {
    id: 'migration-takes-three-ticks',
    mistake: 'A Core moves in the third Tick of its migration.',
    claims,
    breaks: ['migration.arrival', 'migration.progress'],
    parameters: { migrationTicks: 3 },
    witness: scene(red.core([1, 1], migrating('RIGHT', 2))),
  },
  {
    id: 'migration-needs-a-plan',
    mistake: 'A migration gains no progress in a Tick for which its owner sends no plan.',
    claims,
    breaks: ['migration.progress', 'migration.arrival'],
    steps: {
      advanceMigration(state, core, going) {
        if (core.owner.slots.AGENT) base.advanceMigration(state, core, going);
      },
    },
    witness: scene(red.core([1, 1], underWay)),
  },
  {
    id: 'second-start-redirects',
    mistake: '`START_MOVE` on a migrating Core starts over in the new direction.',
    claims,
    breaks: ['migration.busy'],
    steps: {
      refuseWhileMigrating(state, core) {
        if (core.action.type !== 'START_MOVE') base.refuseWhileMigrating(state, core);
      },
    },
    witness: scene(red.core([1, 1], underWay, startMove('DOWN'))),
  },
  {
    id: 'cancel-is-ignored',
    mistake: '`CANCEL_MOVE` is refused like any other action of a migrating Core.',
    claims,
    breaks: ['migration.cancel'],
    steps: { cancelMigration: base.refuseWhileMigrating },
    witness: scene(red.core([1, 1], underWay, cancel)),
  },
  {
    id: 'failed-arrival-is-retried',
    mistake: 'A Core that cannot get in keeps its progress, and tries again.',
    claims,
    breaks: ['migration.arrival'],
    steps: {
      applyMove(state, intent) {
        const { mover, failure } = intent;
        const direction = mover.kind === 'CORE' ? mover.migration?.direction : undefined;
        base.applyMove(state, intent);
        if (mover.kind === 'CORE' && direction && failure)
          mover.migration = { direction, progress: 3 };
      },
    },
    witness: scene(arriver, blue.core([2, 1])),
  },
  {
    id: 'core-drags-its-unit',
    mistake: "A waiting Unit on a Core's cell moves along with it.",
    claims,
    breaks: ['migration.arrival'],
    steps: {
      intentOf(state, mover) {
        const { core } = mover.owner;
        const rides =
          core && mover.action.type === 'WAIT' && sameCell(core.position, mover.position);
        const lead = rides ? base.intentOf(state, core) : undefined;
        return lead ? { ...lead, mover } : base.intentOf(state, mover);
      },
    },
    witness: scene(arriver, red.worker([1, 1])),
  },
  {
    id: 'core-gets-first-slot',
    mistake: 'A Core goes ahead of Units with lower UUIDs for the slots of a cell.',
    claims,
    breaks: ['migration.among-units', 'movement.capacity'],
    steps: {
      rankEntrants: (_state, entrants) =>
        entrants.toSorted(
          (a, b) => Number(b.mover.kind === 'CORE') - Number(a.mover.kind === 'CORE'),
        ),
    },
    witness: scene(red.worker([3, 1], move('LEFT')), red.worker([2, 2], move('UP')), arriver),
  },
  {
    id: 'cores-move-after-units',
    mistake: 'Units move first, and Cores in a round of their own.',
    claims,
    breaks: ['migration.among-units'],
    steps: {
      moveTogether(state, entities) {
        for (const kind of ['UNIT', 'CORE'])
          base.moveTogether(
            state,
            entities.filter((each) => each.kind === kind),
          );
      },
    },
    witness: scene(arriver, blue.worker([3, 1], move('LEFT'))),
  },
  {
    id: 'damage-ends-migration',
    mistake: 'A Core that is hit stops migrating.',
    claims: [...claims, 'combat'],
    breaks: ['migration.progress', 'migration.start'],
    steps: {
      damageCore(state, core, ...rest) {
        core.migration = undefined;
        base.damageCore(state, core, ...rest);
      },
    },
    witness: scene(red.core([1, 1], underWay), blue.vanguard([1, 2], sweep('UP'))),
  },
  {
    id: 'migrating-core-spawns',
    mistake: 'A migrating Core can still spawn.',
    claims: withEconomy,
    breaks: ['migration.busy'],
    steps: {
      refuseWhileMigrating(state, core) {
        if (core.action.type !== 'SPAWN') base.refuseWhileMigrating(state, core);
      },
    },
    witness: scene(red.core([1, 1], underWay, spawn('WORKER')), red.funds(5)),
  },
  {
    id: 'migrating-core-cannot-self-destruct',
    mistake: 'A migrating Core is refused its self-destruct.',
    claims: withEconomy,
    breaks: ['economy.core-self-destruct', 'migration.busy'],
    steps: { refuseWhileMigrating: (_state, core) => void (core.action = { type: 'WAIT' }) },
    witness: scene(red.core([1, 1], underWay, selfDestruct)),
  },
  {
    id: 'deposit-in-starting-tick',
    mistake: 'A Core still serves its Units in the Tick in which it sets out.',
    claims: withEconomy,
    breaks: ['migration.no-service'],
    steps: {
      startMigration(state, core, direction) {
        base.startMigration(state, core, direction);
        core.restricted = false;
      },
    },
    witness: scene(starter, red.worker([1, 1], deposit, { cargo: 1 })),
  },
  {
    id: 'migrating-core-heals-unit',
    mistake: "A Unit's heal does not ask whether the Core is migrating.",
    claims: withEconomy,
    breaks: ['migration.no-service'],
    steps: {
      healFailure(...args) {
        const reason = base.healFailure(...args);
        return reason === 'CORE_MOVING' ? undefined : reason;
      },
    },
    witness: scene(red.core([1, 1], underWay), red.worker([1, 1], heal, { hp: 1 }), red.funds(1)),
  },
  {
    id: 'migrating-core-swallows-deposit',
    mistake: 'A Worker is unloaded before its migrating Core refuses, so the cargo is lost.',
    claims: ['0.1', 'economy', 'movement', 'migration'],
    breaks: ['migration.no-service', 'law.conservation'],
    steps: {
      depositFailure(state, worker) {
        const reason = base.depositFailure(state, worker);
        if (reason === 'CORE_MOVING') worker.cargo = 0;
        return reason;
      },
    },
    witness: scene(
      red.core([1, 1], migrating('RIGHT', 1)),
      red.worker([1, 1], { cargo: 1 }, deposit),
    ),
  },
];
