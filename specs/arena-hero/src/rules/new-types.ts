import { type Clause, type MomentClause, numberOf, titleOfType } from '@rulewright/spec';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { type Acting, added, type NewUnit } from '../state/added.js';
import { roleOf } from '../state/stats.js';
import type { Action, Tick } from '../state/tick.js';
import type { moments } from './moments.js';

const ATTACKS = { SWEEP: 'sweeps as a Vanguard does', SHOOT: 'shoots as a Ranger does' };

const idOfUnit = (type: string): string => `units.${type.toLowerCase().replaceAll('_', '-')}`;

/** The clause of a Unit type that a proposal adds. */
export function unitClause(
  type: string,
  { attack, damage }: NewUnit,
): Clause<ArenaParameters> | MomentClause<ArenaParameters, typeof moments> {
  const clause: Clause<ArenaParameters> = {
    id: idOfUnit(type),
    title: `The ${titleOfType(type)}`,
    text(p) {
      const [hp, vision, price, dealt] = ['hp', 'vision', 'price', 'damage'].map((field) =>
        numberOf(p, type, field),
      );
      const arms = attack
        ? `It ${ATTACKS[attack]}${damage === undefined ? '' : `, for ${dealt} damage`}.`
        : 'It has no attack.';
      return `A Unit of the type \`${type}\` has ${hp} HP, sees up to ${vision} cells and costs ${price}. ${arms}`;
    },
  };
  if (!attack || damage === undefined) return clause;
  return {
    ...clause,
    at: 'hit',
    rule: (usual, { attacker }, p) =>
      attacker.unit_type === type ? numberOf(p, type, 'damage') : usual,
  };
}

/** Carries out the actions that proposals have added, in order of id, and cites their Unit types. */
export function takeNewActions(tick: Tick, trace: ArenaTrace): void {
  const { units, actions } = added(trace.parameters);
  for (const [type, declared] of Object.entries(actions)) {
    for (const [actor, action] of tick.doing(type as Action['type'])) {
      if (!tick.board.entities.has(actor.id)) continue;
      const context = { tick, actor, action: action as unknown as Acting['action'] };
      if (!('at' in declared)) trace.cite(declared, actor.id);
      trace.onBehalfOf(declared, () => declared.act?.(context, trace.parameters));
    }
  }
  for (const [type, unit] of Object.entries(units)) {
    const clause = unitClause(type, unit);
    for (const one of tick.input.world.objects)
      if (roleOf(one) === type) trace.cite(clause, one.id);
    for (const [core, { unit_type }] of tick.doers('CORE', 'SPAWN'))
      if (unit_type === type) trace.cite(clause, core.id);
  }
}
