import type { Action } from '@rulewright/spec-scifi/messages';
import { running, startTimer } from './clock.js';
import type { OwnWays } from './departures.js';
import { EPSILON, ZERO, clamp, distance } from './geometry.js';
import { type Fighter, type Match, alive } from './match.js';
import { type Handler, accept, reject } from './verdict.js';

/** Takes at most what is there, and returns what it took. */
export function drain(unit: Fighter, amount: number): number {
  const taken = Math.min(amount, unit.reserve);
  unit.reserve -= taken;
  if (unit.reserve <= EPSILON) {
    unit.reserve = 0;
    unit.velocity = ZERO;
    unit.move = unit.scan = undefined;
  }
  return taken;
}

export function gain(match: Match, unit: Fighter, amount: number): void {
  if (alive(unit)) unit.reserve = Math.min(match.rules.energyMax, unit.reserve + amount);
}

export const affords = (match: Match, unit: Fighter, cost: number): boolean =>
  cost < unit.reserve + (match.take.exactCost === 'paid' ? EPSILON : -EPSILON);

export const amountOf = (match: Match, { energyAmount }: Action, fallback: number): number =>
  energyAmount === undefined ? fallback : clamp(energyAmount, 0, match.rules.maxEnergyAmount);

/** What a shot or a shield of some amount costs. */
export const priceOf = (amount: number, way: OwnWays['project.cost']): number =>
  ({ surcharge: 1.137 * amount + 0.5, half: amount / 2, flat: 3, plain: amount })[way ?? 'plain'];

export function recover(match: Match): void {
  const { rules, world, own } = match;
  const rim = { anyPart: 1, wholeBody: -1, centre: 0 }[own['recovery.centre'] ?? 'centre'];
  const [regen, station] = [world.energyRegenPerSecond ?? 0, rules.recoveryStationEnergyPerSecond];
  const rates = { sum: regen + station, higherRate: Math.max(regen, station), zoneRate: station };
  for (const unit of match.units) {
    const resting = !own['recovery.moving'] || unit.travelled === 0;
    const inZone =
      resting &&
      world.zones?.some((zone) => distance(zone, unit) <= zone.radiusMeters + rim * unit.radius);
    gain(
      match,
      unit,
      (inZone ? rates[own['recovery.adds'] ?? 'sum'] : regen) / rules.ticksPerSecond,
    );
  }
}

/** Wears a unit's shields down, and returns what gets past them. */
export function pastShields(match: Match, unit: Fighter, damage: number): number {
  const { 'shield.strength': strength, 'shield.wears': wears } = match.own;
  const share = strength === 'halves' ? damage / 2 : damage;
  let left = share;
  for (const shield of unit.shields.filter((one) => running(match, one) && one.strength > 0)) {
    const absorbed = strength === 'stopsAll' ? left : Math.min(left, shield.strength);
    if (wears !== 'never') shield.strength = wears ? 0 : Math.max(0, shield.strength - absorbed);
    left -= absorbed;
  }
  return damage - share + left;
}

export function hurt(match: Match, unit: Fighter, damage: number): void {
  drain(unit, pastShields(match, unit, damage));
}

export const defend: Handler = (match, unit, action) => {
  const { rules, take, own } = match;
  const amount = amountOf(match, action, rules.defaultDefendAmount);
  const price = priceOf(amount, own['defend.cost']);
  if (!affords(match, unit, price)) return reject('out-of-energy');
  const lifetimes = { never: Infinity, byAmount: 0.5 + amount / 4, fixed: rules.shieldSeconds };
  const { until } = startTimer(match, lifetimes[own['shield.expires'] ?? 'fixed']);
  const added = { strength: amount * rules.shieldPerEnergy, until };
  const held = unit.shields
    .filter((shield) => running(match, shield))
    .map((shield) => (take.addedShield === 'renewsAll' ? { ...shield, until } : shield));
  unit.shields = take.addedShield === 'newestSpentFirst' ? [added, ...held] : [...held, added];
  if (own['shield.adds'] === 'strongest')
    added.strength = Math.max(...unit.shields.map((one) => one.strength));
  if (own['shield.adds']) unit.shields = [added];
  return accept('shielded', { cost: drain(unit, price) });
};

export const withdraw: Handler = (match, unit) => {
  const left = drain(unit, unit.reserve);
  if (match.own['withdraw.empties']) unit.kept = left;
  unit.withdrewAt = match.tick;
  if (match.take.withdrawn === 'vanishes') match.units = match.units.filter((u) => u !== unit);
  return accept('withdrawn');
};
