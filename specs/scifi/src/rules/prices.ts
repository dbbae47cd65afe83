import { Chapter, type RuleClause, type Span } from '@rulewright/spec';
import type { Action, ScifiParameters } from '../messages/index.js';
import type { Maybe } from '../state/maybe.js';
import { admits, between, exactly, NOTHING, plus, provided, widened } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { ActionAttempt } from './attempt.js';
import { drain, pay, RESERVE } from './energy.js';

// The source's table of costs is lost. An engine that is not held to ours says what it charges.

export const chapter = new Chapter<ScifiParameters>();

/** The amount of the source's own sample shot. */
export const SAMPLE_AMOUNT = 10;

/** What an action is taken to cost at most, if the engine's report of that is lost. */
const MOST_UNSEEN_FEE = SAMPLE_AMOUNT / 2;

const FEES = new Map<string, Extract<keyof ScifiParameters, `${string}Fee`>>([
  ['siphon', 'siphonFee'],
  ['grab', 'grabFee'],
  ['allow-tow', 'allowTowFee'],
  ['signal', 'signalFee'],
  ['transfer-energy', 'transferFee'],
  ['hack', 'hackFee'],
]);

export const hasPrice = chapter.clause({
  id: 'energy.price',
  title: 'Shots and shields have a price',
  needs: ['projectiles'],
  text: () =>
    'A shot or a shield costs more than nothing, and always the same for the same amount. For an ' +
    `amount of up to ${SAMPLE_AMOUNT}, half of a full reserve is enough.`,
  /** Whether this one costs anything. */
  rule: (_action: Action): boolean => true,
  mistakes: {
    'gives shots away': ({ type }) => type !== 'project',
    'gives shields away': ({ type }) => type !== 'defend',
  },
});

export const actionFee = chapter.clause({
  id: 'energy.fee',
  title: 'Some actions have a fee',
  origin: 'ruling',
  needs: ['rulings', ['siphon', 'towing', 'signals', 'transfer', 'hacking']],
  text: (p) =>
    'A successful `siphon`, `grab`, `allow-tow`, `signal`, `transfer-energy` or ' +
    `\`hack\` costs its fee: \`siphonFee\` (${p.siphonFee}), \`grabFee\` (${p.grabFee}), ` +
    `\`allowTowFee\` (${p.allowTowFee}), \`signalFee\` (${p.signalFee}), \`transferFee\` ` +
    `(${p.transferFee}) or \`hackFee\` (${p.hackFee}). A release pays it too. It is taken after ` +
    'the action, and takes at most what is there.',
  rule: ({ type }: Action, p: ScifiParameters): number => {
    const name = FEES.get(type);
    return name ? p[name] : 0;
  },
});

type PriceRuling = RuleClause<ScifiParameters, (amount: number) => number>;

/** An engine that is not held to our price has one of its own. */
export function ourPrice(_attempt: ActionAttempt, _amount: number, ours: number): Span {
  return exactly(ours);
}

/** What a shot or a shield costs. */
export function priceOf(attempt: ActionAttempt, ruling: PriceRuling, amount: number): Span {
  const { step } = attempt.tick;
  if (!step.decide(hasPrice, attempt.action)) return NOTHING;
  const ours = step.decide(ruling, amount);
  return step.applies(ruling) ? exactly(ours) : step.free(ourPrice, attempt, amount, ours);
}

/** Charges what {@link priceOf} gave. */
export function payPrice(attempt: ActionAttempt, ruling: PriceRuling, price: Span): void {
  attempt.decides(hasPrice, attempt.actor.id, RESERVE);
  pay(attempt, ruling, price);
}

/**
 * An engine may report a cost for any action. The rules report none but their own. The report is
 * `lost` if the unit is gone by the end of the tick, and gets no frame.
 */
export function noCostReported(_attempt: ActionAttempt): number | 'lost' | undefined {
  return undefined;
}

/** What an action may cost in place of `ours`: its declared fee, or what the engine reports. */
export function otherCosts(attempt: ActionAttempt, ours: number): Span[] {
  const { tick, action, optionalCost: moved } = attempt;
  const fee = tick.step.decide(actionFee, action);
  const reported = tick.step.free(noCostReported, attempt) ?? 0;
  const declared = fee === ours ? [] : [exactly(fee)];
  if (reported === 'lost') return [...declared, between(0, MOST_UNSEEN_FEE)];
  // The energy that changed hands may be reported as a cost, and is then no second one.
  const repeats = moved.least > SAMPLE_AMOUNT / 2 && admits(moved, reported, TOLERANCE.reported);
  const isNew = reported > 0 && !repeats && !admits(exactly(fee), reported, TOLERANCE.reported);
  return [...declared, ...(isNew ? [widened(exactly(reported), TOLERANCE.reported)] : [])];
}

/** Lets an engine that is not held to our terms reject an action whose fee the reserve may not cover. */
export function weighFee(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  if (!FEES.has(action.type) || tick.step.applies(actionFee)) return;
  const fee = tick.step.decide(actionFee, action);
  if (fee === 0 || fee < actor.reserve.least - TOLERANCE.energy) return;
  attempt.doubts.push({ clause: actionFee, applies: tick.tolerate<Maybe>(false, 'maybe') });
}

/** Whether the fee is taken before any energy changes hands. */
export function isFeeFirst({ tick, action }: ActionAttempt): boolean {
  return tick.step.decide(actionFee, action) > 0 && tick.either(actionFee, false, true);
}

/** @param due - is `maybe` if an engine may waive the fee */
export function payFee(attempt: ActionAttempt, due: Maybe = true): void {
  const { tick, actor, action, result } = attempt;
  const declared = tick.step.decide(actionFee, action);
  const others = tick.step.applies(actionFee) ? [] : otherCosts(attempt, declared);
  if (declared > 0 && result.outcome === 'released') others.push(NOTHING);
  const fee = tick.either(actionFee, provided(due, exactly(declared)), ...others);
  // Where energy changes hands as well, a fee of nothing is not suspected of a wrong reserve.
  const suspect = fee.most > 0 || actor.bookedAt < tick.number;
  tick.step.cite(actionFee, actor.id, ...(suspect ? [RESERVE] : []));
  attempt.optionalCost = plus(attempt.optionalCost, fee);
  drain(tick, actor, 'fees', fee);
}
