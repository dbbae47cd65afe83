import { Chapter, taking } from '@rulewright/spec';
import { distance } from '../state/compass.js';
import { atMost, between, exactly, NOTHING, plus, provided, type Span } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import { any, type Truth } from '../state/truth.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { book, final, RESERVE } from './energy.js';
import { margin } from './margin.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['recovery'] });

const passive = chapter.clause({
  id: 'recovery.passive',
  text: () =>
    'A living unit gains `energyRegenPerSecond`, spread evenly over the ticks of a second.',
});

const zone = chapter.clause({
  id: 'recovery.zone',
  text: (p) =>
    'A living unit whose centre is in a recovery zone gains `recoveryStationEnergyPerSecond` ' +
    `(${p.recoveryStationEnergyPerSecond}), spread evenly over the ticks of a second.`,
});

const outside = chapter.clause({
  id: 'recovery.outside',
  text: () => 'A zone gives nothing to a unit outside it.',
});

const adds = chapter.clause({
  id: 'recovery.adds',
  origin: 'ruling',
  text: () => 'In a zone, a unit gains at both rates.',
});

function isInZone(tick: Tick, actor: Actor): Truth {
  const places = tick.judging ? tick.places(actor) : [actor.at];
  const slack = tick.judging ? 2 * TOLERANCE.meters : 0;
  const inside = (tick.world.zones ?? []).map((one) =>
    atMost(between(...places.map((at) => distance(one, at))), one.radiusMeters, slack),
  );
  return any(...inside);
}

/** Books what a unit gains in this tick by standing where it does. */
export function recoveryOf(tick: Tick, actor: Actor): Span {
  const { rules, world, step } = tick;
  const { energyRegenPerSecond: regen = 0, zones = [] } = world;
  if (regen === 0 && zones.length === 0) return NOTHING;
  const inside = isInZone(tick, actor);
  if (actor.spent) {
    if (regen > 0 || inside === true) step.cite(final, actor.id, RESERVE, 'eliminated');
    return NOTHING;
  }
  if (inside === 'maybe' && !tick.judging) step.observe(taking(margin, 'nominal'));
  if (inside === false && zones.length > 0) step.cite(outside, actor.id, RESERVE);
  if (regen > 0) step.cite(passive, actor.id, RESERVE);
  if (inside === true) step.cite(zone, actor.id, RESERVE);
  if (inside === true && regen > 0) step.cite(adds, actor.id, RESERVE);

  const own = exactly(regen / rules.ticksPerSecond);
  const station = exactly(rules.recoveryStationEnergyPerSecond / rules.ticksPerSecond);
  book(tick, actor, 'regeneration', own, 1);
  book(tick, actor, 'zone', provided(inside, station), 1);
  return plus(own, provided(inside, station));
}
