import type { ArenaParameters } from '../parameters.js';

/** The largest fleet, and the most losses in one Tick, with which a store is tried. */
const MOST = { population: 1001, losses: 40 };

/**
 * The smallest fleet whose full store can overflow, and the Units that it has to lose for that.
 * Upkeep is paid before combat, and so may always leave room.
 */
export function leastOverflow(
  p: ArenaParameters,
): { population: number; losses: number } | undefined {
  if (!p.storageLimit) return undefined;
  for (let population = 1; population <= MOST.population; population++) {
    const tier = p.upkeep && !p.unitSelfDestruct ? Math.floor(population / p.upkeepTierSize) : 0;
    const due = (tier * (tier + 1)) / 2;
    if (p.storagePerUnit * population - due <= p.storageFloor) continue;
    const losses = Math.floor(due / p.storagePerUnit) + 1;
    return losses <= MOST.losses ? { population, losses } : undefined;
  }
  return undefined;
}
