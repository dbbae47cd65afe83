import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import type { SourceFile } from '@rulewright/report';
import { type Edition, sameGame } from '@rulewright/spec';
import { suites } from '../catalogue.js';
import { readText } from '../files/read.js';
import { basePath, isPath, MODULE, splitEdition } from './load.js';
import { outlineOf } from './outline.js';
import { ProposalFile } from './proposal-file.js';

function sourceAt(path: string, from: string): SourceFile {
  const text = readText(path);
  const { declarations } = outlineOf(text);
  return { path: relative(from, path).replaceAll(sep, '/'), text, declarations };
}

/** The modules in which an edition's rules are written: those of the bundled game, and then the user's. */
export function sourcesOf(edition: Edition, name: string): SourceFile[] {
  const own = isPath(name) ? [...modulesUnder(resolve(name), new Set())].reverse() : [];
  return [
    ...bundledSources(edition),
    ...own.map((path) => ({ ...sourceAt(path, dirname(name)), own: true })),
  ];
}

/** The package has these where the repository does. */
function bundledSources(own: Edition): SourceFile[] {
  const game = suites.find(({ edition }) => sameGame(edition, own))?.edition.id.split('@')[0];
  if (!game) return [];
  const root = dirname(createRequire(import.meta.url).resolve('rulewright/package.json'));
  const modules = [`specs/${game}/src`, `conformance/${game}/src/properties`].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
      .sort()
      .map((name) => join(root, folder, name)),
  );
  const others = [`conformance/${game}/src/probes/clauses.ts`, 'packages/spec/src/determinism.ts'];
  return [...modules, ...others.map((name) => join(root, name)).filter(existsSync)].map((path) =>
    sourceAt(path, root),
  );
}

/** A user's module, or the one under a proposal, and then all that it imports of its own. */
function modulesUnder(name: string, found: Set<string>): Set<string> {
  const [path] = splitEdition(name);
  if (!MODULE.test(extname(path))) {
    const { base } = new ProposalFile(path);
    return isPath(base, dirname(path)) ? modulesUnder(basePath(base, path), found) : found;
  }
  found.add(path);
  for (const own of outlineOf(readText(path)).imports.filter((one) => one.startsWith('.'))) {
    const named = resolve(dirname(path), own);
    const file = [
      named,
      named.replace(/js$/, 'ts'),
      `${named}.ts`,
      `${named}.js`,
      join(named, 'index.ts'),
    ].find((one) => MODULE.test(extname(one)) && existsSync(one) && statSync(one).isFile());
    if (file && !found.has(file)) modulesUnder(file, found);
  }
  return found;
}
