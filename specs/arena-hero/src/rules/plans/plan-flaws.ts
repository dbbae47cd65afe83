import { isRecord, recordOf } from '@rulewright/spec';
import type { Entity, Submission, UnitType } from '../../messages/index.js';
import type { ArenaRules } from '../../shapes.js';
import type { ActionField } from '../../state/added.js';
import type { Board } from '../../state/board.js';
import { actionForms, decodes, isPlayable } from './actions.js';
import {
  leniency,
  planActionType,
  planExtraFields,
  planOwnUnits,
  planReceipts,
  planRequiredFields,
  planSchemaOnly,
  planTick,
  planUnitRole,
  planWellFormed,
  planWithoutCore,
} from './clauses.js';
import { AS_ANY, AS_COMMAND, AS_EITHER, AS_JSON, type Flaw } from './flaw.js';

/** A flaw, before it is known which part of the plan it is in. */
type PartFlaw = Omit<Flaw, 'part'>;

const MALFORMED: PartFlaw = { clause: planWellFormed, errors: AS_JSON };

const REASONS: Record<ActionField, string> = {
  direction: 'INVALID_DIRECTION',
  unit_type: 'INVALID_UNIT_TYPE',
  expected_cell: 'EXPECTED_CELL_REQUIRED',
  target_id: 'TARGET_ID_REQUIRED',
};

/** Everything that is wrong with a plan. */
export function planFlaws(
  { player_id, plan }: Submission,
  board: Board,
  tick: number,
  rules: ArenaRules,
): Flaw[] {
  const flaws: Flaw[] = [];
  const add = (part: string, ...found: PartFlaw[]): void => {
    for (const flaw of found) flaws.push({ ...flaw, part });
  };
  const addAction = (
    part: string,
    action: unknown,
    kind: Entity['kind'],
    role?: UnitType,
  ): void => {
    const found = actionFlaws(action, kind, role, rules);
    const hopeless =
      found.length === 0 &&
      isPlayable(action, rules.parameters) &&
      action.type !== 'WAIT' &&
      rules.decide(planSchemaOnly, action, board);
    add(part, ...(hopeless ? [{ clause: planSchemaOnly, errors: AS_COMMAND }] : found));
  };

  if (!rules.decide(planWellFormed, plan, 'plan')) add('plan', MALFORMED);
  // Some decoders read `null` as an object with no fields.
  if (plan === null || isRecord(plan)) add('tick', ...tickFlaws(recordOf(plan).tick, tick, rules));
  if (!isRecord(plan)) return flaws;

  const { unit_actions: units, core_action: core } = plan;
  if (units === null || core === null)
    add('plan', { ...MALFORMED, errors: AS_EITHER, open: leniency });
  if (!rules.decide(planWellFormed, units ?? {}, 'object')) add('plan', MALFORMED);
  const actions = recordOf(units);
  for (const key of Object.keys(actions).sort()) {
    const unit = board.entities.get(key);
    const isOwn = rules.decide(planOwnUnits, unit, player_id);
    const reason = 'UNIT_NOT_OWNED';
    if (!rules.decide(planWellFormed, key, 'key'))
      add(key, { ...MALFORMED, errors: AS_EITHER, reason });
    else if (!isOwn) add(key, { clause: planOwnUnits, errors: AS_COMMAND, reason });
    addAction(
      key,
      actions[key],
      'UNIT',
      isOwn && unit?.kind === 'UNIT' ? unit.unit_type : undefined,
    );
  }
  if (core !== undefined && core !== null) addAction('core', core, 'CORE');
  if (!board.coreOf(player_id))
    add('core', { clause: planReceipts, errors: AS_ANY, open: planWithoutCore });
  return flaws;
}

function tickFlaws(value: unknown, tick: number, rules: ArenaRules): PartFlaw[] {
  const reason = 'TICK_MUST_BE_POSITIVE';
  if (value !== undefined && !rules.decide(planWellFormed, value, 'integer')) {
    return [{ ...MALFORMED, errors: AS_ANY, reason }];
  }
  if (rules.decide(planTick, value, tick)) return [];
  return Number(value) > 0
    ? [{ clause: planTick, errors: ['TICK_MISMATCH'] }]
    : [{ clause: planTick, errors: ['INVALID_COMMAND', 'TICK_MISMATCH'], reason }];
}

/** @param role - the type of the Unit, if it is the player's own */
function actionFlaws(
  action: unknown,
  kind: Entity['kind'],
  role: UnitType | undefined,
  rules: ArenaRules,
): PartFlaw[] {
  const reason = kind === 'UNIT' ? 'UNKNOWN_ACTION_TYPE' : 'UNKNOWN_CORE_ACTION_TYPE';
  if (action !== null && !rules.decide(planWellFormed, action, 'object')) return [MALFORMED];
  const fields = recordOf(action);
  const { type } = fields;
  const forms = actionForms(kind, rules.parameters);
  const form = forms.find((one) => one.type === type);
  const flaws: PartFlaw[] = [];
  if (!rules.decide(planActionType, type, kind)) {
    const errors = typeof type === 'string' ? AS_COMMAND : AS_EITHER;
    flaws.push({ clause: planActionType, errors, reason });
  }
  for (const name of Object.keys(fields)) {
    const value = fields[name];
    if (name === 'type' || !rules.decide(planExtraFields, name, value, form?.fields ?? []))
      continue;
    const field = name as ActionField;
    // A decoder may stop at a field that no action of this kind of object has.
    const known = forms.some((one) => one.fields.includes(field));
    const errors = known && (value === null || decodes(field, value)) ? AS_COMMAND : AS_EITHER;
    flaws.push({ clause: planExtraFields, errors, reason: 'UNEXPECTED_ACTION_FIELDS' });
  }
  for (const field of form?.fields ?? []) flaws.push(...fieldFlaws(field, fields[field], rules));
  if (role && form && !rules.decide(planUnitRole, role, form.type)) {
    flaws.push({ clause: planUnitRole, errors: AS_COMMAND, reason: `${role}_CANNOT_${form.type}` });
  }
  return flaws;
}

function fieldFlaws(field: ActionField, value: unknown, rules: ArenaRules): PartFlaw[] {
  const isTarget = field === 'target_id';
  const absent = value === undefined || value === null;
  if (isTarget && !absent && !rules.decide(planWellFormed, value, 'uuid')) return [MALFORMED];
  if (rules.decide(planRequiredFields, field, value)) return [];
  const decoded = decodes(field, value) || (value === undefined && !isTarget);
  const open = isTarget && value === null && rules.parameters.cellShots ? leniency : undefined;
  const errors = decoded ? AS_COMMAND : AS_EITHER;
  return [{ clause: planRequiredFields, errors, reason: REASONS[field], open }];
}
