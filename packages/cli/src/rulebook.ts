import { rulebookFiles } from '@rulewright/report';
import type { Suite } from '@rulewright/spec';
import { catchesOf } from './catches.js';
import { sourcesOf } from './rulesets/sources.js';

/**
 * The text of each file of a suite's rulebook, by its path.
 * @param name - by which the user named the suite
 */
export function rulebookOf(
  suite: Suite,
  name: string,
  withCode: boolean,
): Promise<Map<string, string>> {
  const { edition } = suite;
  return rulebookFiles(suite, {
    sources: withCode ? sourcesOf(edition, name) : [],
    faults: catchesOf(edition),
  });
}
