import {
  type CoreState,
  defaultSteps as base,
  isObstacle,
  report,
} from '@rulewright/engine-arena-hero';
import type { Cell } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { editEvent, withSteps } from './rewiring.js';
import {
  blue,
  carrying,
  frail,
  green,
  harvest,
  obstacles,
  pickUp,
  pile,
  points,
  red,
  scene,
  sceneTick,
  selfDestruct,
  sweep,
} from './scene.js';

const fighting = ['0.1', 'combat', 'events'] as const;
const blow = blue.vanguard([1, 2], sweep('UP'));

/** Engines that go one step beyond an open point, which the comment above each names. */
export const openEdges: Recipe[] = [
  // open.failure-reason
  {
    id: 'ground-beacon-already-carried',
    mistake: 'A pickup far from a Beacon that nobody carries fails for `ALREADY_CARRIED`.',
    claims: ['0.1', 'beacon', 'events'],
    breaks: ['events.beacon-pickup'],
    steps: { pickupFailure: (...args) => base.pickupFailure(...args) && 'ALREADY_CARRIED' },
    witness: scene(red.core([1, 1], pickUp)),
  },
  // open.shield-clamp
  {
    id: 'wounded-carrier-cuts-shield',
    mistake: "The shield is cut before damage whenever the Beacon's carrier is hit.",
    claims: ['0.1', 'combat', 'beacon'],
    breaks: ['beacon.shield', 'combat.shield-first'],
    steps: {
      sumHits(state, hits) {
        const { carrier } = state.beacon;
        const core = carrier?.kind === 'UNIT' ? carrier.owner.core : undefined;
        if (core && hits.some(({ target }) => target === carrier))
          core.shield = Math.min(5, core.shield);
        return base.sumHits(state, hits);
      },
    },
    witness: scene(red.worker([1, 1], carrying), red.core([5, 5], { shield: 6 }), blow),
  },
  // open.pile-yield
  {
    id: 'carrier-takes-one-from-pile',
    mistake: 'The Beacon does nothing for a harvest from a pile, even by its carrier.',
    claims: ['0.14', 'economy', 'beacon'],
    breaks: ['beacon.harvest', 'economy.harvest-pile'],
    steps: {
      harvestPile: (state, ...rest) =>
        base.harvestPile(withSteps(state, { harvestYield: () => 1 }), ...rest),
    },
    witness: scene(red.worker([1, 1], harvest, carrying), pile([1, 1], 2)),
  },
  // open.pile-bonus
  {
    id: 'no-bonus-event',
    mistake: 'No harvest gives `BEACON_HARVEST_BONUS`, not even that of a natural point.',
    claims: ['0.14', 'economy', 'beacon', 'events'],
    breaks: ['events.harvest-bonus'],
    steps: editEvent('BEACON_HARVEST_BONUS', () => undefined),
    witness: scene(red.worker([1, 1], harvest, carrying), points([1, 1])),
  },
  // open.loot-inventory
  {
    id: 'loot-trimmed-for-whole-fleet',
    mistake: "A victim's inventory is cut down for the fleet that goes with its Core.",
    claims: ['0.14', 'combat', 'economy'],
    breaks: ['economy.loot', 'economy.loot-room', 'economy.loot-winner'],
    steps: {
      captureLoot: (state, winner, wreck) =>
        base.captureLoot(state, winner, { ...wreck, inventory: Math.min(10, wreck.inventory) }),
    },
    witness: scene(red.core([1, 1], frail), red.crowd(3), red.funds(11), blow, blue.crowd(2)),
  },
  // open.overflow-events
  {
    id: 'dead-core-overflows-its-capacity',
    mistake: 'A Core that dies reports its whole capacity as lost, whatever it held.',
    claims: ['0.14', 'economy', 'events'],
    breaks: ['events.overflow'],
    steps: {
      destroyCore(state, core, ...rest) {
        const amount = base.storageCapacity(state, core.owner);
        report(state, core, 'CORE_RESOURCE_OVERFLOW_DESTROYED', {
          values: { amount, capacity: 10 },
        });
        base.destroyCore(state, core, ...rest);
      },
    },
    witness: scene(red.core([1, 1], selfDestruct)),
  },
  // open.zero-events
  {
    id: 'empty-overflow-has-no-capacity',
    mistake: 'A loss that destroys nothing is reported as an overflow with a capacity of 0.',
    claims: ['0.14', 'economy', 'events'],
    breaks: ['events.overflow'],
    steps: {
      trimStorage(state, player) {
        const fits = player.resources <= base.storageCapacity(state, player);
        const values = { amount: 0, capacity: 0 };
        if (fits && player.core)
          report(state, player.core, 'CORE_RESOURCE_OVERFLOW_DESTROYED', { values });
        base.trimStorage(state, player);
      },
    },
    witness: scene(red.worker([1, 1], selfDestruct)),
  },
  // open.overkill and open.overkill-hp
  {
    id: 'overkill-counts-as-shield',
    mistake: 'Damage beyond what kills a Core is reported as damage to its shield.',
    claims: fighting,
    breaks: ['events.core-damaged'],
    steps: editEvent('CORE_DAMAGED', ({ values, ...event }) => ({
      ...event,
      values: { ...values, shield_damage: Number(values?.damage) - Number(values?.hp_damage) },
    })),
    witness: scene(red.core([1, 1], frail), blow, blow),
  },
  // open.killing-blow
  {
    id: 'killing-blow-replaces-destruction',
    mistake: 'A Core that is killed gets `CORE_DAMAGED` and no `CORE_DESTROYED`.',
    claims: fighting,
    breaks: ['events.core-destroyed'],
    steps: editEvent('CORE_DESTROYED', () => undefined),
    witness: scene(red.core([1, 1], frail), blow),
  },
  // open.copies-to-attackers
  {
    id: 'damage-told-to-bystanders',
    mistake: 'Every player is told of a damaged Unit, attacker or not.',
    claims: fighting,
    breaks: ['events.private', 'events.unit-damaged'],
    steps: {
      deliverEvent(state, recipient, event) {
        const told = event.event_type === 'UNIT_DAMAGED' ? state.players : [recipient];
        for (const player of told) base.deliverEvent(state, player, { ...event });
      },
    },
    witness: scene(red.worker([1, 1]), blow, green.core([9, 9])),
  },
  // open.fleet-damage
  {
    id: 'whole-fleet-reported-damaged',
    mistake: 'Each Unit that goes down with its Core gets `UNIT_DAMAGED`, hit or not.',
    claims: fighting,
    breaks: ['events.unit-damaged'],
    steps: {
      removeFleet(state, player) {
        for (const unit of player.units) base.damageUnit(state, unit, unit.hp);
        base.removeFleet(state, player);
      },
    },
    witness: scene(red.core([1, 1], frail), red.worker([5, 5]), blow),
  },
  // open.fleet-participation
  {
    id: 'self-destruct-credits-attackers',
    mistake: 'Those who wounded a Core are credited with it when it then destroys itself.',
    claims: ['0.14', 'combat', 'economy', 'events'],
    breaks: ['events.participation'],
    steps: {
      sumHits(state, hits) {
        const wounds = base.sumHits(state, hits);
        for (const wound of wounds) {
          const { kind, action, hp, shield } = wound.target as CoreState;
          const quits = kind === 'CORE' && action.type === 'SELF_DESTRUCT';
          if (quits && wound.damage < hp + shield) base.creditKill(state, wound);
        }
        return wounds;
      },
    },
    witness: scene(red.core([1, 1], selfDestruct), blow),
  },
  // open.fleet-drops
  {
    id: 'slain-cargo-drops-silently',
    mistake: 'Cargo falls without an event when its Worker is killed, although its Core lives.',
    claims: ['0.14', 'combat', 'economy', 'events'],
    breaks: ['events.cargo-dropped'],
    steps: {
      removeDead: (state, fatal) =>
        base.removeDead(
          withSteps(
            state,
            editEvent('WORKER_CARGO_DROPPED', () => undefined),
          ),
          fatal,
        ),
    },
    witness: scene(red.worker([1, 1], { hp: 1, cargo: 1 }), blow),
  },
  // open.fleet-self-destruct
  {
    id: 'slain-fleet-self-destructs',
    mistake: 'The Units of a Core that is killed in combat are said to have destroyed themselves.',
    claims: ['0.14', 'combat', 'economy', 'events'],
    breaks: ['events.self-destruct'],
    steps: {
      removeFleet(state, player) {
        for (const unit of player.units) report(state, unit, 'UNIT_SELF_DESTRUCTED');
        base.removeFleet(state, player);
      },
    },
    witness: scene(red.core([1, 1], frail), red.worker([5, 5]), blow),
  },
  // open.respawn-wait
  {
    id: 'respawn-wait-of-22',
    mistake: 'The wait is two Ticks too long.',
    claims: ['0.1', 'combat', 'respawn'],
    breaks: ['respawn.wait'],
    parameters: { respawnDelay: 22 },
    witness: scene(red.core([1, 1], frail), blow),
  },
  // open.respawn-cell
  {
    id: 'newcomers-measured-from-each-other',
    mistake: 'Two players who return together are put 25 steps apart, and far from everyone else.',
    claims: ['0.1', 'respawn'],
    breaks: ['respawn.distance'],
    steps: {
      respawnPlayers(state) {
        const due = state.players.filter((player) => base.isRespawnDue(state, player));
        const cells = due.map((_, n): Cell => [5000 + 25 * n, 5000]);
        if (due.length < 2) return base.respawnPlayers(state);
        for (const player of due) base.placeStartingKit(state, player, cells.pop() as Cell);
      },
    },
    witness: scene(red.waitsUntil(sceneTick), blue.waitsUntil(sceneTick), green.core([1, 1])),
  },
  // open.flanked-obstacle
  {
    id: 'obstacle-seen-behind-obstacle',
    mistake: 'An obstacle is seen even straight behind another.',
    claims: ['0.1', 'views'],
    breaks: ['views.line-of-sight', 'views.terrain'],
    steps: {
      hasLineOfSight: (state, from, to) =>
        isObstacle(state, to) || base.hasLineOfSight(state, from, to),
    },
    witness: scene(red.core([1, 1]), obstacles([2, 1], [3, 1])),
  },
  // open.plan-without-core
  {
    id: 'waiting-player-may-send-anything',
    mistake: 'Any plan of a player without a Core is accepted, even one for another Tick.',
    claims: ['0.1', 'respawn', 'plans'],
    breaks: [
      'plans.tick',
      'plans.well-formed',
      'plans.own-units',
      'plans.action-type',
      'plans.extra-fields',
    ],
    steps: {
      judgePlan: (state, player, body) =>
        base.judgePlan(state, player, player.core ? body : { tick: state.tick }),
    },
    witness: scene(red.waitsUntil(sceneTick + 1), red.sends({ tick: sceneTick + 1 })),
  },
];
