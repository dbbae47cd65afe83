import { defaultSteps as base, HashStream } from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { runBefore, withSteps } from './rewiring.js';
import { blue, deposit, frail, heal, red, scene, selfDestruct, spawn, sweep } from './scene.js';

const quitter = red.worker([3, 3], selfDestruct);
const raid = [blue.vanguard([1, 2], sweep('UP')), blue.core([9, 9])];

/** Mistakes in the mixes of rules that only the editions between the first and the last have. */
export const betweenEditions: Recipe[] = [
  {
    id: 'upkeep-before-self-destruct',
    mistake: 'A Unit that destroys itself still counts toward upkeep.',
    claims: ['0.3', 'economy'],
    breaks: ['economy.upkeep', 'economy.upkeep-deficit', 'economy.unit-self-destruct'],
    steps: runBefore('chargeUpkeep', 'selfDestructUnits'),
    witness: scene(quitter, red.crowd(19), red.funds(1)),
  },
  {
    id: 'starved-fleet-leaves-no-piles',
    mistake: 'The Workers of a Core that dies of upkeep take their cargo with them.',
    claims: ['0.4', 'economy'],
    breaks: ['destruction.cargo', 'economy.upkeep-death'],
    steps: {
      chargeUpkeep: (state) => base.chargeUpkeep(withSteps(state, { dropCargo: () => undefined })),
    },
    witness: scene(red.core([1, 1], frail), red.worker([2, 1], { cargo: 1 }), red.crowd(19)),
  },
  {
    id: 'own-core-unnamed',
    mistake: "Cores show their owners, all but the player's own.",
    claims: ['0.4', 'views'],
    breaks: ['views.owners'],
    steps: {
      showCore: (state, viewer, core) => ({
        ...base.showCore(state, viewer, core),
        ...(core.owner === viewer && { owner_username: undefined }),
      }),
    },
    witness: scene(red.core([1, 1]), blue.core([2, 1])),
  },
  {
    id: 'storage-floor-too-early',
    mistake: 'A Core stores at least 10, as it does in later editions.',
    claims: ['0.5', 'economy'],
    breaks: ['economy.storage', 'economy.overflow'],
    parameters: { storageFloor: 10 },
    witness: scene(red.core([1, 1]), red.worker([1, 1], deposit, { cargo: 1 }), red.funds(5)),
  },
  {
    id: 'old-hoard-is-kept',
    mistake: 'An inventory from before the limit stays until a Unit dies.',
    claims: ['0.5', 'economy', 'upgrade'],
    breaks: ['economy.inherited-store'],
    parameters: { inheritedStores: false },
    witness: scene(red.core([1, 1]), red.funds(1)),
  },
  {
    id: 'old-hoard-can-be-spent',
    mistake: 'An inventory from before the limit is cut down only after the Core has acted.',
    claims: ['0.5', 'economy', 'upgrade'],
    breaks: ['economy.inherited-store', 'economy.same-tick-funds', 'economy.spawn-refused'],
    steps: runBefore('trimInheritedStores', 'respawnPlayers'),
    witness: scene(red.core([1, 1], spawn('WORKER')), red.funds(5)),
  },
  {
    id: 'upkeep-paid-from-overflow',
    mistake: 'After a self-destruct, upkeep is paid before the excess is destroyed.',
    claims: ['0.6', 'economy'],
    breaks: ['economy.upkeep', 'economy.overflow'],
    steps: {
      selfDestructUnits: (state) =>
        base.selfDestructUnits(withSteps(state, { trimStorage: () => undefined })),
      payUpkeep(state, core) {
        base.payUpkeep(state, core);
        base.trimStorage(state, core.owner);
      },
    },
    witness: scene(quitter, red.crowd(20), red.funds(105)),
  },
  {
    id: 'starved-core-still-waits',
    mistake: 'Only a Core that is killed in combat is replaced in the same Tick.',
    claims: ['0.7', 'economy', 'respawn'],
    breaks: ['respawn.wait', 'respawn.attempt'],
    steps: {
      chargeUpkeep: (state) =>
        base.chargeUpkeep(withSteps(state, { firstRespawnTick: () => state.tick + 20 })),
    },
    witness: scene(red.core([1, 1], frail), red.crowd(20)),
  },
  {
    id: 'starting-worker-has-id-of-newborn',
    mistake: 'A starting Worker gets the id of the Unit that the lost Core spawned in that Tick.',
    claims: ['0.8', 'combat', 'economy', 'respawn', 'events'],
    breaks: ['world.fresh-ids'],
    steps: { newId: (state, owner, kind) => new HashStream(kind, state.tick, owner.id).uuid() },
    witness: scene(red.core([1, 1], frail, spawn('WORKER')), red.funds(5), ...raid),
  },
  {
    id: 'loot-room-forgets-newborn',
    mistake: 'The room for loot leaves out a Unit that was spawned before combat.',
    claims: ['0.9', 'combat', 'economy'],
    breaks: ['economy.loot-room', 'economy.loot', 'economy.storage', 'economy.production-timing'],
    steps: {
      captureLoot(state, winner, wreck) {
        const known = new Set(state.input.world.objects.map(({ id }) => id));
        const units = new Set([...winner.units].filter(({ id }) => known.has(id)));
        const storageCapacity = (): number => base.storageCapacity(state, { ...winner, units });
        base.captureLoot(withSteps(state, { storageCapacity }), winner, wreck);
      },
    },
    witness: scene(
      red.core([5, 5], spawn('WORKER')),
      red.vanguard([1, 2], sweep('UP')),
      red.crowd(1),
      red.funds(10),
      blue.core([1, 1], frail),
      blue.funds(10),
    ),
  },
  {
    id: 'healing-before-upkeep',
    mistake: 'A Core heals with what it owes in upkeep.',
    claims: ['0.10', 'economy'],
    breaks: [
      'economy.heal',
      'economy.heal-order',
      'economy.upkeep',
      'economy.upkeep-deficit',
      'economy.upkeep-death',
    ],
    steps: runBefore('healCores', 'chargeUpkeep'),
    witness: scene(red.core([1, 1], heal, { hp: 4 }), red.crowd(20), red.funds(1)),
  },
];
