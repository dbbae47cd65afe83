// "npm run docs:build", "docs:dev" and "docs:preview". They add the pages that come from our code and
// from runs to the written ones, and give all of them to "rulewright site".
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, watch } from 'node:fs';
import { parseArgs } from 'node:util';
import { games } from '@rulewright/cli/catalogue';
import { writeCommands } from './commands.js';
import { writeEngines } from './engines.js';
import { writeExamples } from './examples.js';
import { PAGES, put } from './folders.js';
import { copyGuide } from './guides.js';
import { preview } from '@rulewright/site/preview';
import { node } from './run.js';
import { makeRuns } from './runs.js';
import { writeSchemas } from './schemas.js';
import { writeSettings } from './settings.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** The path under which the site is served. */
    base: { type: 'string', default: '/' },
    out: { type: 'string', default: 'docs/.vitepress/dist' },
    port: { type: 'string' },
    draft: { type: 'boolean', default: false },
  },
});
const [command] = positionals;
const { base, out, port } = values;

/** TypeDoc keeps the underscores in a property's anchor, and turns them into hyphens in its links. */
async function writeApi(): Promise<void> {
  await node(['node_modules/typedoc/bin/typedoc']);
  const names = readdirSync(`${PAGES}/api`, { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((one) => one.endsWith('.md'))) {
    const text = readFileSync(`${PAGES}/api/${name}`, 'utf8');
    put(
      `api/${name}`,
      text.replace(/<a id="property-[^"]*"/g, (tag) => tag.replaceAll('_', '-')),
    );
  }
}

if (command === 'preview') {
  const path = `/${base}/`.replace(/\/+/g, '/');
  console.log(`The built site is at ${(await preview(out, path, Number(port ?? 0))).url}`);
} else {
  const draft = values.draft || command === 'dev';
  rmSync(PAGES, { recursive: true, force: true });
  for (const name of readdirSync('docs')) copyGuide(name);
  await Promise.all([makeRuns(draft), writeApi()]);
  writeEngines(draft);
  writeCommands();
  writeSchemas();
  writeExamples();
  writeSettings();
  if (command === 'dev') watch('docs', (_, name) => name && copyGuide(name)).unref();
  const how = command === 'dev' ? ['--dev', ...(port ? ['--port', port] : [])] : ['--out', out];
  const options = ['--pages', PAGES, '--base', base, ...how, ...(draft ? ['--draft'] : [])];
  const site = spawn(
    process.execPath,
    ['dist/main.js', 'site', ...Object.keys(games), ...options],
    { stdio: 'inherit' },
  );
  [process.exitCode] = (await once(site, 'exit')) as [number];
}
