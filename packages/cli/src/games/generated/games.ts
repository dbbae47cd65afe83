// "npx nx sync" writes this file from each conformance/<game>/src/game.ts.
import { game as arenaHero } from '@rulewright/conformance-arena-hero/game';
import { game as party } from '@rulewright/conformance-party/game';
import { game as scifi } from '@rulewright/conformance-scifi/game';
import type { BundledGame } from '../bundled-game.js';

/** The bundled games, by name. */
export const games: Readonly<Record<string, BundledGame>> = {
  'arena-hero': arenaHero,
  party,
  scifi,
};
