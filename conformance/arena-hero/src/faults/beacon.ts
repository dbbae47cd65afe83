import { defaultSteps as base, distance } from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { asRequested, runBefore, withSteps } from './rewiring.js';
import {
  beaconAt,
  blue,
  carrying,
  drop,
  frail,
  harvest,
  migrating,
  move,
  obstacles,
  pickUp,
  pile,
  points,
  red,
  repair,
  scene,
  selfDestruct,
  sweep,
} from './scene.js';

const claims = ['0.1', 'beacon'] as const;
const here = beaconAt([1, 1]);
const raider = blue.vanguard([1, 2], sweep('UP'));

/** Mistakes about the Champion Beacon. */
export const beacon: Recipe[] = [
  {
    id: 'pickup-from-next-cell',
    mistake: 'The Beacon can be picked up from a neighbouring cell.',
    claims,
    breaks: ['beacon.pickup'],
    steps: {
      pickupFailure: (state, claimant) =>
        !state.beacon.taken && distance(claimant.position, state.beacon.position) === 1
          ? undefined
          : base.pickupFailure(state, claimant),
    },
    witness: scene(red.core([1, 0], pickUp)),
  },
  {
    id: 'core-wins-pickup',
    mistake: 'A Core gets the Beacon ahead of a Unit with a lower UUID.',
    claims,
    breaks: ['beacon.pickup-tie'],
    steps: { pickupWinner: (_state, all) => all.find(({ kind }) => kind === 'CORE') ?? all[0] },
    witness: scene(here, red.worker([1, 1], pickUp), red.core([1, 1], pickUp)),
  },
  {
    id: 'beacon-handed-over',
    mistake: 'A Beacon that is dropped can be picked up in the same Tick.',
    claims,
    breaks: ['beacon.no-handover'],
    steps: {
      dropBeacon(state, entity) {
        base.dropBeacon(state, entity);
        state.beacon.taken = state.beacon.carrier !== undefined;
      },
    },
    witness: scene(red.worker([1, 1], carrying, drop), red.core([1, 1], pickUp)),
  },
  {
    id: 'beacon-taken-from-wreck',
    mistake: 'The Beacon of a Unit that self-destructs can be picked up in the same Tick.',
    claims: ['0.14', 'beacon', 'economy'],
    breaks: ['beacon.no-handover'],
    steps: {
      selfDestructUnits(state) {
        base.selfDestructUnits(state);
        state.beacon.taken = state.beacon.carrier !== undefined;
      },
    },
    witness: scene(red.worker([1, 1], carrying, selfDestruct), red.core([1, 1], pickUp)),
  },
  {
    id: 'any-friend-drops-beacon',
    mistake: 'Any object of the holder can make the carrier drop the Beacon.',
    claims,
    breaks: ['beacon.drop'],
    steps: {
      dropBeacon(state, entity) {
        const { carrier } = state.beacon;
        base.dropBeacon(state, carrier?.owner === entity.owner ? carrier : entity);
      },
    },
    witness: scene(red.worker([1, 1], carrying), red.core([5, 5], drop)),
  },
  {
    id: 'core-leaves-beacon-behind',
    mistake: "The Beacon follows a Unit's move, but not a Core's.",
    claims: [...claims, 'movement', 'migration'],
    breaks: ['beacon.follows'],
    steps: {
      carryBeacon(state, mover) {
        if (mover.kind === 'UNIT') base.carryBeacon(state, mover);
      },
    },
    witness: scene(red.core([1, 1], carrying, migrating('RIGHT', 3))),
  },
  {
    id: 'beacon-follows-failed-move',
    mistake: 'The Beacon goes to where its carrier meant to go, even if the move fails.',
    claims: [...claims, 'movement'],
    breaks: ['beacon.follows'],
    steps: {
      applyMove(state, intent) {
        base.applyMove(state, intent);
        if (state.beacon.carrier === intent.mover) state.beacon.position = intent.to;
      },
    },
    witness: scene(red.worker([1, 1], carrying, move('RIGHT')), obstacles([2, 1])),
  },
  {
    id: 'beacon-falls-on-old-cell',
    mistake: 'The Beacon of a carrier that moves and dies lands where the Tick found it.',
    claims: [...claims, 'movement', 'combat'],
    breaks: ['beacon.falls'],
    steps: {
      dropBeaconOnDeath(state, entity) {
        if (state.beacon.carrier !== entity) return;
        base.dropBeaconOnDeath(state, entity);
        state.beacon.position = state.input.world.beacon.position;
      },
    },
    witness: scene(red.worker([2, 1], carrying, move('LEFT'), { hp: 1 }), raider),
  },
  {
    id: 'fleet-beacon-falls-at-core',
    mistake: "When a Core dies, its owner's Beacon lands on the Core's cell, whoever had it.",
    claims: [...claims, 'combat'],
    breaks: ['beacon.falls'],
    steps: {
      destroyCore(state, core, ...rest) {
        if (base.holdsBeacon(state, core.owner)) state.beacon.carrier = core;
        base.destroyCore(state, core, ...rest);
      },
    },
    witness: scene(red.core([1, 1], frail), red.worker([5, 5], carrying), raider),
  },
  {
    id: 'new-carrier-keeps-beacon-in-death',
    mistake: 'Only the carrier named in the request lets go of the Beacon when it dies.',
    claims: [...claims, 'combat'],
    breaks: ['beacon.falls'],
    steps: {
      dropBeaconOnDeath(state, entity) {
        if (entity.id === state.input.world.beacon.carrier_id)
          base.dropBeaconOnDeath(state, entity);
      },
    },
    witness: scene(here, red.core([1, 1], frail, pickUp), raider),
  },
  {
    id: 'pickup-adds-shield',
    mistake: 'Picking up the Beacon adds 5 shield along with the higher cap.',
    claims,
    breaks: ['beacon.shield'],
    steps: {
      pickUpBeacon(state, carrier) {
        base.pickUpBeacon(state, carrier);
        if (carrier.owner.core) carrier.owner.core.shield += 5;
      },
    },
    witness: scene(here, red.core([1, 1], pickUp)),
  },
  {
    id: 'shield-never-clamped',
    mistake: 'Shield above 5 outlasts the Beacon.',
    claims,
    breaks: ['beacon.shield'],
    steps: { clampShield: () => undefined },
    witness: scene(red.core([1, 1], carrying, drop, { shield: 6 })),
  },
  {
    id: 'shield-clamped-after-damage',
    mistake: 'The shield is cut only after combat, though the Beacon was dropped before it.',
    claims: [...claims, 'combat'],
    breaks: ['beacon.shield'],
    steps: {
      clampShield: () => undefined,
      resolveCombat(state) {
        base.resolveCombat(state);
        for (const player of state.players) base.clampShield(state, player);
      },
    },
    witness: scene(red.core([1, 1], carrying, drop, { shield: 6 }), raider),
  },
  {
    id: 'carrier-death-keeps-shield',
    mistake: "A drop cuts the shield, but the carrier's death does not.",
    claims: [...claims, 'combat'],
    breaks: ['beacon.shield'],
    steps: {
      dropBeaconOnDeath: (state, entity) =>
        base.dropBeaconOnDeath(withSteps(state, { clampShield: () => undefined }), entity),
    },
    witness: scene(
      red.worker([1, 1], carrying, { hp: 1 }),
      red.core([5, 5], { shield: 6 }),
      raider,
    ),
  },
  {
    id: 'high-cap-needs-core-carrier',
    mistake: 'A repair goes above 5 only if the Core itself carries the Beacon.',
    claims: [...claims, 'economy'],
    breaks: ['beacon.repair'],
    steps: {
      shieldCap: (state, player) =>
        state.beacon.carrier?.kind === 'CORE'
          ? base.shieldCap(state, player)
          : state.parameters.shieldCap,
    },
    witness: scene(red.worker([1, 1], carrying), red.core([5, 5], repair), red.funds(1)),
  },
  {
    id: 'bonus-for-carrier-only',
    mistake: 'Only the Worker that carries the Beacon harvests double.',
    claims: [...claims, 'economy'],
    breaks: ['beacon.harvest'],
    steps: { harvestYield: (state, worker) => (state.beacon.carrier === worker ? 2 : 1) },
    witness: scene(red.worker([1, 1], harvest), points([1, 1]), red.core([5, 5], carrying)),
  },
  {
    id: 'harvest-before-beacon',
    mistake: "Harvests come before this Tick's pickups and drops.",
    claims: [...claims, 'economy'],
    breaks: ['beacon.harvest'],
    steps: runBefore('resolveHarvests', 'resolveBeacon'),
    witness: scene(red.worker([1, 1], harvest), points([1, 1]), red.core([0, 0], pickUp)),
  },
  {
    id: 'beacon-overdraws-pile',
    mistake: 'With the Beacon, a Worker takes 2 from a pile of 1.',
    claims: ['0.14', 'beacon', 'economy'],
    breaks: ['economy.harvest-pile'],
    steps: {
      harvestPile(state, tile, worker) {
        base.harvestPile(state, tile, worker);
        worker.cargo = base.harvestYield(state, worker);
      },
    },
    witness: scene(red.worker([1, 1], carrying, harvest), pile([1, 1], 1)),
  },
  {
    id: 'lost-beacon-sets-shield',
    mistake: 'Losing the Beacon sets the shield to 5, even if it was lower.',
    claims: ['0.1', 'beacon'],
    breaks: ['beacon.shield'],
    steps: {
      clampShield(state, player) {
        if (player.core !== undefined) player.core.shield = state.steps.shieldCap(state, player);
      },
    },
    witness: scene(red.core([1, 1], carrying, drop, { shield: 4 })),
  },
  {
    id: 'self-destructing-core-drops-beacon-behind',
    mistake:
      "A Core's self-destruct notes its cell when plans lock, so one that arrives in that Tick leaves the Beacon on its old cell.",
    claims: ['0.14', 'beacon', 'economy', 'movement', 'migration'],
    breaks: ['beacon.falls', 'beacon.follows'],
    steps: {
      destroyCore(state, core, cause, attackers) {
        const leavesBeacon = cause === 'SELF_DESTRUCT' && state.beacon.carrier === core;
        base.destroyCore(state, core, cause, attackers);
        if (leavesBeacon)
          state.beacon.position = asRequested(state, core.id)?.position ?? core.position;
      },
    },
    witness: scene(red.core([1, 1], carrying, migrating('RIGHT', 3), selfDestruct)),
  },
  {
    id: 'any-carrier-raises-every-cap',
    mistake: 'While anyone carries the Beacon, every player can repair a shield beyond 5.',
    claims: ['0.1', 'beacon', 'economy'],
    breaks: ['beacon.repair', 'economy.repair', 'beacon.shield'],
    steps: {
      shieldCap: (state, player) => base.shieldCap(state, state.beacon.carrier?.owner ?? player),
    },
    witness: scene(red.core([1, 1], repair), red.funds(1), blue.worker([5, 5], carrying)),
  },
];
