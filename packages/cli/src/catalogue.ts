import type { Suite } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import type { Party } from '@rulewright/spec-party';
import type { Scifi } from '@rulewright/spec-scifi';
import { suites as arenaHero } from './suites/arena-hero.js';
import { unknownEdition } from './suites/on-demand.js';
import { suites as party } from './suites/party.js';
import { suites as scifi } from './suites/scifi.js';

/** The types of each bundled edition, by its id. */
export interface Editions {
  'arena-hero@0.1': Arena;
  'arena-hero@0.14': Arena;
  'party@1': Party;
  'scifi@1': Scifi;
}

/** The bundled editions, each ruleset's oldest first. */
export const suites: readonly Suite[] = [...arenaHero, ...party, ...scifi];

/**
 * The suite of a bundled edition.
 * @throws UsageError if there is none with that id.
 */
export function suiteOf(id: string): Suite {
  const suite = suites.find(({ edition }) => edition.id === id);
  if (suite) return suite;
  throw unknownEdition(id);
}
