import type { ArenaParameters, UnitType } from '@rulewright/spec-arena-hero/messages';

const prefixes = { WORKER: 'worker', VANGUARD: 'vanguard', RANGER: 'ranger' } as const;

export function isUnitType(value: unknown): value is UnitType {
  return typeof value === 'string' && Object.hasOwn(prefixes, value);
}

export function maxHp(rules: ArenaParameters, type: UnitType | 'CORE'): number {
  return type === 'CORE' ? rules.coreHp : rules[`${prefixes[type]}Hp`];
}

export function visionOf(rules: ArenaParameters, type: UnitType | 'CORE'): number {
  return type === 'CORE' ? rules.coreVision : rules[`${prefixes[type]}Vision`];
}

export function storageFor(rules: ArenaParameters, population: number): number {
  if (!rules.storageLimit) return Infinity;
  return Math.max(rules.storageFloor, rules.storagePerUnit * population);
}

export function upkeepFor(
  rules: ArenaParameters,
  population: number,
): { tier: number; due: number } {
  const tier = Math.floor(population / rules.upkeepTierSize);
  return { tier, due: (tier * (tier + 1)) / 2 };
}

export function priceOf(rules: ArenaParameters, type: UnitType, population: number): number {
  const base = rules[`${prefixes[type]}Price`];
  if (!rules.risingPrices || population < rules.priceThreshold) return base;
  // Floating point would misround prices that fall exactly on a half.
  const rises = BigInt(Math.floor((population - rules.priceThreshold) / rules.priceStep) + 1);
  const scale = 100n ** rises;
  const scaled = BigInt(base) * BigInt(100 + rules.priceGrowthPercent) ** rises;
  return Number((scaled + scale / 2n) / scale);
}
