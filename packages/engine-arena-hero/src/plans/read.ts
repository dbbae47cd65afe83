import type { Cell, Uuid } from '@rulewright/spec-arena-hero/messages';
import type { EntityState, State } from '../state/state.js';
import { coreActionFields, unitActionFields, type ActionFields } from './action-fields.js';

/** An action of the right JSON shape, not yet checked against the rules. */
export interface DraftAction {
  type: string;
  /** It came with a field that belongs to another type of action. */
  stray: boolean;
  /** For an action in `unit_actions`: what its key names. */
  entity?: EntityState;
  direction?: string;
  unit_type?: string;
  target_id?: Uuid;
  expected_cell?: Cell;
}

/** A plan of the right JSON shape, not yet checked against the rules. */
export interface DraftPlan {
  tick: number | undefined;
  units: Map<Uuid, DraftAction>;
  core: DraftAction | undefined;
}

const canonicalUuid = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/;
const planFields = ['tick', 'unit_actions', 'core_action'];

/** Reads any JSON value as a plan. It gives nothing for what counts as `INVALID_JSON`. */
export function readPlan(state: State, body: unknown): DraftPlan | undefined {
  if (!isRecord(body)) return undefined;
  if (Object.keys(body).some((field) => !planFields.includes(field))) return undefined;
  const { tick } = body;
  if (tick !== undefined && !isInt64(tick)) return undefined;

  const unitActions = body.unit_actions ?? {};
  if (!isRecord(unitActions)) return undefined;
  const units = new Map<Uuid, DraftAction>();
  for (const id of Object.keys(unitActions)) {
    const action = state.steps.readAction(state, unitActions[id], 'UNIT');
    if (action === undefined) return undefined;
    action.entity = state.entities.get(id);
    if (action.entity === undefined && !canonicalUuid.test(id)) return undefined;
    units.set(id, action);
  }

  if (body.core_action === undefined || body.core_action === null) {
    return { tick, units, core: undefined };
  }
  const core = state.steps.readAction(state, body.core_action, 'CORE');
  return core && { tick, units, core };
}

/** Reads any JSON value as an action. It gives nothing for what counts as `INVALID_JSON`. */
export function readAction(
  _state: State,
  body: unknown,
  kind: 'UNIT' | 'CORE',
): DraftAction | undefined {
  if (!isRecord(body) || typeof body.type !== 'string') return undefined;
  const family = kind === 'UNIT' ? unitActionFields : coreActionFields;
  const action: DraftAction = {
    type: body.type,
    stray: false,
    entity: undefined,
    direction: undefined,
    unit_type: undefined,
    target_id: undefined,
    expected_cell: undefined,
  };
  for (const field in body) {
    const value = body[field];
    if (field === 'type' || value === undefined) continue;
    if (family.get(action.type)?.includes(field)) {
      if (!readField(action, field, value)) return undefined;
    } else if (isFieldOf(family, field)) {
      action.stray = true;
    } else {
      return undefined;
    }
  }
  return action;
}

function readField(action: DraftAction, field: string, value: unknown): boolean {
  if (field === 'direction' || field === 'unit_type') {
    if (typeof value !== 'string') return false;
    action[field] = value;
  } else if (field === 'expected_cell') {
    if (!isCell(value)) return false;
    action.expected_cell = value;
  } else if (value !== null) {
    if (typeof value !== 'string') return false;
    action.target_id = value.toLowerCase();
    return canonicalUuid.test(action.target_id);
  }
  return true;
}

function isFieldOf(family: ActionFields, field: string): boolean {
  return [...family.values()].some((fields) => fields.includes(field));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isInt64(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && Math.abs(value) <= 2 ** 63;
}

function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);
}
