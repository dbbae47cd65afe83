import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtEditions } from './editions.js';
import { DOCS } from './generate/folders.js';

/** Listings of code would bury the rules among the results. */
const UNSEARCHED = /^examples\/|\/code\//;

/** The Markdown of a page that the search is to know. A rule is found once, in the last edition that has it. */
export function searchable(path: string, source: string): string {
  if (UNSEARCHED.test(path)) return '';
  const [folder, edition = '', page = ''] = path.split('/');
  const ids = Object.values(builtEditions()).find((some) => some.includes(edition)) ?? [];
  const next = ids[ids.indexOf(edition) + 1];
  if (folder !== 'rules' || !next || page === 'changes.md') return source;
  const later = readFileSync(join(DOCS, 'rules', next, page), 'utf8');
  const [title = '', ...sections] = source.split(/^(?=#{2,3} )/m);
  const gone = sections.filter((section) => {
    const anchor = /<a id="[^"]+">/.exec(section.slice(0, section.indexOf('\n')))?.[0];
    return anchor && !later.includes(anchor);
  });
  return gone.length > 0 ? [title.slice(0, title.indexOf('\n') + 1), ...gone].join('\n') : '';
}
