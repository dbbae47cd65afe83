// Registers Arena Hero as a bundled game. After a change to `Editions`, run "npx nx sync".
import { createEngine } from '@rulewright/engine-arena-hero';
import { type Arena, arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { arenaHeroSuite } from './index.js';

/** The types of each edition, by its id. */
export interface Editions {
  'arena-hero@0.1': Arena;
  'arena-hero@0.14': Arena;
}

export const game = {
  suites: [arenaHeroSuite(arenaHero01), arenaHeroSuite(arenaHero014)],
  createEngine,
  countParts: ({ world }: Arena['input']): number => world.objects.length,
};
