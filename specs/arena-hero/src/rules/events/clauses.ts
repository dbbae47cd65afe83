import { Chapter } from '@rulewright/spec';
import { ACTING } from '../../features.js';
import { leastOverflow } from '../overflow.js';
import type { ArenaParameters } from '../../parameters.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['events'] });

export const closedList = chapter.clause({
  id: 'events.closed-list',
  text: () =>
    'The game has no event types but those of its clauses. Waiting and dying have none of their own.',
});

export const uniqueId = chapter.clause({
  id: 'events.id',
  needs: [ACTING],
  text: () => 'Each event has an `event_id`: a UUID that no other event of that player has.',
});

export const resolvedTick = chapter.clause({
  id: 'events.tick',
  needs: [ACTING],
  text: () => 'The `tick` of an event is the Tick that was resolved, not the next one.',
});

export const noExtraFields = chapter.clause({
  id: 'events.no-extra-fields',
  needs: [ACTING],
  text: () =>
    'An event has no fields but `event_id`, `tick`, `event_type`, `reason_code`, `actor_id`, ' +
    '`target_id`, `position` and `values`. Anything else that a clause names, such as `damage`, goes ' +
    'inside `values`, which is left out if empty.',
});

export const privately = chapter.clause({
  id: 'events.private',
  needs: [ACTING],
  text: () =>
    'An event goes to the owner of its actor or, if it has none, to the owner of its target. ' +
    'Nobody else gets it, unless its own clause says so.',
});

export const sweepResolved = chapter.clause({
  id: 'events.sweep-resolved',
  needs: ['combat'],
  text: () =>
    'Every sweep gives `SWEEP_RESOLVED`, with the Vanguard as actor, the swept cell as position ' +
    'and the number of enemies hit, even 0, as `targets_hit`.',
});

export const shotHit = chapter.clause({
  id: 'events.shot-hit',
  needs: ['combat'],
  text: (p) =>
    'A shot that hits gives `SHOT_HIT`, with the Ranger as actor, the object hit as target, ' +
    `its cell as position and a \`damage\` of ${p.shotDamage}.`,
});

export const shotMissed = chapter.clause({
  id: 'events.shot-missed',
  needs: ['combat'],
  text: () =>
    'Every other shot gives the same `SHOT_MISSED`, whatever went wrong: the reason is ' +
    '`SHOT_MISSED`, the actor is the Ranger, and target and position are those that it asked for.',
});

export const unitDamaged = chapter.clause({
  id: 'events.unit-damaged',
  needs: ['combat'],
  text: () =>
    'A Unit that is hit is the target of one `UNIT_DAMAGED` on its cell, with the reason `ATTACK`, ' +
    'the total `damage` and the `hp` left, which is 0 if it died.',
});

export const coreDamaged = chapter.clause({
  id: 'events.core-damaged',
  needs: ['combat'],
  text: () =>
    'A Core that is hit is the target of one `CORE_DAMAGED` on its cell, with the reason `ATTACK`, ' +
    'the total `damage`, and its parts `shield_damage` and `hp_damage`.',
});

export const coreDestroyed = chapter.clause({
  id: 'events.core-destroyed',
  needs: ['combat'],
  text: () =>
    'A Core killed in combat is the target of `CORE_DESTROYED` on its cell, with the reason ' +
    '`ATTACK` and the usernames of its attackers as `destroyed_by`.',
});

export const participation = chapter.clause({
  id: 'events.participation',
  needs: ['combat'],
  text: () =>
    'A player who damaged an object in the Tick of its death gets one `DESTRUCTION_PARTICIPATION`, ' +
    'with the object as target, its cell as position, and `UNIT` or `CORE` as the reason.',
});

export const unitMoved = chapter.clause({
  id: 'events.unit-move',
  needs: ['movement'],
  text: () =>
    'A Unit that moves is the actor of `UNIT_MOVE_SUCCEEDED` on its new cell. One that fails to ' +
    'is the actor of `UNIT_MOVE_FAILED` on its old cell, with a reason that applies: ' +
    '`MOVE_BLOCKED_TERRAIN`, `MOVE_CONTESTED`, `MOVE_SWAP_BLOCKED`, `MOVE_DESTINATION_OCCUPIED` ' +
    '(an enemy stays there), `CELL_UNIT_LIMIT` or `MOVE_DEPENDENCY_FAILED` (an occupant failed to leave).',
});

export const migrationStarted = chapter.clause({
  id: 'events.migration-start',
  needs: ['migration'],
  text: (p) =>
    '`START_MOVE` gives `CORE_MOVE_STARTED`, with the `destination`, a `progress` of 1 and ' +
    `${p.migrationTicks} as \`required\`; or \`CORE_MOVE_START_FAILED\`, for ` +
    '`CORE_DESTINATION_TERRAIN_BLOCKED`, `CORE_DESTINATION_OCCUPIED` or `CELL_UNIT_LIMIT`.',
});

export const migrationProgressed = chapter.clause({
  id: 'events.migration-progress',
  when: (p) => p.migrationTicks > 2,
  needs: ['migration'],
  text: () =>
    'Each Tick between the first and the last of a migration gives `CORE_MOVE_PROGRESS`, ' +
    'with the new `progress` and `required`.',
});

export const migrationEnded = chapter.clause({
  id: 'events.migration-end',
  needs: ['migration'],
  text: () =>
    'The last Tick of a migration gives `CORE_MOVE_SUCCEEDED` on the new cell, or ' +
    "`CORE_MOVE_FAILED` on the old one. Its reasons are a Unit's, with " +
    '`CORE_DESTINATION_TERRAIN_BLOCKED` for terrain.',
});

export const migrationCancelled = chapter.clause({
  id: 'events.migration-cancel',
  when: (p) => p.migrationTicks > 1,
  needs: ['migration'],
  text: () => 'A cancelled migration gives `CORE_MOVE_CANCELLED`.',
});

export const coreActionFailed = chapter.clause({
  id: 'events.core-action-failed',
  needs: ['migration'],
  text: () =>
    'An action that a migrating Core cannot take gives `CORE_ACTION_FAILED` for ' +
    '`CORE_ALREADY_MOVING`. `CANCEL_MOVE` on a Core at rest gives it for `CORE_NOT_MOVING`.',
});

export const beaconPickup = chapter.clause({
  id: 'events.beacon-pickup',
  needs: ['beacon'],
  text: () =>
    '`PICKUP_BEACON` gives `BEACON_PICKED_UP`, or `BEACON_PICKUP_FAILED` for `CORE_MOVING`, ' +
    '`ALREADY_CARRIED` or `BEACON_NOT_PRESENT`.',
});

export const beaconDrop = chapter.clause({
  id: 'events.beacon-drop',
  needs: ['beacon'],
  text: () =>
    '`DROP_BEACON` gives `BEACON_DROPPED`, or `BEACON_DROP_FAILED` for `CORE_MOVING` or ' +
    '`NOT_BEACON_CARRIER`.',
});

export const beaconLost = chapter.clause({
  id: 'events.beacon-lost',
  needs: ['beacon', ['combat', 'economy']],
  text: () => 'A carrier that dies is the actor of `BEACON_DROPPED_ON_DEATH` on its last cell.',
});

export const harvested = chapter.clause({
  id: 'events.harvest',
  needs: ['economy'],
  text: (p) =>
    '`HARVEST` gives `HARVEST_SUCCEEDED`, with the `amount` loaded' +
    (p.cargoPiles ? ' and its `source`, `RESOURCE_NODE` or `DROPPED_CARGO`' : '') +
    '; or `HARVEST_FAILED`, for `CARGO_FULL`' +
    (p.finiteResources || p.cargoPiles
      ? ', `NOT_RESOURCE_CELL` or `RESOURCE_DEPLETED`.'
      : ' or `NOT_RESOURCE_CELL`.'),
});

export const harvestBonus = chapter.clause({
  id: 'events.harvest-bonus',
  when: (p) => p.beaconHarvestYield > p.harvestYield,
  needs: ['economy', 'beacon'],
  text: () =>
    'A natural harvest that the Beacon raises also gives `BEACON_HARVEST_BONUS`, ' +
    'with the extra as `amount`.',
});

export const deposited = chapter.clause({
  id: 'events.deposit',
  needs: ['economy'],
  text: (p) =>
    '`DEPOSIT` gives `DEPOSIT_SUCCEEDED`, with the Core as target and the `amount`' +
    (p.storageLimit ? ', the `capacity` and the cargo `remaining`' : '') +
    '; or `DEPOSIT_FAILED`, for `WORKER_EMPTY`, `CORE_NOT_PRESENT` or, with the Core as target, ' +
    '`CORE_MOVING`' +
    (p.storageLimit ? ' or `CORE_RESOURCE_FULL`, which gives the `capacity`.' : '.'),
});

export const upkeepPaid = chapter.clause({
  id: 'events.upkeep',
  needs: ['economy'],
  when: (p) => p.upkeep,
  text: () =>
    'Upkeep gives `UPKEEP_PAID`, with `due`, `paid` and `deficit`. A deficit gives `CORE_DAMAGED` ' +
    'and, if it kills, `CORE_DESTROYED`, both for `UPKEEP_DEFICIT`.',
});

export const selfDestructed = chapter.clause({
  id: 'events.self-destruct',
  needs: ['economy'],
  when: (p) => p.unitSelfDestruct || p.coreSelfDestruct,
  text: (p) =>
    [
      p.unitSelfDestruct && 'A Unit that destroys itself is the actor of `UNIT_SELF_DESTRUCTED`.',
      p.coreSelfDestruct &&
        `A Core that ${p.unitSelfDestruct ? 'does' : 'destroys itself'} is the target of \`CORE_DESTROYED\` for \`SELF_DESTRUCT\`, with no values.`,
    ]
      .filter(Boolean)
      .join(' '),
});

export const cargoDropped = chapter.clause({
  id: 'events.cargo-dropped',
  needs: ['economy'],
  when: (p) => p.cargoPiles,
  text: () =>
    'A loaded Worker that dies is the actor of `WORKER_CARGO_DROPPED`, with the `amount`.',
});

export const overflowed = chapter.clause({
  id: 'events.overflow',
  needs: ['economy'],
  when: (p) => leastOverflow(p) !== undefined,
  text: () =>
    'Resources lost to a smaller store give `CORE_RESOURCE_OVERFLOW_DESTROYED`, with the Core as ' +
    'actor, the `amount` and the new `capacity`.',
});

export const captured = chapter.clause({
  id: 'events.capture',
  needs: ['combat', 'economy'],
  when: (p) => p.loot,
  text: (p) =>
    "Loot gives `CORE_RESOURCES_CAPTURED` on the dead Core's cell, with the winner's Core as " +
    'actor and the dead one as target. Of what was `available`, `amount` was stored' +
    (p.storageLimit ? ' under the `capacity`' : '') +
    ', and the rest `destroyed`.',
});

export const healed = chapter.clause({
  id: 'events.heal',
  needs: ['economy'],
  when: (p) => p.healing,
  text: () =>
    '`HEAL` gives `UNIT_HEAL_SUCCEEDED` or `CORE_HEAL_SUCCEEDED`, with the `amount`, the new `hp` ' +
    'and the `cost`; or `UNIT_HEAL_FAILED` or `CORE_HEAL_FAILED`, for `HP_FULL`, `NOT_AT_OWN_CORE`, ' +
    '`CORE_MOVING` or `INSUFFICIENT_RESOURCES`.',
});

export const repaired = chapter.clause({
  id: 'events.repair',
  needs: ['economy'],
  text: () =>
    '`REPAIR_SHIELD` gives `CORE_REPAIR_SUCCEEDED`, with the new `shield` and the `cost`; or ' +
    '`CORE_REPAIR_FAILED`, for `SHIELD_FULL` or `INSUFFICIENT_RESOURCES`.',
});

export const spawned = chapter.clause({
  id: 'events.spawn',
  needs: ['economy'],
  text: () =>
    '`SPAWN` gives `CORE_SPAWN_SUCCEEDED`, with the new Unit as target, its `unit_type` and the ' +
    '`cost`; or `CORE_SPAWN_FAILED`, for `CELL_UNIT_LIMIT` with the `limit`, or for ' +
    '`INSUFFICIENT_RESOURCES` with the price as `required`.',
});

export const respawned = chapter.clause({
  id: 'events.respawn',
  needs: ['respawn'],
  text: (p) =>
    `A new Core is the target of \`CORE_RESPAWNED\` on its cell, with ${p.startingResources} ` +
    '`resources` and 1 for `workers`. A failed attempt gives the player `RESPAWN_DELAYED` for ' +
    '`NO_LEGAL_SPAWN`.',
});
