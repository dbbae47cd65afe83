import { Chapter, isRecord } from '@rulewright/spec';
import type { Entity, UnitType } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import type { ActionField } from '../../state/added.js';
import type { Board } from '../../state/board.js';
import { CANONICAL_UUID, isUuid } from '../../state/ids.js';
import type { Action } from '../../state/tick.js';
import { actionForms, isUsable, mayTake } from './actions.js';

/** The only fields that a plan may have. */
export const PLAN_FIELDS: readonly string[] = ['tick', 'unit_actions', 'core_action'];
const NIL_UUID = '00000000-0000-0000-0000-000000000000';

export const chapter = new Chapter<ArenaParameters>({ needs: ['plans'] });

export const planReceipts = chapter.clause({
  id: 'plans.receipts',
  title: 'Every plan gets a receipt',
  text: () => 'Each submission gets one receipt, in order. A plan without a flaw is accepted.',
  /** Whether a plan is accepted. */
  rule: (flaws: number): boolean => flaws === 0,
});

export const planSchemaOnly = chapter.clause({
  id: 'plans.schema-only',
  title: 'A hopeless plan is still valid',
  needs: [['combat', 'movement', 'beacon', 'economy']],
  text: () =>
    'Acceptance looks at the form of a plan and at whose Units it names, and at nothing else. ' +
    'Terrain, funds, range and whether a target exists matter only when the Tick resolves.',
  /** Whether the state of the world makes a well-formed action a flaw. */
  rule: (_action: Action, _board: Board): boolean => false,
  mistakes: {
    'rejects a shot at a target that does not exist': (action, board) =>
      action.type === 'SHOOT' &&
      action.target_id !== undefined &&
      !board.entities.has(action.target_id),
  },
});

export const planWellFormed = chapter.clause({
  id: 'plans.well-formed',
  title: 'A plan must be well formed',
  text: () =>
    'A plan that is no JSON object, or has an unknown field, a value of the wrong type, a ' +
    'malformed UUID or a key that is no canonical UUID, is `INVALID_JSON`.',
  rule: (value: unknown, as: 'plan' | 'object' | 'integer' | 'key' | 'uuid'): boolean => {
    switch (as) {
      case 'plan':
        return isRecord(value) && Object.keys(value).every((key) => PLAN_FIELDS.includes(key));
      case 'object':
        return isRecord(value);
      case 'integer':
        return Number.isInteger(value);
      case 'key':
        return CANONICAL_UUID.test(String(value));
      case 'uuid':
        return isUuid(value);
    }
  },
});

export const planTick = chapter.clause({
  id: 'plans.tick',
  title: 'A plan names its Tick',
  text: () =>
    'A plan for another Tick is a `TICK_MISMATCH`. If its Tick is absent or below 1, it may ' +
    'instead be an `INVALID_COMMAND` for `TICK_MUST_BE_POSITIVE`.',
  rule: (planned: unknown, tick: number): boolean => planned === tick,
});

export const planOwnUnits = chapter.clause({
  id: 'plans.own-units',
  title: 'Orders go to your own Units',
  text: () => "A key that is not one of the player's living Units gives `UNIT_NOT_OWNED`.",
  rule: (named: Entity | undefined, playerId: string): boolean =>
    named?.kind === 'UNIT' && named.owner_id === playerId,
  mistakes: { "allows another player's Unit": (named) => named?.kind === 'UNIT' },
});

export const planActionType = chapter.clause({
  id: 'plans.action-type',
  title: 'Only known actions',
  text: () =>
    'A `type` that is no action of a Unit gives `UNKNOWN_ACTION_TYPE`, and one that is no action ' +
    'of a Core gives `UNKNOWN_CORE_ACTION_TYPE`. Case matters.',
  rule: (type: unknown, kind: Entity['kind'], p: ArenaParameters): boolean =>
    actionForms(kind, p).some((form) => form.type === type),
});

export const planExtraFields = chapter.clause({
  id: 'plans.extra-fields',
  title: 'No extra fields in an action',
  text: () =>
    'A field that the action does not take gives `UNEXPECTED_ACTION_FIELDS`, even if it is ' +
    '`null`, empty or zero.',
  /** Whether a field is one too many. */
  rule: (field: string, _value: unknown, taken: readonly string[]): boolean =>
    !taken.includes(field),
  mistakes: {
    'lets an empty field pass': (field, value, taken) => !taken.includes(field) && Boolean(value),
  },
});

export const planRequiredFields = chapter.clause({
  id: 'plans.required-fields',
  title: 'An action needs its fields',
  needs: [['combat', 'movement', 'economy']],
  text: (p) =>
    'An absent or unknown `direction` gives `INVALID_DIRECTION`, and such a `unit_type` gives ' +
    '`INVALID_UNIT_TYPE`. A shot without `expected_cell` gives `EXPECTED_CELL_REQUIRED`, and one ' +
    `whose \`target_id\` is ${p.cellShots ? '' : 'absent or '}the nil UUID gives \`TARGET_ID_REQUIRED\`.`,
  /** Whether a field has a value that will do. */
  rule: (field: ActionField, value: unknown, p: ArenaParameters): boolean => {
    if (field !== 'target_id') return isUsable(field, value, p);
    return value === undefined ? p.cellShots : value !== null && value !== NIL_UUID;
  },
});

export const planUnitRole = chapter.clause({
  id: 'plans.unit-role',
  title: 'Each Unit has its own actions',
  needs: [['combat', 'economy']],
  text: () =>
    'Only Workers harvest and deposit, only Vanguards sweep and only Rangers shoot. Any other ' +
    'Unit gives a reason such as `WORKER_CANNOT_SWEEP`.',
  rule: (role: UnitType, action: Action['type'], p: ArenaParameters): boolean =>
    mayTake(role, action, p),
});

export const planDetails = chapter.clause({
  id: 'plans.details',
  title: 'A rejection lists every flaw',
  text: () =>
    'The `details` of an `INVALID_COMMAND` name every flawed part: the Tick, then the Units by ' +
    'UUID, then the Core. Only those of Units have a `unit_id`.',
  /** The parts that are named, in order. Each is `tick`, `core` or the id of a Unit. */
  rule: (parts: string[]): string[] => [
    ...parts.filter((part) => part === 'tick'),
    ...parts.filter((part) => part !== 'tick' && part !== 'core').sort(),
    ...parts.filter((part) => part === 'core'),
  ],
  mistakes: { 'names the parts in reverse': (parts) => parts.toReversed() },
});

export const leniency = chapter.openPoint({
  id: 'open.lenient-parsing',
  question: 'Is a plan valid that has `null` for an optional field?',
  readings: { accepted: 'Yes, as if the field were absent.', rejected: 'No.' },
});

export const planWithoutCore = chapter.openPoint({
  id: 'open.plan-without-core',
  needs: ['respawn'],
  question: 'May a player without a Core send an empty plan, or a Core action?',
  readings: { accepted: 'Yes, and it is ignored.', rejected: 'No.' },
});

export const whichError = chapter.openPoint({
  id: 'open.rejection',
  question: 'Several errors or reasons fit a plan. Which does its receipt give?',
  readings: { any: 'Any that fits, with one or several true reasons for each flawed part.' },
});
