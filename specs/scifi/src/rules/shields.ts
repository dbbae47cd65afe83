import { Chapter, taking } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { exactly, minus, type Span } from '../state/span.js';
import { isRunning, isStillRunning } from '../state/timer.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { pay, RESERVE, tooDear } from './energy.js';
import { valueOr } from './fields.js';
import { margin } from './margin.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['shields'] });

const raises = chapter.clause({
  id: 'defend.raises',
  text: () => '`defend` raises a shield, as `shielded`.',
});

const cost = chapter.clause({
  id: 'defend.cost',
  origin: 'ruling',
  text: () => 'A shield costs its `energyAmount`. Nothing is refunded.',
});

const outOfEnergy = chapter.clause({
  id: 'defend.out-of-energy',
  text: () => 'A shield that costs more than the reserve is `out-of-energy`.',
});

const absorbs = chapter.clause({
  id: 'shield.absorbs',
  text: (p) =>
    `Damage comes off a shield first, which holds \`shieldPerEnergy\` (${p.shieldPerEnergy}) ` +
    'times its amount.',
});

const wears = chapter.clause({
  id: 'shield.wears',
  origin: 'ruling',
  text: () => 'What a shield has absorbed is gone from it.',
});

const adds = chapter.clause({
  id: 'shield.adds',
  origin: 'ruling',
  text: () => 'A second shield adds to the first.',
});

const expires = chapter.clause({
  id: 'shield.expires',
  origin: 'ruling',
  text: (p) => `A shield lasts for \`shieldSeconds\` (${p.shieldSeconds}).`,
});

export function defend(deed: Deed): void {
  const { tick, actor, action } = deed;
  const { rules, number } = tick;
  const amount = valueOr(deed, action.energyAmount, rules.defaultDefendAmount);
  const short = tooDear(deed, outOfEnergy, exactly(amount), 'out-of-energy');
  if (!deed.passes(raises, 'shielded', [short])) return;
  pay(deed, cost, exactly(amount));
  const layer = { ...tick.timer(rules.shieldSeconds), strength: amount * rules.shieldPerEnergy };
  const held = isRunning(actor.pool, number) === false ? 0 : (actor.pool?.strength ?? 0);
  actor.layers = [layer, ...actor.layers.filter((one) => isRunning(one, number) === true)];
  actor.pool = { ...layer, strength: held + layer.strength };
}

/**
 * The damage that gets past a unit's shields. At worst each has its own timer, and the newest is
 * spent first. At best they are one, whose timer the newest has renewed.
 */
export function pastShields(tick: Tick, actor: Actor, damage: Span): Span {
  const { step, number } = tick;
  const { pool, id } = actor;
  if (!pool) return damage;
  const up = isStillRunning(pool, number);
  const layers = actor.layers.filter((one) => isStillRunning(one, number) === true);
  const most = up === false ? 0 : pool.strength;
  const least = layers.reduce((sum, { strength }) => sum + strength, 0);

  if (up === true) step.cite(absorbs, id, RESERVE);
  if (up === true && number - pool.from > pool.ticks / 2) step.cite(expires, id, RESERVE);
  if (up === false && pool.strength > 0) step.cite(expires, id, RESERVE);
  if (layers.length > 1) step.cite(adds, id, RESERVE);
  if (up === true && pool.worn) step.cite(wears, id, RESERVE);

  let left = damage.most;
  actor.layers = layers.map((layer) => {
    const absorbed = Math.min(left, layer.strength);
    left -= absorbed;
    return { ...layer, strength: layer.strength - absorbed };
  });
  actor.pool = { ...pool, strength: Math.max(0, most - damage.least), worn: true };
  if (tick.judging) return minus(damage, { least, most });
  if (most - least > 1e-9) step.observe(taking(margin, 'nominal'));
  return minus(damage, exactly(most));
}
