import { type MomentClause, numberOf, titleOfType } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import type { Action, Effect } from '../state/action.js';
import { added, type DeclaredAction } from '../state/added.js';
import { type Fighter, stands } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { charge } from './economy.js';
import { record } from './log.js';
import type { moments } from './moments.js';
import { areHostile, requireRange, targetOf } from './targets.js';

/** The type that a proposal has added and an entity has, if it has one. */
export function typeOf({ sheet }: Fighter): string | undefined {
  return (sheet as { unitType?: string }).unitType;
}

/** The clause of a type of creature that a proposal adds. */
export function unitClause(type: string): MomentClause<PartyParameters, typeof moments> {
  return {
    id: `units.${type.toLowerCase().replaceAll('_', '-')}`,
    title: `The ${titleOfType(type)}`,
    text: (p) =>
      `A creature whose \`unitType\` is \`${type}\` adds ${numberOf(p, type, 'damageBonus')} to the ` +
      `damage of its attacks, and takes ${numberOf(p, type, 'resistance')} less from an attack, down to 0.`,
    at: 'damage',
    rule: (damage, { attacker, target }, p) =>
      damage +
      (typeOf(attacker) === type ? numberOf(p, type, 'damageBonus') : 0) -
      (typeOf(target) === type ? numberOf(p, type, 'resistance') : 0),
  };
}

/** Gathers the conditions of an action that a proposal has added. */
export function tryNewAction(play: Play, attempt: Conditions, action: Action): Effect | undefined {
  const { trace } = play;
  const { actor, type } = action;
  const { parameters: p } = trace;
  const declared = added(p).actions[type] as DeclaredAction;
  const { spends = 'action', target: aim, range } = declared;
  const cost = { action: spends === 'action', bonusAction: spends === 'bonusAction' };
  const pay = charge(play, attempt, action, declared, cost);
  const namesEntity = aim === 'foe' || aim === 'friend';
  const target = namesEntity ? targetOf(play, attempt, action) : actor;
  if (!target) return undefined;
  const cell = aim === 'cell' ? action.targetCell : target.position;
  const fits = !namesEntity || areHostile(trace, actor, target) === (aim === 'foe');
  if (!cell || !fits || !stands(target)) return void attempt.refuse(declared);
  const reach = range === undefined ? p.closeRange : numberOf(p, type, 'range');
  requireRange(play, attempt, [actor.position, cell], declared, reach);
  return () => {
    pay();
    trace.onBehalfOf(declared, () => {
      record(play, action, namesEntity ? { target } : {});
      return declared.act?.({ play, actor, target, cell }, p);
    });
  };
}
