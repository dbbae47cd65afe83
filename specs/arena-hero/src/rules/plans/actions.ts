import { isRecord } from '@rulewright/spec';
import type { Entity, UnitType } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import { DIRECTIONS, isCell } from '../../state/geometry.js';
import { isUuid } from '../../state/ids.js';
import { UNIT_TYPES } from '../../state/stats.js';
import type { Action } from '../../state/tick.js';

/** A field of an action, beside `type`. */
export type ActionField = 'direction' | 'target_id' | 'expected_cell' | 'unit_type';

/** Who may take an action, and with which fields. */
export interface ActionForm {
  type: Action['type'];
  /** Absent for `WAIT`, which belongs to every feature. */
  feature?: string;
  fields: readonly ActionField[];
  /** The only type of Unit that may take it. */
  role?: UnitType;
}

const SHARED: ActionForm[] = [
  { type: 'WAIT', fields: [] },
  { type: 'PICKUP_BEACON', feature: 'beacon', fields: [] },
  { type: 'DROP_BEACON', feature: 'beacon', fields: [] },
];

const OWN: Record<Entity['kind'], ActionForm[]> = {
  UNIT: [
    { type: 'MOVE', feature: 'movement', fields: ['direction'] },
    { type: 'SWEEP', feature: 'combat', fields: ['direction'], role: 'VANGUARD' },
    { type: 'SHOOT', feature: 'combat', fields: ['target_id', 'expected_cell'], role: 'RANGER' },
    { type: 'HARVEST', feature: 'economy', fields: [], role: 'WORKER' },
    { type: 'DEPOSIT', feature: 'economy', fields: [], role: 'WORKER' },
  ],
  CORE: [
    { type: 'SPAWN', feature: 'economy', fields: ['unit_type'] },
    { type: 'REPAIR_SHIELD', feature: 'economy', fields: [] },
    { type: 'START_MOVE', feature: 'migration', fields: ['direction'] },
    { type: 'CANCEL_MOVE', feature: 'migration', fields: [] },
  ],
};

const ALL = [...OWN.UNIT, ...OWN.CORE];

/** The only type of Unit that may take an action, for those that have one. */
export const ROLES = Object.fromEntries(ALL.map(({ type, role }) => [type, role]));

const HEAL: ActionForm = { type: 'HEAL', feature: 'economy', fields: [] };
const SELF_DESTRUCT: ActionForm = { type: 'SELF_DESTRUCT', feature: 'economy', fields: [] };

/** The actions that an edition has for Units, or for Cores. */
export function actionForms(kind: Entity['kind'], p: ArenaParameters): ActionForm[] {
  const selfDestruct = kind === 'UNIT' ? p.unitSelfDestruct : p.coreSelfDestruct;
  return [
    ...SHARED,
    ...OWN[kind],
    ...(p.healing ? [HEAL] : []),
    ...(selfDestruct ? [SELF_DESTRUCT] : []),
  ];
}

/** Whether a value would get through a JSON decoder that knows the field's type. */
export function decodes(field: ActionField, value: unknown): boolean {
  if (field === 'target_id') return isUuid(value);
  return field === 'expected_cell' ? isCell(value) : typeof value === 'string';
}

/** Whether the phases can work with this value of a field. */
export function isUsable(field: ActionField, value: unknown): boolean {
  switch (field) {
    case 'direction':
      return DIRECTIONS.some((one) => one === value);
    case 'unit_type':
      return UNIT_TYPES.some((one) => one === value);
    case 'expected_cell':
      return isCell(value);
    case 'target_id':
      return isUuid(value) || value === undefined || value === null;
  }
}

/** Whether the phases can carry an action out. Only a replaced rule accepts one that they cannot. */
export function isPlayable(action: unknown): action is Action {
  if (!isRecord(action)) return false;
  const { fields = [] } = ALL.find(({ type }) => type === action.type) ?? {};
  return fields.every((field) => isUsable(field, action[field]));
}
