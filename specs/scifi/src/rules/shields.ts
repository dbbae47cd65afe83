import { Chapter, type Span, valuesOf } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor, FlyingDrone, Shot } from '../state/scene.js';
import { exactly, minus, SOMETHING } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { isRunning, isStillRunning } from '../state/timer.js';
import { type ActionAttempt, type Outcome, succeedsAs } from './attempt.js';
import { isTooDear, lackOfEnergy, RESERVE } from './energy.js';
import { valueOr } from './fields.js';
import { withinATick } from './leeway.js';
import { margin } from './margin.js';
import { payPrice, priceOf } from './prices.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['shields'] });

/** How long any engine's shield lasts, at the least. */
export const FRESH_SECONDS = 0.4;

export const defendRaises = chapter.clause({
  id: 'defend.raises',
  title: 'Raising a shield',
  text: () => '`defend` raises a shield, as `shielded`. None of its cost is ever refunded.',
  rule: (): Outcome => succeedsAs('shielded'),
});

export const shieldCost = chapter.clause({
  id: 'defend.cost',
  title: 'The price of a shield',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'A shield costs its `energyAmount`.',
  rule: (amount: number): number => amount,
});

export const shieldOutOfEnergy = chapter.clause({
  id: 'defend.out-of-energy',
  title: 'No shield on credit',
  echoOf: ['energy.price'],
  text: () => 'A shield that costs more than the reserve is `out-of-energy`.',
  rule: (cost: Span, reserve: Span): Maybe => isTooDear(cost, reserve),
});

export const shieldAbsorbs = chapter.clause({
  id: 'shield.absorbs',
  title: 'A shield absorbs damage',
  text: () => 'A shield absorbs some or all of the damage of a shot or a blast, from any side.',
  /** Whether it works against this one. */
  rule: (_source: Shot | FlyingDrone): boolean => true,
  mistakes: {
    'lets shots through': (source) => !('damage' in source),
    'lets blasts through': (source) => 'damage' in source,
  },
});

export const shieldStrength = chapter.clause({
  id: 'shield.strength',
  title: 'Shield before reserve',
  origin: 'ruling',
  needs: ['rulings'],
  assumes: ['hit.damage'],
  text: (p) =>
    `All damage comes off a shield first, which holds \`shieldPerEnergy\` (${p.shieldPerEnergy}) ` +
    'times its amount.',
  /** The damage that it can absorb. */
  rule: (amount: number, p: ScifiParameters): number => amount * p.shieldPerEnergy,
});

export const shieldWears = chapter.clause({
  id: 'shield.wears',
  title: 'Shields wear out',
  origin: 'ruling',
  needs: ['rulings'],
  assumes: ['shield.strength'],
  text: () => 'What a shield has absorbed is gone from it.',
  rule: (strength: number, damage: number): number => Math.max(0, strength - damage),
  mistakes: { 'never wears': (strength) => strength },
});

export const shieldsAdd = chapter.clause({
  id: 'shield.adds',
  title: 'Shields stack',
  origin: 'ruling',
  needs: ['rulings'],
  assumes: ['shield.strength'],
  text: () => 'A second shield adds to the first. It may renew the timer of the first, or not.',
  rule: (first: number, second: number): number => first + second,
  mistakes: { 'replaces the first': (_, second) => second },
});

export const shieldExpires = chapter.clause({
  id: 'shield.expires',
  title: 'Shields run out',
  origin: 'ruling',
  needs: ['rulings'],
  assumes: ['shield.strength'],
  text: (p) => `A shield lasts for \`shieldSeconds\` (${p.shieldSeconds}), to within a tick.`,
  rule: (p: ScifiParameters): number => p.shieldSeconds,
  mistakes: { 'lasts ten times as long': (p) => 10 * p.shieldSeconds },
  legal: (claims) => withinATick(valuesOf(claims).shieldSeconds, valuesOf(claims)),
});

export function defend(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const { step, number } = tick;
  const amount = valueOr(attempt, action.energyAmount, 'defendAmount');
  const cost = priceOf(attempt, shieldCost, amount);
  attempt.rejectIf(lackOfEnergy(attempt, shieldOutOfEnergy, cost, 'out-of-energy'));
  if (!attempt.resolveBy(defendRaises)) return;

  payPrice(attempt, shieldCost, cost);
  const strength = step.decide(shieldStrength, amount);
  const seconds = step.decide(shieldExpires);
  const held = isRunning(actor.pooledShield, number) ? (actor.pooledShield?.strength ?? 0) : 0;
  const fresh = { ...tick.timer(tick.ruled(shieldExpires, seconds, FRESH_SECONDS)), strength };
  const all = [fresh, ...actor.shields.filter((one) => isRunning(one, number) === true)];
  actor.shields = tick.ruled(held > 0 ? shieldsAdd : shieldStrength, all, []);
  actor.pooledShield = {
    ...tick.timer(tick.ruled(shieldExpires, seconds, Infinity)),
    strength: tick.ruled(shieldStrength, stacked(tick, held, strength), SOMETHING.most),
  };
}

/**
 * The damage that gets past a unit's shields. At worst each has its own timer, and the newest is
 * spent first. At best they are one, whose timer the newest has renewed.
 */
export function pastShields(
  tick: Tick,
  actor: Actor,
  damage: Span,
  source?: Shot | FlyingDrone,
): Span {
  const { step, number } = tick;
  const { pooledShield: pool, id } = actor;
  if (!pool || (source && !step.decide(shieldAbsorbs, source))) return damage;
  const up = isStillRunning(pool, number);
  const shields = actor.shields.filter((one) => isStillRunning(one, number) === true);
  const most = up === false ? 0 : pool.strength;
  const least = shields.reduceRight((held, { strength }) => stacked(tick, held, strength), 0);

  if (up === true) for (const one of [shieldAbsorbs, shieldStrength]) step.cite(one, id, RESERVE);
  if (up === true && number - pool.from > pool.ticks / 2) step.cite(shieldExpires, id, RESERVE);
  if (up === false && pool.strength > 0) step.cite(shieldExpires, id, RESERVE);
  if (shields.length > 1) step.cite(shieldsAdd, id, RESERVE);
  if (up === true && pool.worn) step.cite(shieldWears, id, RESERVE);

  let left = damage.most;
  const worn = shields.map((shield) => {
    const strength = step.decide(shieldWears, shield.strength, left);
    left = Math.max(0, left - shield.strength);
    return { ...shield, strength };
  });
  actor.shields = tick.ruled(shieldWears, worn, []);
  actor.pooledShield = {
    ...pool,
    strength: tick.ruled(shieldWears, step.decide(shieldWears, most, damage.least), most),
    worn: true,
  };
  if (most - least > 1e-9) step.choose(margin, id);
  return minus(damage, tick.tolerate(exactly(most), { least, most }));
}

function stacked({ step }: Tick, held: number, added: number): number {
  return held > 0 ? step.decide(shieldsAdd, held, added) : added;
}
