// Registers Arena Hero as a bundled game. After a change to `Editions`, run "npx nx sync".
import { createEngine } from '@rulewright/engine-arena-hero';
import { editions } from '@rulewright/kit';
import { type Arena, arenaHeroEditions } from '@rulewright/spec-arena-hero';
import { arenaHeroSuite } from './index.js';

/** The types of each edition, by its id. */
export interface Editions {
  'arena-hero@0.1': Arena;
  'arena-hero@0.2': Arena;
  'arena-hero@0.3': Arena;
  'arena-hero@0.4': Arena;
  'arena-hero@0.5': Arena;
  'arena-hero@0.6': Arena;
  'arena-hero@0.7': Arena;
  'arena-hero@0.8': Arena;
  'arena-hero@0.9': Arena;
  'arena-hero@0.10': Arena;
  'arena-hero@0.11': Arena;
  'arena-hero@0.12': Arena;
  'arena-hero@0.13': Arena;
  'arena-hero@0.14': Arena;
}

export const game = {
  suites: editions(Object.values(arenaHeroEditions).map(arenaHeroSuite)),
  createEngine,
  countParts: ({ world }: Arena['input']): number => world.objects.length,
};
