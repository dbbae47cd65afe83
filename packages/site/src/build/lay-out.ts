import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plan } from '../plan.js';
import type { Caught } from './caught-bug.js';
import { packaged, put } from './folder.js';
import {
  caughtPart,
  caughtPicture,
  homePage,
  PLAYGROUND_PAGE,
  rulebooksPage,
  showcasePart,
} from './front-pages.js';
import { judgesBundle, type MadeSchemas } from './judges-bundle.js';

/**
 * Makes a folder that has the rulebooks, and any pages of the user's, into one that VitePress can build.
 * It gives the user's files that the playground's rules are made of.
 * @param hasBundled - whether any entry is of a bundled game
 */
export async function layOut(
  plan: Plan,
  found: { caught: Caught | undefined; hasBundled: boolean; schemas: MadeSchemas },
): Promise<string[]> {
  const { folder, entries } = plan;
  const judges = await judgesBundle(entries, found.hasBundled, found.schemas);
  const page = readFileSync(packaged('site/playground.js'));
  const digest = createHash('sha256').update(judges.script).update(page).digest('hex');
  const playground = `playground-${digest.slice(0, 10)}`;
  put(folder, `public/${playground}/judges.js`, judges.script);
  put(folder, `public/${playground}/page.js`, page);
  put(folder, 'parts/caught.md', caughtPart(plan, found.caught));
  const picture = found.caught && caughtPicture(found.caught);
  if (picture) put(folder, 'public/caught.svg', picture);
  put(folder, 'parts/games.md', showcasePart(plan));
  put(folder, 'rules/index.md', rulebooksPage(plan));
  put(folder, 'playground.md', PLAYGROUND_PAGE);
  if (!existsSync(join(folder, 'index.md')))
    put(folder, 'index.md', homePage(plan, Boolean(picture)));

  cpSync(packaged('site/theme.js'), join(folder, '.vitepress/theme/theme.js'));
  cpSync(packaged('site/theme.css'), join(folder, '.vitepress/theme/theme.css'));
  put(
    folder,
    '.vitepress/theme/index.js',
    "export { default } from './theme.js';\nimport './theme.css';\n",
  );
  const config = `const url = ${JSON.stringify(pathToFileURL(packaged('site-config.js')))};
export default (await import(url)).configOf(${JSON.stringify(plan)}, ${JSON.stringify(playground)});\n`;
  put(folder, '.vitepress/config.mjs', config);
  // The pages import Vue and VitePress, from wherever those are installed.
  const modules = dirname(dirname(fileURLToPath(import.meta.resolve('vitepress/package.json'))));
  symlinkSync(modules, join(folder, 'node_modules'), 'junction');
  return judges.inputs;
}
