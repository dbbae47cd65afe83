import type { Claims, Feature } from '@rulewright/spec';
import type { ArenaParameters } from './parameters.js';

/** The features that make anything happen. */
export const ACTING = ['combat', 'movement', 'beacon', 'economy', 'respawn'];

/** The `claimed` of a clause about the loss of a Core, which in some editions only combat brings about. */
export function coresCanDie(
  _declared: unknown,
  { parameters: p, features }: Pick<Claims<ArenaParameters>, 'parameters' | 'features'>,
): boolean {
  return features.has('combat') || p.coreSelfDestruct || (p.upkeep && !p.upkeepHurtsUnits);
}

export const features: Feature<ArenaParameters>[] = [
  { id: 'combat', summary: 'Sweeps, shots, damage, death and the removal of a fleet' },
  { id: 'movement', summary: 'Units that move' },
  { id: 'migration', summary: 'Cores that move', needs: ['movement'] },
  { id: 'beacon', summary: 'Picking up, carrying and losing the Beacon' },
  { id: 'economy', summary: 'Gathering, storing and spending resources, and self-destruction' },
  { id: 'respawn', summary: 'Waiting players and new Cores' },
  {
    id: 'refill',
    summary: 'New natural points',
    needs: ['economy'],
    when: (p) => p.finiteResources,
  },
  {
    id: 'upgrade',
    summary: 'Worlds from before the storage limit, with inventories above it',
    needs: ['economy'],
    when: (p) => p.storageLimit && p.inheritedStores,
  },
  { id: 'plans', summary: 'Manual, replaced and invalid plans, and their receipts' },
  { id: 'events', summary: 'The events of the other claimed features', tellsOf: ACTING },
  { id: 'views', summary: 'Fog of war and privacy' },
];
