import {
  defaultSteps as base,
  neighbour,
  report,
  tileAt,
  type Steps,
} from '@rulewright/engine-arena-hero';
import type { EventType } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { editEvent, requestedPopulation } from './rewiring.js';
import {
  blue,
  cancel,
  carrying,
  deposit,
  drop,
  frail,
  harvest,
  heal,
  migrating,
  pickUp,
  pile,
  points,
  red,
  repair,
  scene,
  sceneTick,
  selfDestruct,
  spawn,
  startMove,
  sweep,
} from './scene.js';

const economy = ['0.14', 'economy', 'events'] as const;
const migration = ['0.1', 'movement', 'migration', 'events'] as const;
const raid = [red.vanguard([1, 1], sweep('RIGHT')), blue.core([2, 1], frail), blue.funds(4)];

function setValues(
  type: EventType,
  values: (old: Record<string, unknown>) => Record<string, number>,
): Partial<Steps> {
  return editEvent(type, (event) => ({
    ...event,
    values: { ...event.values, ...values(event.values ?? {}) },
  }));
}

/** Mistakes in the events of everything but combat and the moves of Units. */
export const reports: Recipe[] = [
  {
    id: 'start-reported-at-zero',
    mistake: 'A new migration is reported with a progress of 0.',
    claims: migration,
    breaks: ['events.migration-start'],
    steps: setValues('CORE_MOVE_STARTED', () => ({ progress: 0 })),
    witness: scene(red.core([1, 1], startMove('RIGHT'))),
  },
  {
    id: 'old-progress-reported',
    mistake: "`CORE_MOVE_PROGRESS` gives the last Tick's progress.",
    claims: migration,
    breaks: ['events.migration-progress'],
    steps: setValues('CORE_MOVE_PROGRESS', ({ progress }) => ({ progress: Number(progress) - 1 })),
    witness: scene(red.core([1, 1], migrating('RIGHT', 1))),
  },
  {
    id: 'core-gets-unit-terrain-reason',
    mistake: 'A Core that terrain stops is given the reason meant for Units.',
    claims: ['0.14', 'movement', 'migration', 'events'],
    breaks: ['events.migration-end'],
    steps: { terrainFailure: (...args) => base.terrainFailure(...args) && 'MOVE_BLOCKED_TERRAIN' },
    witness: scene(red.core([1, 1], migrating('RIGHT', 3)), points([2, 1])),
  },
  {
    id: 'cancel-reported-at-destination',
    mistake: 'A cancelled migration is reported on the cell that it was heading for.',
    claims: migration,
    breaks: ['events.migration-cancel'],
    steps: {
      cancelMigration(state, core) {
        if (core.migration === undefined) return base.cancelMigration(state, core);
        report(state, core, 'CORE_MOVE_CANCELLED', {
          position: neighbour(core.position, core.migration.direction),
        });
        core.migration = undefined;
      },
    },
    witness: scene(red.core([1, 1], migrating('RIGHT', 1), cancel)),
  },
  {
    id: 'idle-cancel-is-silent',
    mistake: '`CANCEL_MOVE` on a Core at rest gives no event.',
    claims: migration,
    breaks: ['events.core-action-failed'],
    steps: editEvent('CORE_ACTION_FAILED', (event) =>
      event.reason_code === 'CORE_NOT_MOVING' ? undefined : event,
    ),
    witness: scene(red.core([1, 1], cancel)),
  },
  {
    id: 'pickup-told-to-everyone',
    mistake: 'Every player is told who picked up the Beacon.',
    claims: ['0.1', 'beacon', 'events'],
    breaks: ['events.private'],
    steps: {
      deliverEvent(state, recipient, event) {
        for (const player of event.event_type === 'BEACON_PICKED_UP' ? state.players : [recipient])
          base.deliverEvent(state, player, event);
      },
    },
    witness: scene(red.core([0, 0], pickUp), blue.core([20, 20])),
  },
  {
    id: 'pickup-loser-not-told',
    mistake: 'The loser of a tie for the Beacon gets no event.',
    claims: ['0.1', 'beacon', 'events'],
    breaks: ['events.beacon-pickup'],
    steps: editEvent('BEACON_PICKUP_FAILED', (event, state) =>
      state.beacon.taken && state.input.world.beacon.carrier_id === undefined ? undefined : event,
    ),
    witness: scene(red.core([0, 0], pickUp), red.worker([0, 0], pickUp)),
  },
  {
    id: 'failed-drop-is-silent',
    mistake: 'An object that has no Beacon to drop gets no event.',
    claims: ['0.1', 'beacon', 'events'],
    breaks: ['events.beacon-drop'],
    steps: editEvent('BEACON_DROP_FAILED', () => undefined),
    witness: scene(red.core([1, 1], drop)),
  },
  {
    id: 'self-destruct-loses-beacon-silently',
    mistake: 'A carrier that self-destructs is not reported to have lost the Beacon.',
    claims: [...economy, 'beacon'],
    breaks: ['events.beacon-lost'],
    steps: editEvent('BEACON_DROPPED_ON_DEATH', (event, state) =>
      state.entities.get(event.actor_id ?? '')?.action.type === 'SELF_DESTRUCT' ? undefined : event,
    ),
    witness: scene(red.worker([1, 1], carrying, selfDestruct)),
  },
  {
    id: 'pile-reported-as-node',
    mistake: 'The `source` of a harvest is always `RESOURCE_NODE`.',
    claims: economy,
    breaks: ['events.harvest'],
    steps: editEvent('HARVEST_SUCCEEDED', (event) => ({
      ...event,
      values: { ...event.values, source: 'RESOURCE_NODE' },
    })),
    witness: scene(red.worker([1, 1], harvest), pile([1, 1], 1)),
  },
  {
    id: 'bonus-reports-whole-yield',
    mistake: '`BEACON_HARVEST_BONUS` gives the whole yield, not the extra.',
    claims: [...economy, 'beacon'],
    breaks: ['events.harvest-bonus'],
    steps: setValues('BEACON_HARVEST_BONUS', () => ({ amount: 2 })),
    witness: scene(red.worker([1, 1], carrying, harvest), points([1, 1])),
  },
  {
    id: 'remaining-means-free-room',
    mistake: "A deposit's `remaining` is the room left in the Core.",
    claims: economy,
    breaks: ['events.deposit'],
    steps: editEvent('DEPOSIT_SUCCEEDED', (event, state, player) => ({
      ...event,
      values: { ...event.values, remaining: base.freeStorage(state, player) },
    })),
    witness: scene(red.core([1, 1]), red.worker([1, 1], deposit, { cargo: 1 })),
  },
  {
    id: 'deficit-reported-as-paid',
    mistake: '`UPKEEP_PAID` says that all was paid, even with a deficit.',
    claims: ['0.1', 'economy', 'events'],
    breaks: ['events.upkeep'],
    steps: setValues('UPKEEP_PAID', ({ due }) => ({ paid: Number(due) })),
    witness: scene(red.crowd(20)),
  },
  {
    id: 'self-destruct-names-nobody',
    mistake: 'A Core that destroys itself reports an empty `destroyed_by`.',
    claims: economy,
    breaks: ['events.self-destruct'],
    steps: editEvent('CORE_DESTROYED', (event) => ({ values: { destroyed_by: [] }, ...event })),
    witness: scene(red.core([1, 1], selfDestruct)),
  },
  {
    id: 'dropped-cargo-reports-pile',
    mistake: '`WORKER_CARGO_DROPPED` gives the size of the whole pile.',
    claims: economy,
    breaks: ['events.cargo-dropped'],
    steps: editEvent('WORKER_CARGO_DROPPED', (event, state) => ({
      ...event,
      values: { amount: tileAt(state, event.position ?? [0, 0])?.pile ?? 0 },
    })),
    witness: scene(red.worker([1, 1], selfDestruct, { cargo: 1 }), pile([1, 1], 1)),
  },
  {
    id: 'overflow-reports-old-capacity',
    mistake: 'An overflow gives the capacity from before the loss.',
    claims: economy,
    breaks: ['events.overflow'],
    steps: editEvent('CORE_RESOURCE_OVERFLOW_DESTROYED', (event, state, player) => ({
      ...event,
      values: { ...event.values, capacity: 5 * requestedPopulation(state, player) },
    })),
    witness: scene(red.worker([1, 1], selfDestruct), red.crowd(2), red.funds(15)),
  },
  {
    id: 'full-winner-not-told',
    mistake: 'A winner with no room for any loot gets no event.',
    claims: [...economy, 'combat'],
    breaks: ['events.capture'],
    steps: editEvent('CORE_RESOURCES_CAPTURED', (event) =>
      event.values?.amount === 0 ? undefined : event,
    ),
    witness: scene(...raid, red.funds(10)),
  },
  {
    id: 'heal-reports-old-hp',
    mistake: "A Core's heal gives its HP from before.",
    claims: economy,
    breaks: ['events.heal'],
    steps: setValues('CORE_HEAL_SUCCEEDED', ({ hp, amount }) => ({
      hp: Number(hp) - Number(amount),
    })),
    witness: scene(red.core([1, 1], heal, { hp: 4 }), red.funds(1)),
  },
  {
    id: 'repair-reports-gain',
    mistake: 'A repair gives the shield gained, not the new total.',
    claims: economy,
    breaks: ['events.repair'],
    steps: setValues('CORE_REPAIR_SUCCEEDED', () => ({ shield: 1 })),
    witness: scene(red.core([1, 1], repair, { shield: 4 }), red.funds(1)),
  },
  {
    id: 'required-is-base-price',
    mistake: 'A spawn that cannot be paid for quotes the price before any rise.',
    claims: economy,
    breaks: ['events.spawn'],
    steps: editEvent('CORE_SPAWN_FAILED', (event, state, { core }) =>
      event.reason_code === 'INSUFFICIENT_RESOURCES' && core?.action.type === 'SPAWN'
        ? { ...event, values: { required: base.unitPrice(state, core.action.unit_type, 0) } }
        : event,
    ),
    witness: scene(red.core([1, 1], spawn('WORKER')), red.crowd(20)),
  },
  {
    id: 'respawn-names-core-as-actor',
    mistake: '`CORE_RESPAWNED` has the new Core as actor, not as target.',
    claims: ['0.1', 'respawn', 'events'],
    breaks: ['events.respawn'],
    steps: editEvent('CORE_RESPAWNED', ({ target_id, ...event }) => ({
      ...event,
      actor_id: target_id,
    })),
    witness: scene(red.waitsUntil(sceneTick)),
  },
];
