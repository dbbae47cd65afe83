import { isRecord } from '@rulewright/spec';
import type { Entity, UnitType } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import { type ActionField, added } from '../../state/added.js';
import { DIRECTIONS, isCell } from '../../state/geometry.js';
import { isUuid } from '../../state/ids.js';
import { unitTypes } from '../../state/stats.js';
import type { Action } from '../../state/tick.js';

/** Who may take an action, and with which fields. */
export interface ActionForm {
  type: Action['type'];
  /** Absent for `WAIT`, which belongs to every feature. */
  feature?: string;
  fields: readonly ActionField[];
  /** The only types that may take it. */
  roles?: readonly string[];
  /** The id of the clause by which a proposal has added it. */
  clause?: string;
}

const SHARED: ActionForm[] = [
  { type: 'WAIT', fields: [] },
  { type: 'PICKUP_BEACON', feature: 'beacon', fields: [] },
  { type: 'DROP_BEACON', feature: 'beacon', fields: [] },
];

const OWN: Record<Entity['kind'], ActionForm[]> = {
  UNIT: [
    { type: 'MOVE', feature: 'movement', fields: ['direction'] },
    { type: 'SWEEP', feature: 'combat', fields: ['direction'], roles: ['VANGUARD'] },
    { type: 'SHOOT', feature: 'combat', fields: ['target_id', 'expected_cell'], roles: ['RANGER'] },
    { type: 'HARVEST', feature: 'economy', fields: [], roles: ['WORKER'] },
    { type: 'DEPOSIT', feature: 'economy', fields: [], roles: ['WORKER'] },
  ],
  CORE: [
    { type: 'SPAWN', feature: 'economy', fields: ['unit_type'] },
    { type: 'REPAIR_SHIELD', feature: 'economy', fields: [] },
    { type: 'START_MOVE', feature: 'migration', fields: ['direction'] },
    { type: 'CANCEL_MOVE', feature: 'migration', fields: [] },
  ],
};

const ALL = [...OWN.UNIT, ...OWN.CORE];

const HEAL: ActionForm = { type: 'HEAL', feature: 'economy', fields: [] };
const SELF_DESTRUCT: ActionForm = { type: 'SELF_DESTRUCT', feature: 'economy', fields: [] };

/** The types of action of all editions. */
export const ACTION_TYPES = [...SHARED, ...ALL, HEAL, SELF_DESTRUCT].map(({ type }) => type);

const known = new WeakMap<ArenaParameters, Record<Entity['kind'], readonly ActionForm[]>>();

/** The actions that an edition has for Units, or for Cores. */
export function actionForms(kind: Entity['kind'], p: ArenaParameters): readonly ActionForm[] {
  let forms = known.get(p);
  if (!forms) known.set(p, (forms = { UNIT: formsFor('UNIT', p), CORE: formsFor('CORE', p) }));
  return forms[kind];
}

function formsFor(kind: Entity['kind'], p: ArenaParameters): ActionForm[] {
  const selfDestruct = kind === 'UNIT' ? p.unitSelfDestruct : p.coreSelfDestruct;
  return [
    ...SHARED,
    ...OWN[kind].map((form) => withNewUnits(form, p)),
    ...(p.healing ? [HEAL] : []),
    ...(selfDestruct ? [SELF_DESTRUCT] : []),
    ...newForms(kind, p),
  ];
}

function withNewUnits(form: ActionForm, p: ArenaParameters): ActionForm {
  const { units } = added(p);
  const armed = Object.keys(units).filter((type) => units[type]?.attack === form.type);
  return armed.length > 0 ? { ...form, roles: [...(form.roles ?? []), ...armed] } : form;
}

function newForms(kind: Entity['kind'], p: ArenaParameters): ActionForm[] {
  return Object.entries(added(p).actions)
    .filter(([, { by = ['UNIT'] }]) => by.some((role) => (role === 'CORE') === (kind === 'CORE')))
    .map(([type, { id, by, fields = [], needs = [] }]) => ({
      type: type as Action['type'],
      feature: needs.find((one) => typeof one === 'string'),
      fields,
      roles: by,
      clause: id,
    }));
}

/** Whether a type of Unit may take an action that is not a Core's alone. */
export function mayTake(role: UnitType, type: string, p: ArenaParameters): boolean {
  const { units, actions } = added(p);
  const roles = OWN.UNIT.find((one) => one.type === type)?.roles ?? actions[type]?.by;
  return (roles?.includes(role) ?? true) || units[role]?.attack === type;
}

/** Whether a value would get through a JSON decoder that knows the field's type. */
export function decodes(field: ActionField, value: unknown): boolean {
  if (field === 'target_id') return isUuid(value);
  return field === 'expected_cell' ? isCell(value) : typeof value === 'string';
}

/** Whether the phases can work with this value of a field. */
export function isUsable(field: ActionField, value: unknown, p: ArenaParameters): boolean {
  switch (field) {
    case 'direction':
      return DIRECTIONS.some((one) => one === value);
    case 'unit_type':
      return unitTypes(p).some((one) => one === value);
    case 'expected_cell':
      return isCell(value);
    case 'target_id':
      return isUuid(value) || value === undefined || value === null;
  }
}

/** Whether the phases can carry an action out. Only a replaced rule accepts one that they cannot. */
export function isPlayable(action: unknown, p: ArenaParameters): action is Action {
  if (!isRecord(action)) return false;
  const { fields = [] } =
    ALL.find(({ type }) => type === action.type) ?? added(p).actions[String(action.type)] ?? {};
  return fields.every((field) => isUsable(field, action[field], p));
}
