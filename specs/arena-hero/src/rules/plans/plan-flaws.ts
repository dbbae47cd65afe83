import { isRecord } from '@rulewright/spec';
import type { Board } from '../../state/board.js';
import { CANONICAL_UUID } from '../fresh-id.js';
import type { ArenaParameters } from '../../parameters.js';
import type { Submission } from '../../messages/index.js';
import { actionFlaws } from './action-flaws.js';
import * as clauses from './clauses.js';
import { AS_ANY, AS_COMMAND, AS_EITHER, AS_JSON, type Flaw } from './flaw.js';

const PLAN_FIELDS = ['tick', 'unit_actions', 'core_action'];
const MALFORMED: Flaw = { clause: clauses.wellFormed, part: 'plan', errors: AS_JSON };
const NULL_FIELD: Flaw = { ...MALFORMED, errors: AS_EITHER, excuse: clauses.leniency };

/** Everything that is wrong with a plan, in the order of `details`. */
export function planFlaws(
  { player_id, plan }: Submission,
  board: Board,
  tick: number,
  p: ArenaParameters,
): Flaw[] {
  // Some decoders read `null` as an object with no fields.
  if (plan === null) return [MALFORMED, ...tickFlaws(undefined, tick)];
  if (!isRecord(plan)) return [MALFORMED];
  const { unit_actions: units, core_action: core } = plan;
  const flaws = Object.keys(plan).every((key) => PLAN_FIELDS.includes(key)) ? [] : [MALFORMED];
  flaws.push(...tickFlaws(plan.tick, tick));

  if (units === null || core === null) flaws.push(NULL_FIELD);
  if (isRecord(units)) {
    for (const part of Object.keys(units).sort()) {
      const unit = board.entities.get(part);
      const own = unit?.kind === 'UNIT' && unit.owner_id === player_id ? unit : undefined;
      if (!own) flaws.push(notOwned(part));
      const found = actionFlaws(units[part], 'UNIT', own?.unit_type, p);
      flaws.push(...found.map((flaw) => ({ ...flaw, part })));
    }
  } else if (units !== undefined && units !== null) flaws.push(MALFORMED);

  if (core !== undefined && core !== null) {
    flaws.push(...actionFlaws(core, 'CORE', undefined, p).map((one) => ({ ...one, part: 'core' })));
  }
  if (!board.coreOf(player_id)) {
    const excuse = clauses.planWithoutCore;
    flaws.push({ clause: clauses.receipts, part: 'core', errors: AS_ANY, excuse });
  }
  return flaws;
}

function tickFlaws(value: unknown, tick: number): Flaw[] {
  if (value === tick) return [];
  const flaw = { clause: clauses.currentTick, part: 'tick', reason: 'TICK_MUST_BE_POSITIVE' };
  if (value !== undefined && !Number.isInteger(value)) {
    return [{ ...flaw, clause: clauses.wellFormed, errors: AS_ANY }];
  }
  const positive = Number(value) > 0;
  if (positive) return [{ clause: flaw.clause, part: 'tick', errors: ['TICK_MISMATCH'] }];
  return [{ ...flaw, errors: ['INVALID_COMMAND', 'TICK_MISMATCH'] }];
}

function notOwned(part: string): Flaw {
  const reason = 'UNIT_NOT_OWNED';
  return CANONICAL_UUID.test(part)
    ? { clause: clauses.ownUnits, part, reason, errors: AS_COMMAND }
    : { clause: clauses.wellFormed, part, reason, errors: AS_EITHER };
}
