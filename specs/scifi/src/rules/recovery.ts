import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters, Zone } from '../messages/index.js';
import { distance } from '../state/compass.js';
import { any, type Maybe, not } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import { admits, between, exactly, exceeds, NOTHING, provided, widened } from '../state/span.js';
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
  echoOf: ['recovery.passive'],
  text: (p) =>
    'A living unit that stands wholly in a recovery zone gains `recoveryStationEnergyPerSecond` ' +
    `(${p.recoveryStationEnergyPerSecond}), spread evenly over the ticks of a second.`,
  rule: (p: ScifiParameters): number => p.recoveryStationEnergyPerSecond / p.ticksPerSecond,
});

export const outsideZone = chapter.clause({
  id: 'recovery.outside',
  title: 'A zone ends at its rim',
  text: () =>
    `A zone gives nothing to a unit that is wholly outside it, by more than ${ZONE_TOLERANCE} m. A ` +
    'unit on its rim gains anything up to the full rate.',
  /** Whether a unit that is clear of the rim is outside. */
  rule: (metersFromCentre: Span, zone: Zone): Maybe =>
    exceeds(metersFromCentre, zone.radiusMeters, 0),
});

export const zoneByCentre = chapter.clause({
  id: 'recovery.centre',
  title: "On the rim, a unit's centre decides",
  origin: 'ruling',
  needs: ['rulings'],
  text: () =>
    'A unit on the rim of a zone gains the full rate if its centre is in the zone, and else ' +
    `nothing, to within ${ZONE_TOLERANCE} m.`,
  /** Whether it is outside. */
  rule: (metersFromCentre: Span, zone: Zone): Maybe =>
    exceeds(metersFromCentre, zone.radiusMeters, 0),
});

export const zoneOnTheMove = chapter.clause({
  id: 'recovery.moving',
  title: 'A unit need not stand still',
  origin: 'ruling',
  needs: ['rulings', 'movement'],
  text: () => 'A unit that moves in a zone gains as one that stands there does.',
  /** Whether this moving unit gains. */
  rule: (_actor: Actor): boolean => true,
});

export const bothRates = chapter.clause({
  id: 'recovery.adds',
  title: 'Zones add to regeneration',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'In a zone, a unit gains at both rates.',
  rule: (regenerated: number, fromZone: number): number => regenerated + fromZone,
  mistakes: {
    'gives only the higher rate': (a, b) => Math.max(a, b),
    "gives only the zone's rate": (_, fromZone) => fromZone,
  },
});

/** Books what a unit gains in this tick by standing where it does. */
export function recoveryOf(tick: Tick, actor: Actor): Span {
  const { world, step } = tick;
  if (!hasRecovery(world)) return NOTHING;
  const { energyRegenPerSecond: regen = 0, zones = [] } = world;
  const places = zones.map((zone) => placeBy(tick, actor, zone));
  const there = any(...places.map((one) => one.inside));
  const moving =
    there !== false && (actor.intent !== undefined || actor.movedAt >= tick.number - 2);
  const inside =
    moving || (there !== false && actor.nudged)
      ? tick.ruled(zoneOnTheMove, step.decide(zoneOnTheMove, actor) && there, 'maybe')
      : there;
  if (canGain(tick, actor) === false) {
    if (regen > 0 || inside === true) step.cite(finalElimination, actor.id, RESERVE, 'eliminated');
    return NOTHING;
  }
  if (inside === 'maybe') step.choose(margin, actor.id);
  if (inside === false && zones.length > 0) step.cite(outsideZone, actor.id, RESERVE);
  if (regen > 0) step.cite(regeneration, actor.id, RESERVE);
  if (inside === true) step.cite(zoneGain, actor.id, RESERVE);
  if (moving && there === true) step.cite(zoneOnTheMove, actor.id, RESERVE);
  if (places.some(({ onRim }) => onRim)) step.cite(zoneByCentre, actor.id, RESERVE);
  if (inside === true && regen > 0) step.cite(bothRates, actor.id, RESERVE);

  const own = regen > 0 ? step.decide(regeneration, regen) : 0;
  book(tick, actor, 'regeneration', exactly(own), 1);
  if (inside === false) return exactly(own);
  const fromZone = step.decide(zoneGain);
  book(tick, actor, 'zone', provided(inside, exactly(fromZone)), 1);
  const both =
    regen > 0
      ? tick.either(
          bothRates,
          step.decide(bothRates, own, fromZone),
          fromZone,
          Math.max(own, fromZone),
        )
      : fromZone;
  return between(inside === true ? both : own, both);
}

/** Whether a unit is in a zone, and whether its body lies across the rim. */
function placeBy(tick: Tick, actor: Actor, zone: Zone): { inside: Maybe; onRim: boolean } {
  const during = between(...tick.places(actor).map((at) => distance(zone, at)));
  const meters = tick.tolerate(exactly(distance(zone, actor.at)), widened(during, ZONE_TOLERANCE));
  const onRim = admits(meters, zone.radiusMeters, actor.radius);
  const inside = not(tick.step.decide(onRim ? zoneByCentre : outsideZone, meters, zone));
  return { inside: onRim ? tick.ruled(zoneByCentre, inside, 'maybe') : inside, onRim };
}
