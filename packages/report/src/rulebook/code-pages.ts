import { groupBy } from '@rulewright/spec';
import { anchorName, slugger } from '../file-name.js';
import { anchor, code, fenced } from '../markdown.js';
import { paragraphs } from '../style.js';

/** A module of a ruleset or of a proposal. */
export interface SourceFile {
  /** As the pages show it. */
  path: string;
  /** Its code. */
  text: string;
  /** For each id that it declares: the line, from 0, on which that declaration begins. */
  declarations: ReadonlyMap<string, number>;
  /** Whether it is the user's, and no part of a bundled game. */
  own?: boolean;
}

/** A module as a page, cut before some of its lines so that each has an anchor. */
function codePage({ path, text }: SourceFile, anchors: ReadonlyMap<string, number>): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const starts = groupBy([...anchors], ([, line]) => line);
  const cuts = [...new Set([0, ...starts.keys()])].sort((a, b) => a - b);
  const language = /\.(\w+)$/.exec(path)?.[1]?.replace(/^[cm](?=[jt]s)/, '');
  const blocks = cuts.flatMap((cut, n) => {
    const piece = lines
      .slice(cut, cuts[n + 1])
      .join('\n')
      .trimEnd();
    const marks = starts.get(cut)?.map(([id]) => anchor(anchorName(id))) ?? [];
    return [marks, fenced([piece], language)];
  });
  return paragraphs([[`# ${code(path)}`], ...blocks]);
}

/**
 * Adds to `files` a page for each module that declares one of some ids, and gives the place of each.
 * @param sources - where two declare an id, the later counts
 * @param replaced - the ids of clauses that a proposal has replaced, perhaps without spelling them
 */
export function writeCode(
  ids: ReadonlySet<string>,
  sources: readonly SourceFile[],
  replaced: readonly string[],
  files: Map<string, string>,
): Map<string, string> {
  const found = new Map<string, { source: SourceFile; line: number }>();
  for (const source of sources) {
    for (const [id, line] of source.declarations) if (ids.has(id)) found.set(id, { source, line });
  }
  const proposal = sources.findLast(({ own }) => own);
  for (const id of replaced) {
    if (proposal && !found.get(id)?.source.own) found.set(id, { source: proposal, line: 0 });
  }
  const slug = slugger();
  const urls = new Map<string, string>();
  for (const [source, list] of groupBy(found, ([, place]) => place.source)) {
    const page = `code/${slug(source.path.replace(/^.*\/src\/|\.\w+$/g, ''))}.md`;
    files.set(page, codePage(source, new Map(list.map(([id, { line }]) => [id, line]))));
    for (const [id] of list) urls.set(id, `${page}#${anchorName(id)}`);
  }
  return urls;
}
