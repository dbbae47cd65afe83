import {
  createEngine,
  defaultSteps as base,
  distance,
  isObstacle,
  isResource,
  livingCores,
  neighbour,
  neighbours,
  occupantsAt,
  type Migration,
  type PlayerState,
  type State,
  type Steps,
} from '@rulewright/engine-arena-hero';
import { parameters01, type Cell } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import {
  blue,
  frail,
  green,
  migrating,
  obstacles,
  points,
  red,
  scene,
  sceneTick,
  sweep,
} from './scene.js';

const claims = ['0.1', 'respawn'] as const;
const due = red.waitsUntil(sceneTick);
const kill = [blue.vanguard([1, 1], sweep('RIGHT')), red.core([2, 1], frail)];

// The faults that only drop a check pick this cell too, so their witnesses put the trap here.
const [spotX, spotY] = createEngine(parameters01)(scene(due)).world.objects[0]?.position ?? [0, 0];
const spot: Cell = [spotX, spotY];

/** Tries four cells at a fixed offset from the first Core before the proper search. */
function placeAt(
  [dx, dy]: Cell,
  accepts: (state: State, cell: Cell) => boolean = base.isRespawnCell,
): Partial<Steps> {
  return {
    pickRespawnCell(state, ...rest) {
      const anchor = livingCores(state)[0];
      if (anchor === undefined) return base.pickRespawnCell(state, ...rest);
      const [x, y] = anchor.position;
      const cells: Cell[] = [
        [x + dx, y + dy],
        [x - dy, y + dx],
        [x - dx, y - dy],
        [x + dy, y - dx],
      ];
      return (
        cells.find((cell) => cell.every(Number.isSafeInteger) && accepts(state, cell)) ??
        base.pickRespawnCell(state, ...rest)
      );
    },
  };
}

function isFarFrom(cores: readonly { position: Cell }[], cell: Cell): boolean {
  return cores.every(({ position }) => distance(position, cell) >= 20);
}

/** Mistakes about when and where a player gets a new Core. */
export const respawn: Recipe[] = [
  {
    id: 'respawn-wait-of-19',
    mistake: 'The Tick of the destruction counts as one of the twenty.',
    claims: [...claims, 'combat'],
    breaks: ['respawn.wait'],
    parameters: { respawnDelay: 19 },
    witness: scene(...kill),
  },
  {
    id: 'respawn-still-waits',
    mistake: 'A player waits 20 Ticks, as in the first edition.',
    claims: ['0.14', 'respawn', 'combat'],
    breaks: ['respawn.wait'],
    parameters: { respawnDelay: 20 },
    witness: scene(...kill),
  },
  {
    id: 'inventory-survives-core',
    mistake: 'A waiting player keeps the inventory of the lost Core.',
    claims: [...claims, 'combat', 'economy'],
    breaks: ['respawn.wait'],
    steps: {
      destroyCore(state, core, ...rest) {
        const { resources } = core.owner;
        base.destroyCore(state, core, ...rest);
        core.owner.resources = resources;
      },
    },
    witness: scene(...kill, red.funds(3)),
  },
  {
    id: 'respawn-a-tick-early',
    mistake: '`respawn_at_tick` is compared with the next Tick.',
    claims,
    breaks: ['respawn.attempt'],
    steps: {
      isRespawnDue: (state, player) =>
        base.isRespawnDue({ ...state, tick: state.tick + 1 }, player),
    },
    witness: scene(red.waitsUntil(sceneTick + 1)),
  },
  {
    id: 'one-respawn-per-tick',
    mistake: 'The search for waiting players stops at the first who is due.',
    claims,
    breaks: ['respawn.attempt'],
    steps: {
      isRespawnDue: (state, player) =>
        player === state.players.find((each) => base.isRespawnDue(state, each)),
    },
    witness: scene(due, blue.waitsUntil(sceneTick)),
  },
  {
    id: 'respawn-keeps-timer',
    mistake: 'A player who has been placed still has `respawn_at_tick`.',
    claims,
    breaks: ['respawn.attempt'],
    steps: {
      placeStartingKit(state, player, cell) {
        base.placeStartingKit(state, player, cell);
        player.respawnAt = state.tick;
      },
    },
    witness: scene(due),
  },
  {
    id: 'kit-still-has-twenty',
    mistake: 'A new player gets 20 resources, as in the first edition.',
    claims: ['0.14', 'respawn', 'economy'],
    breaks: ['respawn.kit'],
    parameters: { startingResources: 20 },
    witness: scene(due),
  },
  {
    id: 'kit-without-shield',
    mistake: 'A new Core has no shield.',
    claims,
    breaks: ['respawn.kit'],
    steps: {
      placeStartingKit(state, player, cell) {
        base.placeStartingKit(state, player, cell);
        if (player.core) player.core.shield = 0;
      },
    },
    witness: scene(due),
  },
  {
    id: 'new-core-has-old-id',
    mistake: 'A Core that is replaced in the same Tick keeps its id.',
    claims: ['0.14', 'respawn', 'combat'],
    breaks: ['world.fresh-ids'],
    steps: {
      newId(state, owner, kind) {
        const old = state.input.world.objects.find(
          (each) => each.kind === 'CORE' && each.owner_id === owner.id,
        );
        return kind === 'CORE' && old ? old.id : base.newId(state, owner, kind);
      },
    },
    witness: scene(...kill),
  },
  {
    id: 'respawn-on-resource',
    mistake: 'A new Core may go on any passable terrain.',
    claims,
    breaks: ['respawn.cell'],
    steps: {
      isRespawnCell: (state, cell) =>
        base.isRespawnCell(state, cell) ||
        (isResource(state, cell) && occupantsAt(state, cell).length === 0),
    },
    witness: scene(due, points(spot)),
  },
  {
    id: 'respawn-in-dead-end',
    mistake: 'The cells around a new Core are not checked.',
    claims,
    breaks: ['respawn.cell'],
    steps: {
      isRespawnCell: (state, cell) =>
        cell.every(Number.isSafeInteger) &&
        !isObstacle(state, cell) &&
        !isResource(state, cell) &&
        occupantsAt(state, cell).length === 0,
    },
    witness: scene(
      due,
      obstacles(
        ...neighbours(spot).slice(1),
        ...[-1, 1].flatMap((dx) => [-1, 1].map((dy): Cell => [spotX + dx, spotY + dy])),
      ),
    ),
  },
  {
    id: 'respawn-on-enemy-unit',
    mistake: 'A new Core avoids terrain and other Cores, but not Units.',
    claims,
    breaks: ['respawn.cell', 'respawn.worker'],
    steps: placeAt(
      [25, 0],
      (state, cell) =>
        isFarFrom(livingCores(state), cell) &&
        (base.isRespawnCell(state, cell) || occupantsAt(state, cell).length > 0),
    ),
    witness: scene(due, blue.core([1, 1]), blue.worker([26, 1])),
  },
  {
    id: 'starting-worker-placed-blindly',
    mistake: 'The first Worker goes to the right of its Core, whatever is there.',
    claims,
    breaks: ['respawn.worker'],
    steps: { startingWorkerCell: (_state, cell) => neighbour(cell, 'RIGHT') },
    witness: scene(due, obstacles(neighbour(spot, 'RIGHT'))),
  },
  {
    id: 'respawn-one-step-too-near',
    mistake: 'A new Core goes 19 steps from another.',
    claims,
    breaks: ['respawn.distance'],
    steps: placeAt([19, 0]),
    witness: scene(due, blue.core([1, 1])),
  },
  {
    id: 'respawn-distance-as-the-crow-flies',
    mistake: 'The distance to the nearest Core is measured in a straight line.',
    claims,
    breaks: ['respawn.distance'],
    steps: placeAt([20, 15]),
    witness: scene(due, blue.core([1, 1])),
  },
  {
    id: 'respawn-measured-from-one-core',
    mistake: 'The distance is kept from one Core, and another may be much nearer.',
    claims,
    breaks: ['respawn.distance'],
    steps: placeAt([25, 0]),
    witness: scene(due, blue.core([1, 1]), green.core([30, 1])),
  },
  {
    id: 'new-core-inherits-migration',
    mistake:
      'A migration is kept with the player, so a Core that is replaced in the same Tick hands it on to the new one.',
    claims: ['0.14', 'combat', 'movement', 'migration', 'respawn'],
    breaks: ['respawn.kit'],
    steps: () => {
      const migrations = new WeakMap<PlayerState, Migration | undefined>();
      return {
        destroyCore(state, core, cause, attackers) {
          migrations.set(core.owner, core.migration);
          base.destroyCore(state, core, cause, attackers);
        },
        placeStartingKit(state, owner, position) {
          base.placeStartingKit(state, owner, position);
          if (owner.core !== undefined) owner.core.migration = migrations.get(owner);
        },
      };
    },
    witness: scene(
      red.core([1, 1], frail, migrating('RIGHT', 1)),
      blue.vanguard([1, 2], sweep('UP')),
    ),
  },
  {
    id: 'respawn-measures-from-wreck',
    mistake:
      'A Core that was destroyed in this Tick still counts as living when the distance of a new one is measured.',
    claims: ['0.14', 'combat', 'respawn'],
    breaks: ['respawn.distance'],
    steps: {
      pickRespawnCell(state, player, sites) {
        for (const { kind, id, position } of state.input.world.objects) {
          if (kind === 'CORE' && !state.entities.has(id)) sites.addCore(position);
        }
        return base.pickRespawnCell(state, player, sites);
      },
    },
    witness: scene(red.vanguard([40, 41], sweep('UP')), blue.core([40, 40], frail)),
  },
];
