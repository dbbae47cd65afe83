import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from '@rulewright/runner/pure';
import type { Plugin } from 'esbuild';
import type { Entry, Source } from '../plan.js';
import { packaged } from './folder.js';

/** What `schemasFrom` gave: by the path of a module, and then by the JSON of its second argument. */
export type MadeSchemas = Record<string, Record<string, object>>;

/** The module that a playground's worker starts from. */
function entryOf(entries: readonly Entry[], hasBundled: boolean): string {
  const files: string[] = [];
  const expression = (source: Source): string => {
    if (source.kind === 'bundled') return `games.suiteOf(${JSON.stringify(source.id)})`;
    if (source.kind === 'amended')
      return `amend(${expression(source.base)}, ${JSON.stringify(source.amendments)})`;
    return `editionOf(module${files.push(source.file) - 1}, ${JSON.stringify(source.id)})`;
  };
  const suites = entries.map(({ source }) => expression(source));
  return [
    `import { amend } from 'rulewright/spec';`,
    `import { editionOf, serveJudges } from ${JSON.stringify(packaged('site-judges.js'))};`,
    hasBundled ? `import * as games from 'rulewright';` : 'const games = undefined;',
    ...files.map((file, n) => `import module${n} from ${JSON.stringify(file)};`),
    `serveJudges([${suites.join(', ')}], ${entries.findIndex(({ isMain }) => isMain)}, games);`,
  ].join('\n');
}

/** A user's imports of `rulewright` and `fast-check` are the running copy's, as far as that runs in a browser. */
function runningCopy(schemas: MadeSchemas): Plugin {
  return {
    name: 'rulewright',
    setup(build): void {
      build.onResolve({ filter: /^rulewright\/types$/ }, ({ importer }) => ({
        path: importer,
        namespace: 'schemas',
      }));
      build.onLoad({ filter: /^/, namespace: 'schemas' }, ({ path }) => ({
        contents: `export const schemasFrom = (_, names = {}) => (${JSON.stringify(schemas[path] ?? {})})[JSON.stringify(names)];`,
      }));
      build.onResolve({ filter: /^(fast-check$|rulewright(\/|$))/ }, ({ path }) => ({
        path:
          path === 'rulewright' ? packaged('browser.js') : fileURLToPath(import.meta.resolve(path)),
      }));
    },
  };
}

/**
 * The script that runs a site's rules in a browser, and the files that it was made of.
 * @throws UsageError if they need something that a browser lacks.
 */
export async function judgesBundle(
  entries: readonly Entry[],
  hasBundled: boolean,
  schemas: MadeSchemas,
): Promise<{ script: string; inputs: string[] }> {
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    stdin: { contents: entryOf(entries, hasBundled), resolveDir: packaged('.') },
    bundle: true,
    format: 'esm',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    keepNames: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [runningCopy(schemas)],
  }).catch(
    (error: Error & { errors?: { text: string; location?: { file: string; line: number } }[] }) => {
      const [{ text = error.message, location = undefined } = {}] = error.errors ?? [];
      const place = location ? `${location.file}:${location.line}: ` : '';
      throw new UsageError(
        `${place}${text}. The playground runs your rules in a browser, so they can use nothing of Node's.`,
      );
    },
  );
  const inputs = Object.keys(metafile.inputs)
    .filter((name) => !/^(<stdin>|schemas:)|node_modules/.test(name))
    .map((name) => resolve(name))
    .filter((path) => !path.startsWith(packaged('.')));
  return { script: outputFiles[0]?.text ?? '', inputs };
}
