import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import { exactly, minus } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { isRunning, isStillRunning } from '../state/timer.js';
import { type ActionAttempt, type Outcome, succeedsAs } from './attempt.js';
import { isTooDear, lackOfEnergy, pay, RESERVE } from './energy.js';
import { valueOr } from './fields.js';
import { margin } from './margin.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['shields'] });

export const defendRaises = chapter.clause({
  id: 'defend.raises',
  title: 'Raising a shield',
  text: () => '`defend` raises a shield, as `shielded`.',
  rule: (): Outcome => succeedsAs('shielded'),
});

export const shieldCost = chapter.clause({
  id: 'defend.cost',
  title: 'The price of a shield',
  origin: 'ruling',
  text: () => 'A shield costs its `energyAmount`. Nothing is refunded.',
  rule: (amount: number): number => amount,
});

export const shieldOutOfEnergy = chapter.clause({
  id: 'defend.out-of-energy',
  title: 'No shield on credit',
  text: () => 'A shield that costs more than the reserve is `out-of-energy`.',
  rule: (cost: Span, reserve: Span): Maybe => isTooDear(cost, reserve),
});

export const shieldAbsorbs = chapter.clause({
  id: 'shield.absorbs',
  title: 'Shield before reserve',
  text: (p) =>
    `Damage comes off a shield first, which holds \`shieldPerEnergy\` (${p.shieldPerEnergy}) ` +
    'times its amount.',
  /** The damage that it can absorb. */
  rule: (amount: number, p: ScifiParameters): number => amount * p.shieldPerEnergy,
  mistakes: { 'absorbs nothing': () => 0 },
});

export const shieldWears = chapter.clause({
  id: 'shield.wears',
  title: 'Shields wear out',
  origin: 'ruling',
  text: () => 'What a shield has absorbed is gone from it.',
  rule: (strength: number, damage: number): number => Math.max(0, strength - damage),
  mistakes: { 'never wears': (strength) => strength },
});

export const shieldsAdd = chapter.clause({
  id: 'shield.adds',
  title: 'Shields stack',
  origin: 'ruling',
  text: () => 'A second shield adds to the first. It may renew the timer of the first, or not.',
  rule: (first: number, second: number): number => first + second,
  mistakes: { 'replaces the first': (_, second) => second },
});

export const shieldExpires = chapter.clause({
  id: 'shield.expires',
  title: 'Shields run out',
  origin: 'ruling',
  text: (p) => `A shield lasts for \`shieldSeconds\` (${p.shieldSeconds}), to within a tick.`,
  rule: (p: ScifiParameters): number => p.shieldSeconds,
});

export function defend(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const { step, number } = tick;
  const amount = valueOr(attempt, action.energyAmount, 'defendAmount');
  const cost = exactly(step.decide(shieldCost, amount));
  attempt.rejectIf(lackOfEnergy(attempt, shieldOutOfEnergy, cost, 'out-of-energy'));
  if (!attempt.resolveBy(defendRaises)) return;

  pay(attempt, shieldCost, cost);
  const strength = step.decide(shieldAbsorbs, amount);
  const shield = { ...tick.timer(step.decide(shieldExpires)), strength };
  const held = isRunning(actor.pooledShield, number) ? (actor.pooledShield?.strength ?? 0) : 0;
  actor.shields = [shield, ...actor.shields.filter((one) => isRunning(one, number) === true)];
  actor.pooledShield = { ...shield, strength: stacked(tick, held, strength) };
}

/**
 * The damage that gets past a unit's shields. At worst each has its own timer, and the newest is
 * spent first. At best they are one, whose timer the newest has renewed.
 */
export function pastShields(tick: Tick, actor: Actor, damage: Span): Span {
  const { step, number } = tick;
  const { pooledShield: pool, id } = actor;
  if (!pool) return damage;
  const up = isStillRunning(pool, number);
  const shields = actor.shields.filter((one) => isStillRunning(one, number) === true);
  const most = up === false ? 0 : pool.strength;
  const least = shields.reduceRight((held, { strength }) => stacked(tick, held, strength), 0);

  if (up === true) step.cite(shieldAbsorbs, id, RESERVE);
  if (up === true && number - pool.from > pool.ticks / 2) step.cite(shieldExpires, id, RESERVE);
  if (up === false && pool.strength > 0) step.cite(shieldExpires, id, RESERVE);
  if (shields.length > 1) step.cite(shieldsAdd, id, RESERVE);
  if (up === true && pool.worn) step.cite(shieldWears, id, RESERVE);

  let left = damage.most;
  actor.shields = shields.map((shield) => {
    const strength = step.decide(shieldWears, shield.strength, left);
    left = Math.max(0, left - shield.strength);
    return { ...shield, strength };
  });
  actor.pooledShield = {
    ...pool,
    strength: step.decide(shieldWears, most, damage.least),
    worn: true,
  };
  if (most - least > 1e-9) step.choose(margin, id);
  return minus(damage, tick.tolerate(exactly(most), { least, most }));
}

function stacked({ step }: Tick, held: number, added: number): number {
  return held > 0 ? step.decide(shieldsAdd, held, added) : added;
}
