// Bundles the one published package into dist/. "types.ts" adds its declarations.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { games } from '@rulewright/cli/catalogue';
import { proposalSchema } from '@rulewright/runner';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { buildSiteAssets } from './build-site.js';
import { ENTRIES, GAMES } from './entries.js';

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist').filter((one) => one !== 'types'))
  rmSync(`dist/${name}`, { recursive: true });

/** It is needed before the first case, and its 60 files take several times as long to load as one. */
const BUNDLED = 'ajv';

const { metafile } = await build({
  entryPoints: {
    main: 'packages/cli/src/main.ts',
    index: 'packages/cli/src/index.ts',
    worker: 'packages/cli/src/worker.ts',
    'playtest-worker': 'packages/cli/src/playtest/worker.ts',
    browser: 'packages/cli/src/browser.ts',
    'site-worker': 'packages/cli/src/site/worker.ts',
    'site-config': 'packages/site/src/config/index.ts',
    'site-judges': 'packages/site/src/judges/index.ts',
    'resolve-hook': 'packages/cli/src/rulesets/resolve-hook.ts',
    ...Object.fromEntries(
      Object.entries(ENTRIES).map(([name, [project, entry]]) => [
        name,
        `${project}/src/${entry}.ts`,
      ]),
    ),
  },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
    (name) => name !== BUNDLED,
  ),
});
const folders = [metafile, ...(await buildSiteAssets())]
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const licences = [...new Set(folders)].map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Record<
    string,
    string
  >;
  return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : license}`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES', licences.join('\n\n'));
chmodSync('dist/main.js', 0o755);
cpSync('packages/cli/templates', 'dist/templates', { recursive: true });

const SCHEMAS = {
  protocol: 'packages/protocol',
  report: 'packages/runner',
  ...Object.fromEntries(GAMES.map((game) => [game, `specs/${game}`])),
};
for (const [name, project] of Object.entries(SCHEMAS)) {
  cpSync(`${project}/schemas`, `dist/schemas/${name}`, { recursive: true });
}
cpSync('packages/report/schemas', 'dist/schemas/report', { recursive: true });
for (const [name, { suites }] of Object.entries(games)) {
  const [newest] = suites.slice(-1).map((suite) => proposalSchema(suite));
  writeFileSync(
    `dist/schemas/${name}/proposal.schema.json`,
    `${JSON.stringify(newest, null, 2)}\n`,
  );
}
