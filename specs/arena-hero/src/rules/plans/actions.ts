import type { ArenaParameters } from '../../parameters.js';
import type { Action } from '../../state/tick.js';
import type { Entity, UnitType } from '../../messages/index.js';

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
