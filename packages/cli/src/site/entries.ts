import { realpathSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { UsageError } from '@rulewright/runner';
import type { Entry, Source } from '@rulewright/site';
import { basesOf, groupBy, type Suite } from '@rulewright/spec';
import { games } from '../catalogue.js';
import { basePath, isPath, loadSuite, MODULE, splitEdition } from '../rulesets/load.js';
import { ProposalFile } from '../rulesets/proposal-file.js';

/** An id is the name of a folder, and a part of an address. */
const SAFE_ID = /^\w[\w.+-]*@\w[\w.+-]*(?<!\.)$/;

const versionOf = (id: string): string => id.slice(id.indexOf('@') + 1);

/** @param files - gets those of the proposals on the way */
async function sourceOf(name: string, files: string[]): Promise<Source> {
  const { id } = (await loadSuite(name)).edition;
  if (!isPath(name)) return { kind: 'bundled', id };
  const file = realpathSync(splitEdition(name)[0]);
  if (MODULE.test(extname(file))) return { kind: 'module', file, id };
  files.push(file);
  const proposal = new ProposalFile(name);
  const { base } = proposal;
  const under = isPath(base, dirname(name)) ? basePath(base, name) : base;
  const amendments = proposal.amendmentsTo(await loadSuite(under));
  return { kind: 'amended', base: await sourceOf(under, files), amendments };
}

/** A game's name stands for all of its editions, and so does a module that knows several. */
async function namesIn(name: string, isDraft: boolean): Promise<{ main: string; all: string[] }> {
  const game = Object.hasOwn(games, name) && games[name];
  if (game) {
    const ids = game.suites.map(({ edition }) => edition.id);
    const all = ids.filter((_, n) => !isDraft || n === 0 || n === ids.length - 1);
    return { main: ids.at(-1) ?? name, all };
  }
  const { edition, family } = await loadSuite(name);
  const isWhole = isPath(name) && !splitEdition(name)[1] && !edition.base;
  const nameOf = ({ edition: { id } }: Suite): string =>
    id === edition.id ? name : `${name}@${versionOf(id)}`;
  return { main: name, all: (isWhole && family?.().map(nameOf)) || [name] };
}

/**
 * The editions and proposals that some names stand for, and the files of the proposals.
 * @throws UsageError if two have one id.
 */
export async function entriesOf(
  names: readonly string[],
  isDraft: boolean,
): Promise<{ entries: Entry[]; files: string[] }> {
  const [entries, files] = [new Array<Entry>(), new Array<string>()];
  const proposals = new Set<string>();
  for (const given of new Set(names)) {
    const { main, all } = await namesIn(given, isDraft);
    for (const name of all) {
      const { edition } = await loadSuite(name);
      const { id, base } = edition;
      const twin = entries.find((one) => one.id.toLowerCase() === id.toLowerCase());
      if (twin?.name === name) continue;
      if (twin)
        throw new UsageError(`${twin.name} and ${name} both have the id ${id}. Give each its own.`);
      if (!SAFE_ID.test(id))
        throw new UsageError(
          `${name}: The id ${id} cannot be a part of an address. Use letters, digits, "-" and ".".`,
        );
      const [game = id] = (basesOf(edition).at(-1) ?? edition).id.split('@');
      if (base) proposals.add(id);
      entries.push({
        id,
        name,
        game,
        isMain: name === main && !base,
        follows: base?.id,
        source: await sourceOf(name, files),
      });
    }
  }
  for (const akin of groupBy(entries, ({ game }) => game).values()) {
    const main = akin.findLast(({ isMain }) => isMain) ?? akin[0];
    const editions = akin.filter(({ id }) => !proposals.has(id));
    for (const one of akin) one.isMain = one === main;
    // Numbered editions follow one another, and named ones are variants of the first.
    for (const [n, one] of editions.entries())
      if (n > 0) one.follows = editions[/^\d/.test(versionOf(one.id)) ? n - 1 : 0]?.id;
  }
  return { entries, files };
}
