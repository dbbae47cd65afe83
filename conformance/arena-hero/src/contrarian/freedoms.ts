const usuallySent = ['sent', 'withheld'] as const;
const usuallyWithheld = ['withheld', 'sent'] as const;
const usuallyRefused = ['refused', 'allowed'] as const;
const usuallyAllowed = ['allowed', 'refused'] as const;
const usuallyAvoided = ['avoided', 'sought'] as const;
const eitherError = ['invalid-json', 'invalid-command'] as const;
const absence = ['left-out', 'null'] as const;

/**
 * Every choice that the rules or the contract leave to an engine, with the natural reading first.
 *
 * Where the readings are reason or error codes, the one taken is used whenever it is true,
 * and otherwise the first true one in the list.
 */
export const freedoms = {
  // Plans
  'receipt-error': ['invalid-json', 'tick-mismatch', 'invalid-command'],
  'reasons-per-object': ['first', 'last', 'all', 'all-reversed'],
  'tick-below-one': ['invalid-command', 'tick-mismatch'],
  'invented-action-field': eitherError,
  'field-of-other-actor': eitherError,
  'missing-action-type': ['invalid-command', 'invalid-json'],
  'null-action': eitherError,
  'null-required-field': eitherError,
  'malformed-expected-cell': eitherError,
  'missing-required-target': ['invalid-command', 'invalid-json'],
  'null-unit-actions': usuallyAllowed,
  'null-core-action': usuallyAllowed,
  'null-optional-target': ['allowed', 'invalid-json', 'invalid-command'],
  'upper-case-target': usuallyAllowed,
  'empty-plan-without-core': usuallyAllowed,
  'core-action-without-core': usuallyAllowed,

  // Movement
  'move-failure-reason': [
    'move-blocked-terrain',
    'move-contested',
    'move-swap-blocked',
    'move-destination-occupied',
    'cell-unit-limit',
    'move-dependency-failed',
  ],
  'terrain-blocked-claim': ['withdraws', 'contests'],
  'terrain-blocked-slot': ['released', 'held'],
  'swap-blocked-claim': ['contests', 'withdraws'],
  'joining-stuck-friend': usuallyAllowed,
  'swap-between-full-cells': usuallyAllowed,
  'relay-into-full-cell': usuallyAllowed,
  'cycle-with-outsider': ['lowest-id-first', 'cycle-first'],

  // Migration
  'start-failure-reason': [
    'core-destination-terrain-blocked',
    'core-destination-occupied',
    'cell-unit-limit',
  ],
  'start-toward-one-friend': usuallyAllowed,
  'deposit-after-arrival': usuallyRefused,
  'deposit-after-failed-move': usuallyRefused,
  'deposit-after-cancel': usuallyRefused,
  'deposit-after-failed-start': usuallyAllowed,
  'heal-after-arrival': usuallyRefused,
  'heal-after-failed-move': usuallyRefused,
  'heal-after-cancel': usuallyRefused,
  'heal-after-failed-start': usuallyAllowed,
  'last-tick-spawn': usuallyRefused,
  'last-tick-repair': usuallyRefused,
  'last-tick-heal': usuallyRefused,
  'last-tick-beacon-action': usuallyRefused,
  'last-tick-start': usuallyRefused,
  'last-tick-cancel': ['in-time', 'too-late'],
  'progress-event-on-start': usuallyWithheld,
  'progress-event-on-cancel': usuallyWithheld,
  'progress-event-in-last-tick': usuallyWithheld,
  'beacon-refusal-event': ['beacon-event', 'core-event', 'both'],
  'refusal-from-destroyed-core': usuallySent,
  'refusal-from-starved-core': usuallyWithheld,

  // Beacon
  'pickup-failure-reason': ['core-moving', 'already-carried', 'beacon-not-present'],
  'drop-failure-reason': ['core-moving', 'not-beacon-carrier'],
  'pickup-after-lost-tie': ['already-carried', 'beacon-not-present'],
  'pickup-of-distant-carried-beacon': ['already-carried', 'beacon-not-present'],
  'pickup-of-just-dropped-beacon': ['already-carried', 'beacon-not-present'],
  'shield-clamp-in-combat': ['after-damage', 'before-damage'],

  // Economy
  'harvest-failure-reason': ['not-resource-cell', 'cargo-full'],
  'deposit-failure-reason': [
    'worker-empty',
    'core-not-present',
    'core-moving',
    'core-resource-full',
  ],
  'spawn-failure-reason': ['cell-unit-limit', 'insufficient-resources'],
  'repair-failure-reason': ['shield-full', 'insufficient-resources'],
  'core-heal-failure-reason': ['hp-full', 'insufficient-resources'],
  'unit-heal-failure-reason': [
    'hp-full',
    'not-at-own-core',
    'core-moving',
    'insufficient-resources',
  ],
  'pile-bonus': ['whole-fleet', 'carrier-only'],
  'pile-bonus-event': usuallySent,
  'zero-upkeep-event': usuallySent,
  'zero-cargo-event': usuallyWithheld,
  'zero-overflow-event': usuallyWithheld,
  'zero-capture-event': usuallySent,
  'overflow-events': ['per-phase', 'per-death', 'per-tick'],
  'overflow-event-of-dead-core': usuallySent,
  'spared-among-equals': ['highest-ids', 'lowest-ids'],
  'inherited-excess': ['before-upkeep', 'after-upkeep'],
  'victim-inventory': ['whole', 'trimmed'],

  // Combat
  'cell-shot-core-hp': ['without-shield', 'with-shield'],
  'core-overkill-damage': ['raw', 'clamped'],
  'core-overkill-hp-damage': ['clamped', 'raw'],
  'unit-overkill-damage': ['raw', 'clamped'],
  'lethal-attack-damage-event': usuallySent,
  'lethal-upkeep-damage-event': usuallySent,
  'unit-damage-event-to-attacker': usuallyWithheld,
  'core-damage-event-to-attacker': usuallyWithheld,
  'core-destroyed-event-to-attacker': usuallyWithheld,
  'wounded-fleet-damage-event': usuallySent,
  'slain-fleet-damage-event': usuallySent,
  'wounded-fleet-participation': usuallyWithheld,
  'fleet-beacon-event': usuallySent,
  'fleet-cargo-event': usuallySent,
  'fleet-self-destruct-event': usuallyWithheld,
  'destroyer-names': usuallySent,
  'destroyer-order': ['by-name', 'by-name-reversed', 'by-player-id'],

  // Respawn
  'respawn-wait': ['exact', 'one-tick-longer'],
  'respawn-delay': ['only-when-stuck', 'one-attempt-in-three'],
  'respawn-order': ['ascending', 'descending', 'shuffled'],
  'respawn-distance-to-newcomers': ['counted', 'ignored'],
  'respawn-cell': ['scattered', 'inner-edge', 'outer-edge', 'cramped', 'beside-entity'],
  'respawn-neighbours': ['four', 'eight'],
  'respawn-resource-neighbour': ['passable', 'impassable'],
  'respawn-on-beacon': usuallyAvoided,
  'respawn-on-pile': usuallyAvoided,
  'respawn-without-living-core': ['near-origin', 'far-away', 'world-corner'],
  'respawn-with-closed-ring': ['delayed', 'elsewhere'],
  'starting-worker-cell': ['core-cell', 'neighbour'],

  // Refill
  'refill-below-quota': ['to-quota', 'consumed-only', 'one-point', 'nothing'],
  'refill-scope': ['chunks-with-points', 'inhabited-chunks', 'also-empty-chunks'],
  'refill-cell': ['scattered', 'just-emptied', 'under-objects', 'first-free'],
  'refill-on-pile': usuallyAvoided,
  'refill-on-carried-beacon': usuallyAvoided,
  'refill-on-migration-target': usuallyAvoided,

  // Vision
  'optional-core-owners': usuallySent,
  'obstacle-past-flanked-corner': ['hidden', 'shown'],

  // The form of the answer
  'new-object-ids': ['hashed', 'lowest', 'highest', 'unversioned'],
  'event-ids': ['hashed', 'counted-per-player', 'unversioned'],
  'unclaimed-events': ['left-out', 'spoilt'],
  'event-order': ['ascending', 'descending', 'shuffled'],
  'world-list-order': ['ascending', 'descending', 'shuffled'],
  'key-order': ['ascending', 'descending', 'shuffled'],
  'absent-world-fields': absence,
  'absent-event-fields': absence,
  'absent-view-fields': absence,
  'absent-receipt-fields': absence,
  'empty-world-list': ['empty', 'null'],
  'player-without-events': ['empty', 'left-out', 'null'],
  'obstacles-in-answer': ['echoed', 'left-out', 'null'],
  'unknown-world-fields': ['none', 'added'],
} as const;

/** The name of one open choice. */
export type Freedom = keyof typeof freedoms;

/** The names of the readings of `F`. */
export type Reading<F extends Freedom> = (typeof freedoms)[F][number];

/** The freedoms that have a reading named `R`. */
export type FreedomWith<R> = { [F in Freedom]: R extends Reading<F> ? F : never }[Freedom];
