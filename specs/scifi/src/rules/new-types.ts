import { type MomentClause, numberOf, titleOfType } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { added, type DeclaredAction } from '../state/added.js';
import type { Actor } from '../state/scene.js';
import { exactly, exceeds } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { isTooDear, pay } from './energy.js';
import type { moments } from './moments.js';

/** The type that a proposal has added and a unit has, if it has one. */
export function typeOf({ world }: Tick, unit: Actor | undefined): string | undefined {
  const given = world.units.find(({ id }) => id === unit?.id);
  return (given as { unitType?: string } | undefined)?.unitType;
}

/** The clause of a type of unit that a proposal adds. */
export function unitClause(type: string): MomentClause<ScifiParameters, typeof moments> {
  return {
    id: `units.${type}`,
    title: `The ${titleOfType(type)}`,
    text: (p) =>
      `A unit whose \`unitType\` is \`${type}\` deals ${numberOf(p, type, 'damageDealt')} times the ` +
      `damage with its shots and drones, and takes ${numberOf(p, type, 'damageTaken')} times theirs.`,
    at: 'damage',
    rule: (damage, { tick, attacker, victim }, p) =>
      damage *
      (typeOf(tick, attacker) === type ? numberOf(p, type, 'damageDealt') : 1) *
      (typeOf(tick, victim) === type ? numberOf(p, type, 'damageTaken') : 1),
  };
}

/** Resolves an action that a proposal has added. */
export function takeNewAction(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const { step, rules } = tick;
  const clause = added(rules).actions[action.type] as DeclaredAction;
  const cost = exactly(numberOf(rules, action.type, 'cost'));
  const target = clause.range === undefined ? actor : tick.actor(action.targetId);
  if (clause.range !== undefined) {
    const isMissing = !target || target === actor;
    const range = numberOf(rules, action.type, 'range');
    const isFar = !isMissing && exceeds(tick.apart(actor, target), range, TOLERANCE.meters);
    attempt.rejectIf({ clause, applies: isMissing, outcomes: ['no-target'] });
    attempt.rejectIf({ clause, applies: isFar, outcomes: ['out-of-range'] });
  }
  const isPoor = cost.most > 0 && isTooDear(cost, actor.reserve);
  attempt.rejectIf({ clause, applies: isPoor, outcomes: ['out-of-energy'] });
  if (!attempt.resolve(clause, succeedsAs(clause.outcome ?? 'done')) || !target) return;
  if (cost.most > 0) pay(attempt, clause, cost);
  step.onBehalfOf(clause, () => clause.act?.({ tick, actor, target, action }, rules));
}
