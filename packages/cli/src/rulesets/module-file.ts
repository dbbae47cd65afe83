import { createRequire, register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { checkSuite } from '@rulewright/runner';
import { recordOf, type Suite } from '@rulewright/spec';
import { createJiti, type Jiti } from 'jiti';
import { asSuite } from './shape.js';

let loader: Jiti | undefined;

/** A loader for which `rulewright` and `fast-check` are this copy's, whatever is installed beside the file. */
function createLoader(): Jiti {
  const { exports } = createRequire(import.meta.url)('rulewright/package.json') as {
    exports: object;
  };
  const entries = Object.keys(exports).filter((path) => !path.includes('*'));
  const names = ['fast-check', ...entries.map((path) => `rulewright${path.slice(1)}`)];
  const urls = new Map(names.map((name) => [name, import.meta.resolve(name)]));
  register('./resolve-hook.js', import.meta.resolve('rulewright'), { data: urls });
  const alias = Object.fromEntries([...urls].map(([name, url]) => [name, fileURLToPath(url)]));
  alias['rulewright/schemas'] = fileURLToPath(new URL('schemas', urls.get('rulewright')));
  return createJiti(import.meta.url, { alias, fsCache: false, interopDefault: false });
}

/** Runs a user's TypeScript or JavaScript module, and takes what it exports by default. */
export async function importDefault(file: string): Promise<unknown> {
  loader ??= createLoader();
  const exported = await loader.import(file);
  return recordOf(exported).default ?? exported;
}

/** @param pick - gives the edition that is meant, of those that the exported one knows */
export async function importSuite(file: string, pick: (exported: Suite) => Suite): Promise<Suite> {
  const suite = asSuite(pick(asSuite(await importDefault(file))));
  checkSuite(suite);
  return suite;
}
