import type { Action } from '@rulewright/spec-scifi/messages';
import { running, startTimer } from './clock.js';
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
    unit.move = unit.scan = unit.tether = unit.hacked = undefined;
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

export function recover(match: Match): void {
  const { rules, world } = match;
  for (const unit of match.units) {
    const inZone = world.zones?.some((zone) => distance(zone, unit) <= zone.radiusMeters);
    const station = inZone ? rules.recoveryStationEnergyPerSecond : 0;
    gain(match, unit, ((world.energyRegenPerSecond ?? 0) + station) / rules.ticksPerSecond);
  }
}

export function hurt(match: Match, unit: Fighter, damage: number): void {
  let left = damage;
  for (const shield of unit.shields) {
    const absorbed = running(match, shield) ? Math.min(left, shield.strength) : 0;
    shield.strength -= absorbed;
    left -= absorbed;
  }
  drain(unit, left);
}

export const defend: Handler = (match, unit, action) => {
  const { rules, take } = match;
  const amount = amountOf(match, action, rules.defaultDefendAmount);
  if (!affords(match, unit, amount)) return reject('out-of-energy');
  const { until } = startTimer(match, rules.shieldSeconds);
  const added = { strength: amount * rules.shieldPerEnergy, until };
  const held = unit.shields
    .filter((shield) => running(match, shield))
    .map((shield) => (take.addedShield === 'renewsAll' ? { ...shield, until } : shield));
  unit.shields = take.addedShield === 'newestSpentFirst' ? [added, ...held] : [...held, added];
  return accept('shielded', { cost: drain(unit, amount) });
};

export const withdraw: Handler = (match, unit) => {
  drain(unit, unit.reserve);
  unit.withdrewAt = match.tick;
  if (match.take.withdrawn === 'vanishes') match.units = match.units.filter((u) => u !== unit);
  return accept('withdrawn');
};
