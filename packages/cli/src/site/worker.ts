// The module of each worker thread of "site". A new thread reads a user's modules anew.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { diffSuites } from '@rulewright/runner';
import { type Caught, caughtBug, changesFiles, type Entry, indexOf } from '@rulewright/site';
import { sameGame, type Suite } from '@rulewright/spec';
import { suites } from '../catalogue.js';
import { faultsFor } from '../faults.js';
import { referenceEngine } from '../reference.js';
import { rulebookOf } from '../rulebook.js';
import { loadSuite, withUserErrors } from '../rulesets/load.js';
import { madeSchemas } from '../rulesets/made-schemas.js';
import { entriesOf } from './entries.js';

/** The generated cases of a draft's comparison. */
const DRAFT_CASES = 60;

/** What a site is made from. */
export interface Survey extends Awaited<ReturnType<typeof entriesOf>> {
  hasBundled: boolean;
  schemas: Record<string, Record<string, object>>;
}

/** Pages go where VitePress compiles them, and all else where it copies them. */
function write(folder: string, id: string, files: ReadonlyMap<string, string>): void {
  for (const [name, text] of files) {
    const path = join(folder, name.endsWith('.md') ? '' : 'public', 'rules', id, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

const tasks = {
  async survey(names: string[], isDraft: boolean): Promise<Survey> {
    const found = await entriesOf(names, isDraft);
    const loaded = await Promise.all(found.entries.map(({ name }) => loadSuite(name)));
    const hasBundled = loaded.some((own) =>
      suites.some(({ edition }) => sameGame(edition, own.edition)),
    );
    return { ...found, hasBundled, schemas: Object.fromEntries(madeSchemas) };
  },

  async rulebook(folder: string, { id, name }: Entry, withCode: boolean): Promise<void> {
    write(folder, id, await rulebookOf(await loadSuite(name), name, withCode));
  },

  /** @param before - the name of the edition that it follows, if the site has that */
  async changes(
    folder: string,
    entry: Entry,
    before: string | undefined,
    isDraft: boolean,
  ): Promise<void> {
    const suite = await loadSuite(entry.name);
    const bundled = suites.find(({ edition }) => edition.id === entry.follows);
    const old = before
      ? await loadSuite(before)
      : (bundled ?? ({ ...suite, edition: suite.edition.base } as Suite));
    const diff = await diffSuites(old, suite, isDraft ? { cases: DRAFT_CASES } : {});
    write(folder, entry.id, changesFiles(diff, [...old.edition.clauses, ...suite.edition.clauses]));
  },

  async caught(folder: string, { id, name }: Entry, wanted?: string): Promise<Caught | undefined> {
    const index = indexOf({ folder }, id);
    return caughtBug(await loadSuite(name), index, { faultsFor, referenceEngine }, wanted);
  },
};

export type Tasks = typeof tasks;

/** One call of a task. `names` are those that the user gave, on which an error is blamed. */
export interface Job {
  task: keyof Tasks;
  args: unknown[];
  names: string[];
}

/** An error loses its class between threads, so a user's is sent as its message. */
export default async function work({
  task,
  args,
  names,
}: Job): Promise<{ value?: unknown; problem?: string }> {
  try {
    return {
      value: await withUserErrors(
        names,
        () => Reflect.apply(tasks[task], undefined, args) as Promise<unknown>,
      ),
    };
  } catch (error) {
    if ((error as Error).name === 'UsageError') return { problem: (error as Error).message };
    throw error;
  }
}
