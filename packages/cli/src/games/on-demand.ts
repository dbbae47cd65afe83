import { unknownName, UsageError } from '@rulewright/runner/pure';
import type { Suite } from '@rulewright/spec';
import { type Editions, LOADERS } from './generated/editions.js';

export function isBundled(id: string): id is keyof Editions {
  return Object.hasOwn(LOADERS, id);
}

/** The suite of a bundled edition, if there is one with that id. It loads no other game. */
export async function bundledSuite(id: string): Promise<Suite | undefined> {
  if (!isBundled(id)) return undefined;
  const { game } = await LOADERS[id]();
  return game.suites.find(({ edition }) => edition.id === id);
}

export function unknownEdition(id: string): UsageError {
  const ids = Object.keys(LOADERS);
  const editions = ids.filter((one) => one.startsWith(`${id}@`));
  if (editions.length > 0) return new UsageError(`Name an edition: ${editions.join(' or ')}.`);
  return unknownName('edition', id, ids);
}
