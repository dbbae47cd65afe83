import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@rulewright/cli/catalogue';
import { DOCS } from './generate/folders.js';

/** For each game, the ids of the editions whose rulebooks were generated, the oldest first. */
export function builtEditions(): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(games).map(([name, { suites }]) => [
      name,
      suites.map(({ edition }) => edition.id).filter((id) => existsSync(join(DOCS, 'rules', id))),
    ]),
  );
}
