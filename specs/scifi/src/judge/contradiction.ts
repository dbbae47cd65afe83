import type { ScifiParameters } from '../parameters.js';

/** Each value, and the one that it cannot exceed. */
const LIMITS = [
  ['defaultSiphonAmount', 'maxEnergyAmount'],
  ['defaultProjectAmount', 'maxEnergyAmount'],
  ['defaultDefendAmount', 'maxEnergyAmount'],
  ['defaultTransferAmount', 'maxEnergyAmount'],
  ['defaultScanSeconds', 'maxScanSeconds'],
] as const;

/** The distances between centres at which links break. */
const LINKS = ['hackBreakMeters', 'towBreakDistanceMeters'] as const;

/** Why no engine can have these values together, if none can. */
export function contradiction(p: ScifiParameters): string | undefined {
  const shown = (name: keyof ScifiParameters): string => `${name} (${p[name]})`;
  const excess = LIMITS.find(([value, limit]) => p[value] > p[limit]);
  if (excess) return `${shown(excess[0])} is above ${shown(excess[1])}.`;
  if (p.dronesPerUnit > 0 && p.droneCost >= p.energyMax) {
    return `${shown('droneCost')} is not below ${shown('energyMax')}, so no unit could pay for a drone and live.`;
  }
  const ticksToTopSpeed = (p.maxSpeedMetersPerSecond / p.accelerationMps2) * p.ticksPerSecond;
  if (2 * ticksToTopSpeed * p.motorEnergyCost >= p.energyMax) {
    return (
      `At ${shown('motorEnergyCost')}, ${shown('ticksPerSecond')} and ${shown('accelerationMps2')}, ` +
      `reaching ${shown('maxSpeedMetersPerSecond')} and stopping would use up ${shown('energyMax')}.`
    );
  }
  const short = LINKS.find((name) => p[name] < p.reachMeters + 2 * p.bodyRadiusMeters - 1e-9);
  return (
    short &&
    `${shown(short)} is below ${shown('reachMeters')} plus twice ${shown('bodyRadiusMeters')}, so a link could break as it is made.`
  );
}
