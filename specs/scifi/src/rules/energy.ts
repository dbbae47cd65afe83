import { Chapter } from '@rulewright/spec';
import type { Deed, Hurdle } from './deed.js';
import { atMost, exactly, lesser, minus, NOTHING, plus, type Span, times } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor } from '../state/scene.js';
import type { ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>();

export const RESERVE = 'energyReserve';

export const ceiling = chapter.clause({
  id: 'energy.ceiling',
  needs: [['recovery', 'siphon']],
  text: (p) => `A reserve never exceeds \`energyMax\` (${p.energyMax}). What does not fit is lost.`,
});

export const empty = chapter.clause({
  id: 'energy.empty',
  text: () => 'A reserve stops at 0. A unit is eliminated if, and only if, its reserve is empty.',
});

export const final = chapter.clause({
  id: 'energy.final',
  origin: 'ruling',
  text: () => 'Elimination is for good. A corpse gains nothing, and all its actions are rejected.',
});

const fee = chapter.clause({
  id: 'energy.fee',
  origin: 'ruling',
  needs: [['siphon', 'towing', 'signals', 'transfer', 'hacking']],
  text: (p) =>
    'A successful `siphon`, `grab`, `allow-tow`, `signal`, `transfer-energy` or ' +
    `\`hack\` costs its fee: \`siphonFee\` (${p.siphonFee}), \`grabFee\` (${p.grabFee}), ` +
    `\`allowTowFee\` (${p.allowTowFee}), \`signalFee\` (${p.signalFee}), \`transferFee\` ` +
    `(${p.transferFee}) or \`hackFee\` (${p.hackFee}).`,
});

const exactCost = chapter.openPoint({
  id: 'open.exact-cost',
  needs: [['vision', 'projectiles']],
  question: 'Can a unit pay a cost that equals its reserve?',
  readings: { refused: 'No, the action is rejected.', taken: 'Yes, and that eliminates it.' },
});

/** Enters a source or a sink in a unit's books. */
export function book(tick: Tick, actor: Actor, entry: string, amount: Span, sign: 1 | -1): void {
  if (amount.most === 0) return;
  const sum = plus(actor.books[entry] ?? NOTHING, times(amount, sign));
  actor.books = { ...actor.books, [entry]: sum };
  actor.bookedAt = tick.number;
}

/** What is left of a reserve after a loss. A sink takes at most what is there. */
export function lose(tick: Tick, actor: Actor, amount: Span): void {
  const left = actor.reserve.most - amount.least;
  actor.reserve = minus(actor.reserve, amount);
  if (amount.least === 0 || left > 1e-9) return;
  actor.spent ||= !tick.judging || left < -TOLERANCE.energy;
}

export function drain(tick: Tick, actor: Actor, entry: string, amount: Span): void {
  book(tick, actor, entry, lesser(amount, actor.reserve), -1);
  lose(tick, actor, amount);
}

/** A reserve after a gain, which an empty one does not get. */
export function raised(tick: Tick, actor: Actor, amount: Span): Span {
  const alive = tick.alive(actor);
  if (alive === false) return actor.reserve;
  const sum = plus(actor.reserve, { ...amount, least: alive === true ? amount.least : 0 });
  return lesser(sum, exactly(tick.rules.energyMax));
}

export function gain(tick: Tick, actor: Actor, entry: string, amount: Span): void {
  if (actor.spent) return;
  const overflow = minus(plus(actor.reserve, amount), exactly(tick.rules.energyMax));
  if (overflow.most > 0) tick.step.cite(ceiling, actor.id, RESERVE);
  book(tick, actor, entry, amount, 1);
  book(tick, actor, 'overflow', overflow, -1);
  actor.reserve = raised(tick, actor, amount);
}

/** The hurdle of a cost that the reserve may not cover. */
export function tooDear(deed: Deed, clause: ScifiClause, cost: Span, outcome?: string): Hurdle {
  const { tick, actor } = deed;
  const left = { least: actor.reserve.least - cost.most, most: actor.reserve.most - cost.least };
  const holds = atMost(left, 0, 2 * TOLERANCE.energy);
  const equal = !tick.judging || Math.max(-left.least, left.most) < 1e-9;
  const outcomes = outcome === undefined ? undefined : [outcome];
  return { clause, outcomes, holds, open: holds === 'maybe' && equal && exactCost };
}

/** Charges the cost of an action, which is also reported. */
export function pay(deed: Deed, clause: ScifiClause, cost: Span): void {
  const { tick, actor, action } = deed;
  const least = Math.min(cost.least, actor.reserve.least);
  deed.decides(clause, actor.id, RESERVE);
  drain(tick, actor, action.type, cost);
  deed.price = { cost: { least, most: cost.most }, left: actor.reserve };
}

export function payFee(deed: Deed, amount: Span): void {
  const { tick, actor } = deed;
  // Where energy changes hands as well, a fee of nothing is the last thing to suspect.
  const suspect = amount.most > 0 || actor.bookedAt < tick.number;
  tick.step.cite(fee, actor.id, ...(suspect ? [RESERVE] : []));
  deed.sundries = plus(deed.sundries, amount);
  drain(tick, actor, 'fees', amount);
}
