// "npm run docs:build", "docs:dev" and "docs:preview". They run from the root of the repository.
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, createServer } from 'vitepress';
import { deadLinks } from './dead-links.js';
import { DOCS } from './generate/folders.js';
import { preview } from './preview.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** The path under which the site is served. */
    base: { type: 'string', default: '/' },
    out: { type: 'string', default: `${DOCS}/.vitepress/dist` },
    port: { type: 'string' },
    draft: { type: 'boolean', default: false },
  },
});
const [command] = positionals;
const base = `/${values.base}/`.replace(/\/+/g, '/');
const port = values.port === undefined ? undefined : Number(values.port);

// A build empties its folder first.
const earlier = join(values.out, 'rules/arena-hero@0.1/spec.json');
if (
  command === 'build' &&
  existsSync(values.out) &&
  readdirSync(values.out).length > 0 &&
  !existsSync(earlier)
) {
  console.error(`${values.out} holds something other than this site, and was left as it is.`);
  process.exit(2);
}
if (command !== 'preview') {
  const { generate } = await import('./generate/generate.js');
  await generate({ fewCases: values.draft || command === 'dev', littleCode: values.draft });
}
if (command === 'build') {
  await build(DOCS, { base, outDir: resolve(values.out) });
  const dead = deadLinks(values.out, base);
  if (dead.length > 0) console.error(`These links lead nowhere:\n${dead.join('\n')}`);
  else console.log(`The site is in ${values.out}.`);
  process.exitCode = dead.length > 0 ? 1 : 0;
} else if (command === 'dev') {
  const server = await (await createServer(DOCS, { base, port })).listen();
  server.printUrls();
} else {
  console.log(`The built site is at ${(await preview(values.out, base, port)).url}`);
}
