import { applicable, Chapter, type Scoped } from '@rulewright/spec';
import { ACTING } from '../../features.js';
import type { ArenaParameters } from '../../parameters.js';
import { isUuid } from '../../state/ids.js';
import { allLegal } from '../legal.js';
import { leastOverflow } from '../overflow.js';
import { claimsType } from './claimed.js';
import { ACTOR, BOTH, type EventClause, type EventForm, only, TARGET } from './forms.js';

const FIELDS = [
  'event_id',
  'tick',
  'event_type',
  'reason_code',
  'actor_id',
  'target_id',
  'position',
  'values',
];

const MOVE_REASONS = [
  'MOVE_CONTESTED',
  'MOVE_SWAP_BLOCKED',
  'MOVE_DESTINATION_OCCUPIED',
  'MOVE_DEPENDENCY_FAILED',
  'CELL_UNIT_LIMIT',
];

export const chapter = new Chapter<ArenaParameters>({ needs: ['events'] });

const declarations: EventClause[] = [];

/** The scope of a clause about all events: an engine must be judged on some type that can occur. */
const ANY_EVENT: Scoped<ArenaParameters> = {
  needs: [ACTING],
  claimed: (declared, claims) =>
    applicable(declarations, { ...claims, declared, applies: () => true }).length > 0,
};

export const eventTypes = chapter.clause({
  id: 'events.closed-list',
  title: 'No other events',
  text: () =>
    'The game has no event types but those of its clauses. Waiting and dying have none of their own.',
  /** Whether the game has a type of event. */
  rule: (_type: string, namedByClause: boolean): boolean => namedByClause,
});

export const eventId = chapter.clause({
  id: 'events.id',
  title: 'Every event has its own id',
  ...ANY_EVENT,
  text: () => 'Each event has an `event_id`: a UUID that no other event of that player has.',
  rule: (id: unknown, earlier: ReadonlySet<string>): boolean =>
    isUuid(id) && !earlier.has(id.toLowerCase()),
});

export const eventTick = chapter.clause({
  id: 'events.tick',
  title: 'Events name the resolved Tick',
  ...ANY_EVENT,
  text: () => 'The `tick` of an event is the Tick that was resolved, not the next one.',
  rule: (resolved: number): number => resolved,
});

export const eventFields = chapter.clause({
  id: 'events.no-extra-fields',
  title: 'The fields of an event',
  ...ANY_EVENT,
  text: () =>
    'An event has no fields but `event_id`, `tick`, `event_type`, `reason_code`, `actor_id`, ' +
    '`target_id`, `position` and `values`. Anything else that a clause names, such as `damage`, goes ' +
    'inside `values`, which is left out if empty.',
  rule: (): readonly string[] => FIELDS,
  mistakes: {
    'repeats values beside `values`': () => [...FIELDS, 'damage', 'amount', 'progress'],
    'adds a `message`': () => [...FIELDS, 'message'],
  },
});

export const eventPrivacy = chapter.clause({
  id: 'events.private',
  title: 'Events are private',
  ...ANY_EVENT,
  text: () =>
    'An event goes to the owner of its actor or, if it has none, to the owner of its target. ' +
    'Nobody else gets it, unless its own clause says so.',
  /** Whether a player gets an event that concerns an owner. */
  rule: (playerId: string, ownerId: string): boolean => playerId === ownerId,
});

/**
 * Adds a clause that binds the engines which claim any of its types. An event is sent in its form,
 * with only the fields and values that it names, and one without a form is not sent.
 */
function declaration(clause: EventClause): EventClause {
  const added: EventClause = chapter.clause({
    ...clause,
    claimed: (declared, { parameters }) =>
      clause.rule(parameters).some(({ type }) => claimsType(declared, type)),
    mistakes: {
      'sends no such events': () => [],
      'leaves out the position': (p) =>
        clause
          .rule(p)
          .map((form) => ({ ...form, fields: form.fields.filter((one) => one !== 'position') })),
    },
  });
  declarations.push(added);
  return added;
}

export const sweepEvent = declaration({
  id: 'events.sweep-resolved',
  title: 'The event of a sweep',
  needs: ['combat'],
  text: () =>
    'Every sweep gives `SWEEP_RESOLVED`, with the Vanguard as actor, the swept cell as position ' +
    'and the number of enemies hit, even 0, as `targets_hit`.',
  rule: (): EventForm[] => [{ type: 'SWEEP_RESOLVED', fields: ACTOR, values: ['targets_hit'] }],
});

export const shotHitEvent = declaration({
  id: 'events.shot-hit',
  title: 'The event of a hit',
  needs: ['combat'],
  text: (p) =>
    'A shot that hits gives `SHOT_HIT`, with the Ranger as actor, the object hit as target, ' +
    `its cell as position and a \`damage\` of ${p.shotDamage}.`,
  rule: (): EventForm[] => [{ type: 'SHOT_HIT', fields: BOTH, values: ['damage'] }],
});

export const shotMissedEvent = declaration({
  id: 'events.shot-missed',
  title: 'All misses look alike',
  needs: ['combat'],
  text: () =>
    'Every other shot gives the same `SHOT_MISSED`, whatever went wrong: the reason is ' +
    '`SHOT_MISSED`, the actor is the Ranger, and target and position are those that it asked for.',
  rule: (): EventForm[] => [{ type: 'SHOT_MISSED', fields: BOTH, reasons: ['SHOT_MISSED'] }],
});

export const unitDamagedEvent = declaration({
  id: 'events.unit-damaged',
  title: 'The event of a wounded Unit',
  needs: ['combat'],
  text: () =>
    'A Unit that is hit is the target of one `UNIT_DAMAGED` on its cell, with the reason `ATTACK`, ' +
    'the total `damage` and the `hp` left, which is 0 if it died.',
  rule: (): EventForm[] => [
    { type: 'UNIT_DAMAGED', fields: TARGET, values: ['damage', 'hp'], reasons: ['ATTACK'] },
  ],
});

export const coreDamagedEvent = declaration({
  id: 'events.core-damaged',
  title: 'The event of a damaged Core',
  needs: ['combat'],
  text: () =>
    'A Core that is hit is the target of one `CORE_DAMAGED` on its cell, with the reason `ATTACK`, ' +
    'the total `damage`, and its parts `shield_damage` and `hp_damage`.',
  rule: (): EventForm[] => [
    {
      type: 'CORE_DAMAGED',
      fields: TARGET,
      values: ['damage', 'shield_damage', 'hp_damage'],
      reasons: ['ATTACK'],
    },
  ],
});

export const coreDestroyedEvent = declaration({
  id: 'events.core-destroyed',
  title: 'The event of a destroyed Core',
  needs: ['combat'],
  text: () =>
    'A Core killed in combat is the target of `CORE_DESTROYED` on its cell, with the reason ' +
    '`ATTACK` and the usernames of its attackers as `destroyed_by`.',
  rule: (): EventForm[] => [
    { type: 'CORE_DESTROYED', fields: TARGET, values: ['destroyed_by'], reasons: ['ATTACK'] },
  ],
});

export const participationEvent = declaration({
  id: 'events.participation',
  title: 'Credit for a kill',
  needs: ['combat'],
  text: () =>
    'A player who damaged an object in the Tick of its death gets one `DESTRUCTION_PARTICIPATION`, ' +
    'with the object as target, its cell as position, and `UNIT` or `CORE` as the reason.',
  rule: (): EventForm[] => [
    { type: 'DESTRUCTION_PARTICIPATION', fields: TARGET, reasons: ['UNIT', 'CORE'] },
  ],
});

export const unitMoveEvents = declaration({
  id: 'events.unit-move',
  title: 'The events of a move',
  needs: ['movement'],
  text: () =>
    'A Unit that moves is the actor of `UNIT_MOVE_SUCCEEDED` on its new cell. One that fails to ' +
    'is the actor of `UNIT_MOVE_FAILED` on its old cell, with a reason that applies: ' +
    '`MOVE_BLOCKED_TERRAIN`, `MOVE_CONTESTED`, `MOVE_SWAP_BLOCKED`, `MOVE_DESTINATION_OCCUPIED` ' +
    '(an enemy stays there), `CELL_UNIT_LIMIT` or `MOVE_DEPENDENCY_FAILED` (an occupant failed to leave).',
  rule: (): EventForm[] => [
    { type: 'UNIT_MOVE_SUCCEEDED', fields: ACTOR },
    { type: 'UNIT_MOVE_FAILED', fields: ACTOR, reasons: [...MOVE_REASONS, 'MOVE_BLOCKED_TERRAIN'] },
  ],
});

export const migrationStartEvents = declaration({
  id: 'events.migration-start',
  title: "The events of a migration's start",
  needs: ['migration'],
  text: (p) =>
    '`START_MOVE` gives `CORE_MOVE_STARTED`, with the `destination`, a `progress` of 1 and ' +
    `${p.migrationTicks} as \`required\`; or \`CORE_MOVE_START_FAILED\`, for ` +
    '`CORE_DESTINATION_TERRAIN_BLOCKED`, `CORE_DESTINATION_OCCUPIED` or `CELL_UNIT_LIMIT`.',
  rule: (): EventForm[] => [
    { type: 'CORE_MOVE_STARTED', fields: ACTOR, values: ['destination', 'progress', 'required'] },
    {
      type: 'CORE_MOVE_START_FAILED',
      fields: ACTOR,
      reasons: ['CORE_DESTINATION_TERRAIN_BLOCKED', 'CORE_DESTINATION_OCCUPIED', 'CELL_UNIT_LIMIT'],
    },
  ],
});

export const migrationProgressEvent = declaration({
  id: 'events.migration-progress',
  title: "The event of a migration's progress",
  when: (p) => p.migrationTicks > 2,
  needs: ['migration'],
  text: () =>
    'Each Tick between the first and the last of a migration gives `CORE_MOVE_PROGRESS`, ' +
    'with the new `progress` and `required`.',
  rule: (): EventForm[] => [
    { type: 'CORE_MOVE_PROGRESS', fields: ACTOR, values: ['progress', 'required'] },
  ],
});

export const migrationEndEvents = declaration({
  id: 'events.migration-end',
  title: "The events of a migration's end",
  needs: ['migration'],
  text: () =>
    'The last Tick of a migration gives `CORE_MOVE_SUCCEEDED` on the new cell, or ' +
    "`CORE_MOVE_FAILED` on the old one. Its reasons are a Unit's, with " +
    '`CORE_DESTINATION_TERRAIN_BLOCKED` for terrain.',
  rule: (): EventForm[] => [
    { type: 'CORE_MOVE_SUCCEEDED', fields: ACTOR },
    {
      type: 'CORE_MOVE_FAILED',
      fields: ACTOR,
      reasons: [...MOVE_REASONS, 'CORE_DESTINATION_TERRAIN_BLOCKED'],
    },
  ],
});

export const migrationCancelEvent = declaration({
  id: 'events.migration-cancel',
  title: 'The event of a cancelled migration',
  when: (p) => p.migrationTicks > 1,
  needs: ['migration'],
  text: () => 'A cancelled migration gives `CORE_MOVE_CANCELLED`.',
  rule: (): EventForm[] => [{ type: 'CORE_MOVE_CANCELLED', fields: ACTOR }],
});

export const coreActionFailedEvent = declaration({
  id: 'events.core-action-failed',
  title: "The event of a Core's refused action",
  needs: ['migration'],
  text: () =>
    'An action that a migrating Core cannot take gives `CORE_ACTION_FAILED` for ' +
    '`CORE_ALREADY_MOVING`. `CANCEL_MOVE` on a Core at rest gives it for `CORE_NOT_MOVING`.',
  rule: (): EventForm[] => [
    {
      type: 'CORE_ACTION_FAILED',
      fields: ACTOR,
      reasons: ['CORE_ALREADY_MOVING', 'CORE_NOT_MOVING'],
    },
  ],
});

export const beaconPickupEvents = declaration({
  id: 'events.beacon-pickup',
  title: 'The events of a pickup',
  needs: ['beacon'],
  text: () =>
    '`PICKUP_BEACON` gives `BEACON_PICKED_UP`, or `BEACON_PICKUP_FAILED` for `CORE_MOVING`, ' +
    '`ALREADY_CARRIED` or `BEACON_NOT_PRESENT`.',
  rule: (): EventForm[] => [
    { type: 'BEACON_PICKED_UP', fields: ACTOR },
    {
      type: 'BEACON_PICKUP_FAILED',
      fields: ACTOR,
      reasons: ['CORE_MOVING', 'ALREADY_CARRIED', 'BEACON_NOT_PRESENT'],
    },
  ],
});

export const beaconDropEvents = declaration({
  id: 'events.beacon-drop',
  title: 'The events of a drop',
  needs: ['beacon'],
  text: () =>
    '`DROP_BEACON` gives `BEACON_DROPPED`, or `BEACON_DROP_FAILED` for `CORE_MOVING` or ' +
    '`NOT_BEACON_CARRIER`.',
  rule: (): EventForm[] => [
    { type: 'BEACON_DROPPED', fields: ACTOR },
    { type: 'BEACON_DROP_FAILED', fields: ACTOR, reasons: ['CORE_MOVING', 'NOT_BEACON_CARRIER'] },
  ],
});

export const beaconLostEvent = declaration({
  id: 'events.beacon-lost',
  title: 'The event of a fallen Beacon',
  needs: ['beacon', ['combat', 'economy']],
  text: () => 'A carrier that dies is the actor of `BEACON_DROPPED_ON_DEATH` on its last cell.',
  rule: (): EventForm[] => [{ type: 'BEACON_DROPPED_ON_DEATH', fields: ACTOR }],
});

export const harvestEvents = declaration({
  id: 'events.harvest',
  title: 'The events of a harvest',
  needs: ['economy'],
  text: (p) =>
    '`HARVEST` gives `HARVEST_SUCCEEDED`, with the `amount` loaded' +
    (p.cargoPiles ? ' and its `source`, `RESOURCE_NODE` or `DROPPED_CARGO`' : '') +
    '; or `HARVEST_FAILED`, for `CARGO_FULL`' +
    (p.finiteResources || p.cargoPiles
      ? ', `NOT_RESOURCE_CELL` or `RESOURCE_DEPLETED`.'
      : ' or `NOT_RESOURCE_CELL`.'),
  rule: (p: ArenaParameters): EventForm[] => [
    {
      type: 'HARVEST_SUCCEEDED',
      fields: ACTOR,
      values: ['amount', ...only(p.cargoPiles, 'source')],
    },
    {
      type: 'HARVEST_FAILED',
      fields: ACTOR,
      reasons: [
        'CARGO_FULL',
        'NOT_RESOURCE_CELL',
        ...only(p.finiteResources || p.cargoPiles, 'RESOURCE_DEPLETED'),
      ],
    },
  ],
  legal: ({ parameters: p }) =>
    allLegal(
      'It changes only a list of reasons, by one that stays allowed or never comes about.',
      (p.cargoPiles || !p.finiteResources) && 'reads finiteResources turned round',
      !p.cargoPiles && !p.finiteResources && 'follows arena-hero@0.2',
    ),
});

export const harvestBonusEvent = declaration({
  id: 'events.harvest-bonus',
  title: "The event of the Beacon's bonus",
  when: (p) => p.beaconHarvestYield > p.harvestYield,
  needs: ['economy', 'beacon'],
  text: () =>
    'A natural harvest that the Beacon raises also gives `BEACON_HARVEST_BONUS`, ' +
    'with the extra as `amount`.',
  rule: (): EventForm[] => [{ type: 'BEACON_HARVEST_BONUS', fields: ACTOR, values: ['amount'] }],
});

export const depositEvents = declaration({
  id: 'events.deposit',
  title: 'The events of a deposit',
  needs: ['economy'],
  text: (p) =>
    '`DEPOSIT` gives `DEPOSIT_SUCCEEDED`, with the Core as target and the `amount`' +
    (p.storageLimit ? ', the `capacity` and the cargo `remaining`' : '') +
    '; or `DEPOSIT_FAILED`, for `WORKER_EMPTY`, `CORE_NOT_PRESENT` or, with the Core as target, ' +
    '`CORE_MOVING`' +
    (p.storageLimit ? ' or `CORE_RESOURCE_FULL`, which gives the `capacity`.' : '.'),
  rule: (p: ArenaParameters): EventForm[] => [
    {
      type: 'DEPOSIT_SUCCEEDED',
      fields: BOTH,
      values: ['amount', ...only(p.storageLimit, 'capacity', 'remaining')],
    },
    { type: 'DEPOSIT_FAILED', fields: ACTOR, reasons: ['WORKER_EMPTY', 'CORE_NOT_PRESENT'] },
    { type: 'DEPOSIT_FAILED', fields: BOTH, reasons: ['CORE_MOVING'] },
    ...only<EventForm>(p.storageLimit, {
      type: 'DEPOSIT_FAILED',
      fields: BOTH,
      values: ['capacity'],
      reasons: ['CORE_RESOURCE_FULL'],
    }),
  ],
});

export const upkeepEvents = declaration({
  id: 'events.upkeep',
  title: 'The events of upkeep',
  needs: ['economy'],
  when: (p) => p.upkeep,
  text: (p) =>
    'Upkeep gives `UPKEEP_PAID`, with `due`, `paid` and `deficit`. A deficit gives ' +
    (p.upkeepHurtsUnits
      ? 'each Unit that it hurts a `UNIT_DAMAGED` for `UPKEEP_DEFICIT`, with the `damage` and the `hp` left.'
      : '`CORE_DAMAGED` and, if it kills, `CORE_DESTROYED`, both for `UPKEEP_DEFICIT`.'),
  rule: (p: ArenaParameters): EventForm[] => {
    const deficit = { fields: TARGET, reasons: ['UPKEEP_DEFICIT'] };
    const harm: EventForm[] = p.upkeepHurtsUnits
      ? [{ type: 'UNIT_DAMAGED', ...deficit, values: ['damage', 'hp'] }]
      : [
          { type: 'CORE_DAMAGED', ...deficit, values: ['damage', 'shield_damage', 'hp_damage'] },
          { type: 'CORE_DESTROYED', ...deficit },
        ];
    return [{ type: 'UPKEEP_PAID', fields: ACTOR, values: ['due', 'paid', 'deficit'] }, ...harm];
  },
});

export const selfDestructEvents = declaration({
  id: 'events.self-destruct',
  title: 'The events of self-destruction',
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
  rule: (p: ArenaParameters): EventForm[] => [
    { type: 'UNIT_SELF_DESTRUCTED', fields: ACTOR },
    ...only<EventForm>(p.coreSelfDestruct, {
      type: 'CORE_DESTROYED',
      fields: TARGET,
      reasons: ['SELF_DESTRUCT'],
    }),
  ],
  legal: ({ parameters: p }) =>
    allLegal(
      'It adds the form of an event that never comes about.',
      !p.coreSelfDestruct && 'reads coreSelfDestruct turned round',
      !p.coreSelfDestruct && 'follows arena-hero@0.12',
    ),
});

export const cargoDroppedEvent = declaration({
  id: 'events.cargo-dropped',
  title: 'The event of dropped cargo',
  needs: ['economy'],
  when: (p) => p.cargoPiles,
  text: () =>
    'A loaded Worker that dies is the actor of `WORKER_CARGO_DROPPED`, with the `amount`.',
  rule: (): EventForm[] => [{ type: 'WORKER_CARGO_DROPPED', fields: ACTOR, values: ['amount'] }],
});

export const overflowEvent = declaration({
  id: 'events.overflow',
  title: 'The event of an overflow',
  needs: ['economy'],
  when: (p) => leastOverflow(p) !== undefined,
  text: () =>
    'Resources lost to a smaller store give `CORE_RESOURCE_OVERFLOW_DESTROYED`, with the Core as ' +
    'actor, the `amount` and the new `capacity`.',
  rule: (): EventForm[] => [
    { type: 'CORE_RESOURCE_OVERFLOW_DESTROYED', fields: ACTOR, values: ['amount', 'capacity'] },
  ],
});

export const lootEvent = declaration({
  id: 'events.capture',
  title: 'The event of loot',
  needs: ['combat', 'economy'],
  when: (p) => p.loot,
  text: (p) =>
    "Loot gives `CORE_RESOURCES_CAPTURED` on the dead Core's cell, with the winner's Core as " +
    'actor and the dead one as target. Of what was `available`, `amount` was stored' +
    (p.storageLimit ? ' under the `capacity`' : '') +
    ', and the rest `destroyed`.',
  rule: (p: ArenaParameters): EventForm[] => [
    {
      type: 'CORE_RESOURCES_CAPTURED',
      fields: BOTH,
      values: ['amount', 'available', 'destroyed', ...only(p.storageLimit, 'capacity')],
    },
  ],
});

export const healEvents = declaration({
  id: 'events.heal',
  title: 'The events of healing',
  needs: ['economy'],
  when: (p) => p.healing,
  text: () =>
    '`HEAL` gives `UNIT_HEAL_SUCCEEDED` or `CORE_HEAL_SUCCEEDED`, with the `amount`, the new `hp` ' +
    'and the `cost`; or `UNIT_HEAL_FAILED` or `CORE_HEAL_FAILED`, for `HP_FULL`, `NOT_AT_OWN_CORE`, ' +
    '`CORE_MOVING` or `INSUFFICIENT_RESOURCES`.',
  rule: (): EventForm[] => [
    { type: 'UNIT_HEAL_SUCCEEDED', fields: ACTOR, values: ['amount', 'hp', 'cost'] },
    { type: 'CORE_HEAL_SUCCEEDED', fields: ACTOR, values: ['amount', 'hp', 'cost'] },
    {
      type: 'UNIT_HEAL_FAILED',
      fields: ACTOR,
      reasons: ['HP_FULL', 'NOT_AT_OWN_CORE', 'CORE_MOVING', 'INSUFFICIENT_RESOURCES'],
    },
    { type: 'CORE_HEAL_FAILED', fields: ACTOR, reasons: ['HP_FULL', 'INSUFFICIENT_RESOURCES'] },
  ],
});

export const repairEvents = declaration({
  id: 'events.repair',
  title: 'The events of a repair',
  needs: ['economy'],
  text: () =>
    '`REPAIR_SHIELD` gives `CORE_REPAIR_SUCCEEDED`, with the new `shield` and the `cost`; or ' +
    '`CORE_REPAIR_FAILED`, for `SHIELD_FULL` or `INSUFFICIENT_RESOURCES`.',
  rule: (): EventForm[] => [
    { type: 'CORE_REPAIR_SUCCEEDED', fields: ACTOR, values: ['shield', 'cost'] },
    {
      type: 'CORE_REPAIR_FAILED',
      fields: ACTOR,
      reasons: ['SHIELD_FULL', 'INSUFFICIENT_RESOURCES'],
    },
  ],
});

export const spawnEvents = declaration({
  id: 'events.spawn',
  title: 'The events of a spawn',
  needs: ['economy'],
  text: () =>
    '`SPAWN` gives `CORE_SPAWN_SUCCEEDED`, with the new Unit as target, its `unit_type` and the ' +
    '`cost`; or `CORE_SPAWN_FAILED`, for `CELL_UNIT_LIMIT` with the `limit`, or for ' +
    '`INSUFFICIENT_RESOURCES` with the price as `required`.',
  rule: (): EventForm[] => [
    { type: 'CORE_SPAWN_SUCCEEDED', fields: BOTH, values: ['unit_type', 'cost'] },
    { type: 'CORE_SPAWN_FAILED', fields: ACTOR, values: ['limit'], reasons: ['CELL_UNIT_LIMIT'] },
    {
      type: 'CORE_SPAWN_FAILED',
      fields: ACTOR,
      values: ['required'],
      reasons: ['INSUFFICIENT_RESOURCES'],
    },
  ],
});

export const respawnEvents = declaration({
  id: 'events.respawn',
  title: 'The events of a respawn',
  needs: ['respawn'],
  text: (p) =>
    `A new Core is the target of \`CORE_RESPAWNED\` on its cell, with ${p.startingResources} ` +
    '`resources` and 1 for `workers`. A failed attempt gives the player `RESPAWN_DELAYED` for ' +
    '`NO_LEGAL_SPAWN`.',
  rule: (): EventForm[] => [
    { type: 'RESPAWN_DELAYED', fields: [], reasons: ['NO_LEGAL_SPAWN'] },
    { type: 'CORE_RESPAWNED', fields: TARGET, values: ['resources', 'workers'] },
  ],
});
