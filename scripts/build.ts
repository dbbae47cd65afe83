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
import { basename } from 'node:path';
import { games } from '@rulewright/cli/catalogue';
import { proposalSchema } from '@rulewright/runner';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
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
const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /.*node_modules\/[^/]+/.exec(path) ?? [],
);
const licences = [...new Set(folders)].map(
  (folder) => `${basename(folder)}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`,
);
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
