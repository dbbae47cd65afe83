import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, resolve } from 'node:path';
import { unknownName, UsageError } from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { withFile } from '../files/read.js';
import { bundledSuite, isBundled, unknownEdition } from '../games/on-demand.js';
import { userError } from './user-error.js';

export const MODULE = /^\.[cm]?[jt]s$/i;
const DATA = /^\.(ya?ml|json)$/i;

/** The proposals that may lie one on another. */
const MAX_CHAIN = 100;

/** A name such as `snakes.ts@wrapped` stands for one of the editions of a module. */
export function splitEdition(name: string): [file: string, edition?: string] {
  const [, file = name, edition] = /^(.*\.[cm]?[jt]s)@([^@\\/]+)$/i.exec(name) ?? [];
  return existsSync(name) ? [name] : [file, edition];
}

/** Whether a name is meant as a path. A bundled edition's id never is. */
export function isPath(name: string, folder = '.'): boolean {
  if (isBundled(name)) return false;
  if (splitEdition(name)[1] !== undefined) return true;
  const path = resolve(folder, name);
  const file = existsSync(path) && statSync(path).isFile();
  return file || /[\\/]/.test(name) || MODULE.test(extname(name)) || DATA.test(extname(name));
}

/**
 * The suite of a bundled edition, of a proposal in YAML or JSON, or of a module that exports a
 * proposal or a ruleset. A module is run, with all of your rights.
 * @throws UsageError with the file and the place, if it cannot be used.
 */
export async function loadSuite(name: string): Promise<Suite> {
  const suite = await (isPath(name) ? loadFile(name, []) : bundledSuite(name));
  if (suite) return suite;
  throw unknownEdition(name);
}

/** The file that a proposal names as its base. */
export function basePath(base: string, proposal: string): string {
  return isAbsolute(base) ? base : join(dirname(proposal), base);
}

function editionOf(suite: Suite, name: string, edition: string): Suite {
  const all = suite.family?.() ?? [suite];
  const names = all.map((one) => one.edition.id.split('@')[1] ?? '');
  const named = all[names.indexOf(edition)];
  if (named) return named;
  throw unknownName(`edition of ${name} called`, edition, names, '');
}

async function loadFile(name: string, above: readonly string[]): Promise<Suite> {
  const [path, edition] = splitEdition(name);
  const real = withFile(path, () => realpathSync(path));
  if (!statSync(path).isFile())
    throw new UsageError(`${path}: It is no file. Name a proposal, or a ruleset's module.`);
  if (MODULE.test(extname(path))) {
    const { importSuite } = await import('./module-file.js');
    const pick = (suite: Suite): Suite => (edition ? editionOf(suite, path, edition) : suite);
    return importSuite(real, pick).catch((error: unknown) =>
      Promise.reject(userError(error, [path])),
    );
  }
  const { ProposalFile } = await import('./proposal-file.js');
  const file = new ProposalFile(path);
  const { base } = file;
  const wrong = (message: string): UsageError => file.error({ path: ['base'], message });
  if (!isPath(base, dirname(path))) {
    const known = await bundledSuite(base);
    if (known) return file.applyTo(known);
    throw wrong(unknownEdition(base).message);
  }
  const under = basePath(base, path);
  const chain = [...above, real];
  const [baseFile] = splitEdition(under);
  if (!existsSync(baseFile))
    throw wrong(`There is no file ${under}. A base's path starts from the proposal's folder.`);
  if (chain.includes(realpathSync(baseFile))) throw wrong('Its bases lead back to itself.');
  if (chain.length > MAX_CHAIN) throw wrong(`More than ${MAX_CHAIN} proposals lie one on another.`);
  return file.applyTo(await loadFile(under, chain));
}

/** The suite for each name. An argument that was left out has none. */
type Loaded<Names> = { [N in keyof Names]: Names[N] extends string ? Suite : Suite | undefined };

/**
 * Does a command's work with the suites that it names. An error from a user's module is reported
 * with its file and line.
 * @param modules - other modules of the user's that the work runs
 */
export function withSuites<const Names extends readonly (string | undefined)[]>(
  names: Names,
  work: (...loaded: Loaded<Names>) => number | Promise<number>,
  modules: readonly string[] = [],
): Promise<number> {
  return withUserErrors([...names, ...modules], async () => {
    const loaded: (Suite | undefined)[] = [];
    for (const name of names) loaded.push(name === undefined ? undefined : await loadSuite(name));
    return work(...(loaded as Loaded<Names>));
  });
}

/** Does some work, and reports an error with its file and line if any of the names is a user's file. */
export async function withUserErrors<T>(
  names: readonly (string | undefined)[],
  work: () => Promise<T>,
): Promise<T> {
  const files = names
    .filter((name): name is string => name !== undefined && isPath(name))
    .map((name) => splitEdition(name)[0]);
  // Their code may be many calls away from what throws.
  if (files.length > 0) Error.stackTraceLimit = 100;
  try {
    return await work();
  } catch (error) {
    throw files.length === 0 || error instanceof UsageError ? error : userError(error, files);
  }
}
