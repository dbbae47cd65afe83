import type { ArenaParameters } from '../parameters.js';

/** Why these values cannot go together, if they cannot. */
export function contradiction(p: ArenaParameters): string | undefined {
  if (p.respawnMinDistance > p.respawnMaxDistance) {
    return `respawnMinDistance (${p.respawnMinDistance}) is above respawnMaxDistance (${p.respawnMaxDistance}).`;
  }
  if (p.beaconShieldCap < p.shieldCap) {
    return `beaconShieldCap (${p.beaconShieldCap}) is below shieldCap (${p.shieldCap}).`;
  }
  if (!p.storageLimit) return undefined;
  const room = Math.max(p.storageFloor, p.storagePerUnit);
  if (room === 0) return 'With storageLimit, storageFloor and storagePerUnit cannot both be 0.';
  return p.startingResources > room
    ? `With storageLimit, startingResources (${p.startingResources}) is more than a new Core can ` +
        `store by storageFloor (${p.storageFloor}) or storagePerUnit (${p.storagePerUnit}).`
    : undefined;
}
