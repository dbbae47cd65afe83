import { Chapter } from '@rulewright/spec';
import type { ArenaParameters } from '../../parameters.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['plans'] });

export const receipts = chapter.clause({
  id: 'plans.receipts',
  text: () => 'Each submission gets one receipt, in order. A plan without a flaw is accepted.',
});

export const schemaOnly = chapter.clause({
  id: 'plans.schema-only',
  needs: [['combat', 'movement', 'beacon', 'economy']],
  text: () =>
    'Acceptance looks at the form of a plan and at whose Units it names, and at nothing else. ' +
    'Terrain, funds, range and whether a target exists matter only when the Tick resolves.',
});

export const wellFormed = chapter.clause({
  id: 'plans.well-formed',
  text: () =>
    'A plan that is no JSON object, or has an unknown field, a value of the wrong type, a ' +
    'malformed UUID or a key that is no canonical UUID, is `INVALID_JSON`.',
});

export const currentTick = chapter.clause({
  id: 'plans.tick',
  text: () =>
    'A plan for another Tick is a `TICK_MISMATCH`. If its Tick is absent or below 1, it may ' +
    'instead be an `INVALID_COMMAND` for `TICK_MUST_BE_POSITIVE`.',
});

export const ownUnits = chapter.clause({
  id: 'plans.own-units',
  text: () => "A key that is not one of the player's living Units gives `UNIT_NOT_OWNED`.",
});

export const knownActions = chapter.clause({
  id: 'plans.action-type',
  text: () =>
    'A `type` that is no action of a Unit gives `UNKNOWN_ACTION_TYPE`, and one that is no action ' +
    'of a Core gives `UNKNOWN_CORE_ACTION_TYPE`. Case matters.',
});

export const noExtraFields = chapter.clause({
  id: 'plans.extra-fields',
  text: () =>
    'A field that the action does not take gives `UNEXPECTED_ACTION_FIELDS`, even if it is ' +
    '`null`, empty or zero.',
});

export const requiredFields = chapter.clause({
  id: 'plans.required-fields',
  needs: [['combat', 'movement', 'economy']],
  text: (p) =>
    'An absent or unknown `direction` gives `INVALID_DIRECTION`, and such a `unit_type` gives ' +
    '`INVALID_UNIT_TYPE`. A shot without `expected_cell` gives `EXPECTED_CELL_REQUIRED`, and one ' +
    `whose \`target_id\` is ${p.cellShots ? '' : 'absent or '}the nil UUID gives \`TARGET_ID_REQUIRED\`.`,
});

export const unitRoles = chapter.clause({
  id: 'plans.unit-role',
  needs: [['combat', 'economy']],
  text: () =>
    'Only Workers harvest and deposit, only Vanguards sweep and only Rangers shoot. Any other ' +
    'Unit gives a reason such as `WORKER_CANNOT_SWEEP`.',
});

export const detailOrder = chapter.clause({
  id: 'plans.details',
  text: () =>
    'The `details` of an `INVALID_COMMAND` name every flawed part: the Tick, then the Units by ' +
    'UUID, then the Core. Only those of Units have a `unit_id`.',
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
