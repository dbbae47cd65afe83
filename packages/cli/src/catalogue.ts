import type { Suite } from '@rulewright/spec';
import type { BundledGame } from './games/bundled-game.js';
import { games } from './games/generated/games.js';
import { unknownEdition } from './games/on-demand.js';

export type { Editions } from './games/generated/editions.js';
export { games };

/** The bundled editions, each ruleset's oldest first. */
export const suites: readonly Suite[] = Object.values(games).flatMap((game) => game.suites);

/** The first and the last edition of each game, for work that would take too long on all. */
export const firstAndLast: readonly Suite[] = Object.values(games).flatMap((game) =>
  game.suites.filter((_, n) => n === 0 || n === game.suites.length - 1),
);

/**
 * The suite of a bundled edition.
 * @throws UsageError if there is none with that id.
 */
export function suiteOf(id: string): Suite {
  const suite = suites.find(({ edition }) => edition.id === id);
  if (suite) return suite;
  throw unknownEdition(id);
}

/**
 * The game that a bundled edition belongs to.
 * @throws UsageError if there is none with that id.
 */
export function gameOf(id: string): BundledGame {
  const game = Object.values(games).find((one) => one.suites.includes(suiteOf(id)));
  return game as BundledGame;
}
