import type { ArenaParameters } from '../parameters.js';
import { added } from '../state/added.js';
import { unitTypes } from '../state/stats.js';

/** Why these values cannot go together, if they cannot. */
export function contradiction(p: ArenaParameters): string | undefined {
  const roles: string[] = ['CORE', ...unitTypes(p)];
  for (const [type, { by = [] }] of Object.entries(added(p).actions)) {
    const unknown = by.find((role) => !roles.includes(role));
    if (unknown) return `${type} is for ${unknown}, which is none of ${roles.join(', ')}.`;
  }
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
