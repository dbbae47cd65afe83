import { arenaHeroSuite } from '@rulewright/conformance-arena-hero';
import { partySuite } from '@rulewright/conformance-party';
import { scifiSuite } from '@rulewright/conformance-scifi';
import { unknownName, UsageError } from '@rulewright/runner/pure';
import type { Suite } from '@rulewright/spec';
import { type Arena, arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { type Party, party1 } from '@rulewright/spec-party';
import { type Scifi, scifi1 } from '@rulewright/spec-scifi';

/** The types of each bundled edition, by its id. */
export interface Editions {
  'arena-hero@0.1': Arena;
  'arena-hero@0.14': Arena;
  'party@1': Party;
  'scifi@1': Scifi;
}

/** The bundled editions, each ruleset's oldest first. */
export const suites: readonly Suite[] = [
  arenaHeroSuite(arenaHero01),
  arenaHeroSuite(arenaHero014),
  partySuite(party1),
  scifiSuite(scifi1),
];

/**
 * The suite of a bundled edition.
 * @throws UsageError if there is none with that id.
 */
export function suiteOf(id: string): Suite {
  const suite = suites.find(({ edition }) => edition.id === id);
  if (suite) return suite;
  throw unknownEdition(id);
}

export function unknownEdition(id: string): UsageError {
  const ids = suites.map(({ edition }) => edition.id);
  const editions = ids.filter((one) => one.startsWith(`${id}@`));
  if (editions.length > 0) return new UsageError(`Name an edition: ${editions.join(' or ')}.`);
  return unknownName('edition', id, ids);
}
