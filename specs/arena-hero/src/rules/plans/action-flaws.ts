import { isRecord } from '@rulewright/spec';
import { DIRECTIONS } from '../../state/geometry.js';
import type { ArenaParameters } from '../../parameters.js';
import { UNIT_TYPES } from '../../state/stats.js';
import type { Entity, UnitType } from '../../messages/index.js';
import { type ActionField, actionForms } from './actions.js';
import * as clauses from './clauses.js';
import { AS_COMMAND, AS_EITHER, AS_JSON, type Flaw } from './flaw.js';

type Found = Omit<Flaw, 'part'>;

const NIL_UUID = '00000000-0000-0000-0000-000000000000';
const ANY_UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

const isText = (value: unknown): boolean => typeof value === 'string';

/** Whether a value would get through a JSON decoder that knows the field's type. */
const DECODES: Record<ActionField, (value: unknown) => boolean> = {
  direction: isText,
  unit_type: isText,
  target_id: (value) => typeof value === 'string' && ANY_UUID.test(value),
  expected_cell: (value) =>
    Array.isArray(value) && value.length === 2 && value.every(Number.isInteger),
};

/**
 * What is wrong with one action.
 * @param role - the type of the Unit, if it is the player's own
 */
export function actionFlaws(
  action: unknown,
  kind: Entity['kind'],
  role: UnitType | undefined,
  p: ArenaParameters,
): Found[] {
  const reason = kind === 'UNIT' ? 'UNKNOWN_ACTION_TYPE' : 'UNKNOWN_CORE_ACTION_TYPE';
  const unknown = { clause: clauses.knownActions, reason };
  if (action === null) return [{ ...unknown, errors: AS_EITHER }];
  if (!isRecord(action)) return [{ clause: clauses.wellFormed, errors: AS_JSON }];

  const forms = actionForms(kind, p);
  const form = forms.find(({ type }) => type === action.type);
  const flaws: Found[] = [];
  if (!form) flaws.push({ ...unknown, errors: isText(action.type) ? AS_COMMAND : AS_EITHER });
  for (const [name, value] of Object.entries(action)) {
    const field = name as ActionField;
    if (name === 'type' || form?.fields.includes(field)) continue;
    const inFamily = forms.some(({ fields }) => fields.includes(field));
    const errors = inFamily && (value === null || DECODES[field](value)) ? AS_COMMAND : AS_EITHER;
    flaws.push({ clause: clauses.noExtraFields, errors, reason: 'UNEXPECTED_ACTION_FIELDS' });
  }
  for (const field of form?.fields ?? []) flaws.push(...fieldFlaws(field, action[field], p));
  if (role && form?.role && form.role !== role) {
    const cannot = `${role}_CANNOT_${form.type}`;
    flaws.push({ clause: clauses.unitRoles, errors: AS_COMMAND, reason: cannot });
  }
  return flaws;
}

function fieldFlaws(field: ActionField, value: unknown, p: ArenaParameters): Found[] {
  const errors = value === undefined || DECODES[field](value) ? AS_COMMAND : AS_EITHER;
  const unless = (valid: boolean, reason: string): Found[] =>
    valid ? [] : [{ clause: clauses.requiredFields, errors, reason }];
  switch (field) {
    case 'direction':
      return unless(
        DIRECTIONS.some((one) => one === value),
        'INVALID_DIRECTION',
      );
    case 'unit_type':
      return unless(
        UNIT_TYPES.some((one) => one === value),
        'INVALID_UNIT_TYPE',
      );
    case 'expected_cell':
      return unless(DECODES.expected_cell(value), 'EXPECTED_CELL_REQUIRED');
    case 'target_id':
      return targetFlaws(value, p);
  }
}

function targetFlaws(value: unknown, p: ArenaParameters): Found[] {
  const required = { clause: clauses.requiredFields, reason: 'TARGET_ID_REQUIRED' };
  if (value === NIL_UUID) return [{ ...required, errors: AS_COMMAND }];
  if (value === undefined && p.cellShots) return [];
  if (value === undefined || value === null) {
    return [{ ...required, errors: AS_EITHER, ...(p.cellShots && { excuse: clauses.leniency }) }];
  }
  return DECODES.target_id(value) ? [] : [{ clause: clauses.wellFormed, errors: AS_JSON }];
}
