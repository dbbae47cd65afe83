import { defaultSteps as base, type PlayerState } from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { blue, frail, migrating, red, scene, selfDestruct, sweep } from './scene.js';

const raid = [red.vanguard([1, 2], sweep('UP')), blue.core([1, 1], frail), blue.funds(4)];

/** Loot that goes wrong because of what the winner's own Core is doing. */
export const captures: Recipe[] = [
  {
    id: 'migrating-winner-gets-no-loot',
    mistake: 'Loot is stored as a deposit is, so a winner whose Core is migrating gets none.',
    claims: ['0.14', 'combat', 'economy', 'movement', 'migration'],
    breaks: ['economy.loot'],
    steps: {
      captureLoot(state, winner, wreck) {
        if (!winner.core?.restricted) base.captureLoot(state, winner, wreck);
      },
    },
    witness: scene(...raid, red.core([5, 5], migrating('RIGHT', 1))),
  },
  {
    id: 'loot-outlives-self-destruct',
    mistake:
      'Loot is booked to the player when the Tick ends, so a winner who self-destructs finds it in the new Core.',
    claims: ['0.14', 'combat', 'economy', 'respawn'],
    breaks: ['respawn.kit', 'respawn.wait', 'law.conservation'],
    steps: () => {
      const booked = new WeakMap<PlayerState, number>();
      return {
        captureLoot(state, winner, wreck) {
          const before = winner.resources;
          base.captureLoot(state, winner, wreck);
          booked.set(winner, (booked.get(winner) ?? 0) + winner.resources - before);
        },
        placeStartingKit(state, owner, position) {
          base.placeStartingKit(state, owner, position);
          owner.resources += booked.get(owner) ?? 0;
        },
      };
    },
    witness: scene(...raid, red.core([5, 5], selfDestruct)),
  },
];
