import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '@rulewright/runner';
import { layOut, type Plan } from '@rulewright/site';
import { Tinypool } from 'tinypool';
import { takeOwnPages } from './own-pages.js';
import type { Job, Tasks } from './worker.js';

/** The threads that make the pages. Each holds all of the rules. */
const MOST_THREADS = 4;

/** The options of `site`. */
export interface SiteFlags {
  out: string;
  base: string;
  title?: string;
  pages?: string;
  code: boolean;
  draft?: boolean;
  dev?: boolean;
  port?: number;
}

/** A site that VitePress can build or serve. */
export interface Prepared {
  plan: Plan;
  /** The user's files that its rules are made of. */
  files: string[];
  remove(): void;
}

type Run = <Name extends keyof Tasks>(
  task: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<Awaited<ReturnType<Tasks[Name]>>>;

async function fill(
  folder: string,
  names: string[],
  flags: SiteFlags,
  run: Run,
): Promise<Omit<Prepared, 'remove'>> {
  const isDraft = Boolean(flags.draft ?? flags.dev);
  const { settings, ownPages } = flags.pages
    ? takeOwnPages(flags.pages, flags.out, folder)
    : { settings: {}, ownPages: [] };
  const { entries, files, ...found } = await run('survey', names, isDraft);
  const base = `/${flags.base}/`.replace(/\/+/g, '/');
  const plan: Plan = {
    folder,
    base,
    entries,
    ownPages,
    settings: { ...settings, ...(flags.title && { title: flags.title }) },
  };
  const nameOf = (id: string | undefined): string | undefined =>
    entries.find((one) => one.id === id)?.name;
  const first = entries.find(({ isMain }) => isMain);
  // Colouring code is half of a build, and the editions of a bundled game share theirs.
  const hasCode = ({ isMain, source }: (typeof entries)[number]): boolean =>
    flags.code && (source.kind !== 'bundled' || (isMain && !isDraft));
  const [caught] = await Promise.all([
    first &&
      run('rulebook', folder, first, hasCode(first)).then(() =>
        run('caught', folder, first, plan.settings.caught),
      ),
    ...entries
      .filter(({ follows }) => follows)
      .map((one) => run('changes', folder, one, nameOf(one.follows), isDraft)),
    ...entries
      .filter((one) => one !== first)
      .map((one) => run('rulebook', folder, one, hasCode(one))),
  ]);
  return { plan, files: [...files, ...(await layOut(plan, { ...found, caught }))] };
}

/**
 * Writes the pages of a site into a temporary folder.
 * @throws UsageError if a ruleset or a page cannot be used.
 */
export async function prepare(names: string[], flags: SiteFlags): Promise<Prepared> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rulewright-site-')));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const pool = new Tinypool({
    filename: new URL('site-worker.js', import.meta.resolve('rulewright')).href,
    minThreads: 1,
    maxThreads: Math.min(MOST_THREADS, availableParallelism()),
    idleTimeout: 60_000,
  });
  const run: Run = async (task, ...args) => {
    const { value, problem } = await pool.run({ task, args, names } satisfies Job);
    if (problem) throw new UsageError(problem);
    return value;
  };
  try {
    return { ...(await fill(folder, names, flags, run).finally(() => pool.destroy())), remove };
  } catch (error) {
    remove();
    throw error;
  }
}
