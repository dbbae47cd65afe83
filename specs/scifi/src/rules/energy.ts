import { Chapter, type RuleClause, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import { type Maybe, not, perhaps } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import {
  between,
  exactly,
  exceeds,
  lesser,
  minus,
  NOTHING,
  plus,
  provided,
  through,
  times,
} from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { ActionAttempt, Rejection } from './attempt.js';

export const chapter = new Chapter<ScifiParameters>();

export const RESERVE = 'energyReserve';

export const energyCeiling = chapter.clause({
  id: 'energy.ceiling',
  title: 'A reserve has a ceiling',
  needs: [['recovery', 'siphon']],
  text: (p) => `A reserve never exceeds \`energyMax\` (${p.energyMax}). What does not fit is lost.`,
  rule: (energy: number, p: ScifiParameters): number => Math.min(energy, p.energyMax),
  mistakes: { 'has no ceiling': (energy) => energy },
});

export const emptyReserve = chapter.clause({
  id: 'energy.empty',
  title: 'No energy, no life',
  text: () =>
    'A reserve stops at 0. A unit that has not withdrawn is eliminated if, and only if, its ' +
    'reserve is empty.',
  rule: (energy: number) => ({ reserve: Math.max(0, energy), eliminated: energy <= 0 }),
  mistakes: {
    'lets a reserve go below 0': (energy) => ({ reserve: energy, eliminated: energy <= 0 }),
  },
});

export const finalElimination = chapter.clause({
  id: 'energy.final',
  title: 'Elimination is for good',
  text: () =>
    'Elimination is for good. A corpse gains nothing, and all its actions are rejected, under any ' +
    'name. Its move ends.',
  rule: () => ({ canGain: false, canAct: false }),
});

export const eliminatedAtOnce = chapter.clause({
  id: 'energy.at-once',
  title: 'Elimination does not wait',
  origin: 'ruling',
  needs: ['rulings', ['siphon', 'transfer']],
  text: () =>
    "A unit whose reserve an action empties is a corpse at once, and not only after that tick's " +
    'other actions.',
  /** Whether this unit is. */
  rule: (_emptied: Actor): boolean => true,
  legal: ({ features }): Record<string, string> =>
    features.has('siphon') || features.has('signals')
      ? {}
      : { 'is turned round': 'A unit that has given all has nothing left to do that others see.' },
});

const exactCost = chapter.openPoint({
  id: 'open.exact-cost',
  needs: [['vision', 'projectiles']],
  question: 'Can a unit pay a cost that equals its reserve?',
  readings: { refused: 'No, the action is rejected.', taken: 'Yes, and that eliminates it.' },
});

/** Less than this is what rounding leaves of nothing. */
const DUST = 1e-9;

/** Enters a source or a sink in a unit's ledger. */
export function book(tick: Tick, actor: Actor, entry: string, amount: Span, sign: 1 | -1): void {
  if (amount.most === 0) return;
  const sum = plus(actor.ledger[entry] ?? NOTHING, times(amount, sign));
  actor.ledger = Object.assign({}, actor.ledger, { [entry]: sum });
  actor.bookedAt = tick.number;
}

/** Takes energy from a reserve, and eliminates the unit if that surely empties it. */
export function lose(tick: Tick, actor: Actor, amount: Span): void {
  if (amount.least === 0 && amount.most === 0) return;
  const { step } = tick;
  const cleaned = (energy: number): number => (Math.abs(energy) <= DUST ? 0 : energy);
  const left = actor.reserve.most - amount.least;
  const atBest = step.decide(emptyReserve, cleaned(left));
  const atWorst = step.decide(emptyReserve, cleaned(actor.reserve.least - amount.most));
  actor.reserve = between(atWorst.reserve, atBest.reserve);
  if (amount.least === 0 || !atBest.eliminated) return;
  actor.spent ||= tick.tolerate(
    true,
    step.decide(emptyReserve, left + TOLERANCE.energy).eliminated,
  );
}

/** Takes energy from a unit, at most what it has, and enters that in its ledger under a name. */
export function drain(tick: Tick, actor: Actor, entry: string, amount: Span): void {
  book(tick, actor, entry, lesser(amount, actor.reserve), -1);
  const { spent } = actor;
  lose(tick, actor, amount);
  if (spent || !actor.spent) return;
  tick.step.cite(eliminatedAtOnce, actor.id);
  actor.spent = tick.ruled(eliminatedAtOnce, tick.step.decide(eliminatedAtOnce, actor), false);
  tick.emptied.add(actor);
}

/** Eliminates the units that were emptied in this tick, unless they may have been given something since. */
export function eliminateEmptied({ emptied }: Tick): void {
  for (const actor of emptied) actor.spent ||= actor.reserve.most === 0;
}

/** Whether a unit can gain energy. */
export function canGain(tick: Tick, actor: Actor): Maybe {
  const alive = tick.alive(actor);
  return alive === true || tick.step.decide(finalElimination).canGain || alive;
}

/** A reserve after a gain. */
export function raised(tick: Tick, actor: Actor, amount: Span): Span {
  const able = canGain(tick, actor);
  if (able === false) return actor.reserve;
  const sum = plus(actor.reserve, provided(able, amount));
  return through(sum, (energy) => tick.step.decide(energyCeiling, energy));
}

/** The part of a gain that does not fit. */
export function overflowOf({ step }: Tick, actor: Actor, amount: Span): Span {
  const sum = plus(actor.reserve, amount);
  const overflow = through(sum, (energy) => energy - step.decide(energyCeiling, energy));
  if (overflow.most > 0) step.cite(energyCeiling, actor.id, RESERVE);
  return overflow;
}

/** Gives energy to a living unit, up to the ceiling, and enters that in its ledger under a name. */
export function gain(tick: Tick, actor: Actor, entry: string, amount: Span): void {
  if (canGain(tick, actor) === false) return;
  book(tick, actor, entry, amount, 1);
  book(tick, actor, 'overflow', overflowOf(tick, actor, amount), -1);
  actor.reserve = raised(tick, actor, amount);
}

/** Rejects the action of a corpse. One of a unit that may have died can go either way. */
export function requireLife(attempt: ActionAttempt): void {
  const alive = attempt.tick.alive(attempt.actor);
  if (alive === true || attempt.tick.step.decide(finalElimination).canAct) return;
  if (alive === false) attempt.refuse(finalElimination);
  else attempt.doubts.push({ clause: finalElimination, applies: 'maybe' });
}

/** Whether a cost is more than a reserve. */
export function isTooDear(cost: Span, reserve: Span): Maybe {
  const lack = { least: cost.least - reserve.most, most: cost.most - reserve.least };
  return exceeds(lack, 0, 2 * TOLERANCE.energy);
}

/** The rejection of an action that the reserve may not cover. */
export function lackOfEnergy(
  { tick, actor: { reserve } }: ActionAttempt,
  clause: RuleClause<ScifiParameters, (cost: Span, reserve: Span) => Maybe>,
  cost: Span,
  outcome?: string,
): Rejection {
  const applies = tick.step.decide(clause, cost, reserve);
  const equal = Math.max(cost.most - reserve.least, reserve.most - cost.least) < DUST;
  const open = applies === 'maybe' && tick.tolerate(true, equal) && exactCost;
  return { clause, applies, open, outcomes: outcome === undefined ? undefined : [outcome] };
}

/** Charges the cost of an action, which is also reported. */
export function pay(attempt: ActionAttempt, clause: ScifiClause, cost: Span): void {
  const { tick, actor, action } = attempt;
  const least = Math.min(cost.least, actor.reserve.least);
  attempt.decides(clause, actor.id, RESERVE);
  drain(tick, actor, action.type, cost);
  attempt.price = { cost: { least, most: cost.most }, left: actor.reserve };
}

/** What a unit can gain before it is full. */
export function roomOf({ rules }: Tick, { reserve }: Actor): Span {
  return minus(exactly(rules.energyMax), reserve);
}

/** Whether an engine may take so little room for none. */
export function mayBeFull(room: Span): Maybe {
  return perhaps(not(exceeds(room, 0, TOLERANCE.energy)));
}
