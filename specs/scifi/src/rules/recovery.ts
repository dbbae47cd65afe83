import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters, Zone } from '../messages/index.js';
import { distance } from '../state/compass.js';
import { any, type Maybe, not } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import { between, exactly, exceeds, NOTHING, provided, widened } from '../state/span.js';
import { hasRecovery } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import { book, canGain, finalElimination, RESERVE } from './energy.js';
import { margin } from './margin.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['recovery'] });

const ZONE_TOLERANCE = 2 * TOLERANCE.meters;

export const regeneration = chapter.clause({
  id: 'recovery.passive',
  title: 'Regeneration',
  text: () =>
    'A living unit gains `energyRegenPerSecond`, spread evenly over the ticks of a second.',
  rule: (perSecond: number, p: ScifiParameters): number => perSecond / p.ticksPerSecond,
});

export const zoneGain = chapter.clause({
  id: 'recovery.zone',
  title: 'Zones restore energy',
  text: (p) =>
    'A living unit whose centre is in a recovery zone gains `recoveryStationEnergyPerSecond` ' +
    `(${p.recoveryStationEnergyPerSecond}), spread evenly over the ticks of a second.`,
  rule: (p: ScifiParameters): number => p.recoveryStationEnergyPerSecond / p.ticksPerSecond,
});

export const outsideZone = chapter.clause({
  id: 'recovery.outside',
  title: 'A zone ends at its rim',
  text: () =>
    `A zone gives nothing to a unit whose centre is more than ${ZONE_TOLERANCE} m outside it.`,
  rule: (metersFromCentre: Span, zone: Zone): Maybe =>
    exceeds(metersFromCentre, zone.radiusMeters, 0),
});

export const bothRates = chapter.clause({
  id: 'recovery.adds',
  title: 'Zones add to regeneration',
  origin: 'ruling',
  text: () => 'In a zone, a unit gains at both rates.',
  rule: (regenerated: number, fromZone: number): number => regenerated + fromZone,
  mistakes: { 'gives only the higher rate': (a, b) => Math.max(a, b) },
});

/** Books what a unit gains in this tick by standing where it does. */
export function recoveryOf(tick: Tick, actor: Actor): Span {
  const { world, step } = tick;
  if (!hasRecovery(world)) return NOTHING;
  const { energyRegenPerSecond: regen = 0, zones = [] } = world;
  const inside = any(...zones.map((zone) => isInZone(tick, actor, zone)));
  if (canGain(tick, actor) === false) {
    if (regen > 0 || inside === true) step.cite(finalElimination, actor.id, RESERVE, 'eliminated');
    return NOTHING;
  }
  if (inside === 'maybe') step.choose(margin, actor.id);
  if (inside === false && zones.length > 0) step.cite(outsideZone, actor.id, RESERVE);
  if (regen > 0) step.cite(regeneration, actor.id, RESERVE);
  if (inside === true) step.cite(zoneGain, actor.id, RESERVE);
  if (inside === true && regen > 0) step.cite(bothRates, actor.id, RESERVE);

  const own = regen > 0 ? step.decide(regeneration, regen) : 0;
  book(tick, actor, 'regeneration', exactly(own), 1);
  if (inside === false) return exactly(own);
  const fromZone = step.decide(zoneGain);
  book(tick, actor, 'zone', provided(inside, exactly(fromZone)), 1);
  const both = regen > 0 ? step.decide(bothRates, own, fromZone) : fromZone;
  return between(inside === true ? both : own, both);
}

function isInZone(tick: Tick, actor: Actor, zone: Zone): Maybe {
  const during = between(...tick.places(actor).map((at) => distance(zone, at)));
  const meters = tick.tolerate(exactly(distance(zone, actor.at)), widened(during, ZONE_TOLERANCE));
  return not(tick.step.decide(outsideZone, meters, zone));
}
