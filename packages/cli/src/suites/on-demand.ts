import { unknownName, UsageError } from '@rulewright/runner/pure';
import type { Suite } from '@rulewright/spec';
import type { Editions } from '../catalogue.js';

/** A command that names one edition starts sooner without the other rulesets. */
const MODULES: Record<keyof Editions, () => Promise<{ suites: readonly Suite[] }>> = {
  'arena-hero@0.1': () => import('./arena-hero.js'),
  'arena-hero@0.14': () => import('./arena-hero.js'),
  'party@1': () => import('./party.js'),
  'scifi@1': () => import('./scifi.js'),
};

export function isBundled(id: string): id is keyof Editions {
  return Object.hasOwn(MODULES, id);
}

/** The suite of a bundled edition, if there is one with that id. */
export async function bundledSuite(id: string): Promise<Suite | undefined> {
  if (!isBundled(id)) return undefined;
  return (await MODULES[id]()).suites.find(({ edition }) => edition.id === id);
}

export function unknownEdition(id: string): UsageError {
  const ids = Object.keys(MODULES);
  const editions = ids.filter((one) => one.startsWith(`${id}@`));
  if (editions.length > 0) return new UsageError(`Name an edition: ${editions.join(' or ')}.`);
  return unknownName('edition', id, ids);
}
