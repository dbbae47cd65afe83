// Makes dist/, the one published package, from the declarations that "tsc -b" has written.
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { suites } from '@rulewright/cli/catalogue';
import { proposalSchema } from '@rulewright/runner';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { extract, SURFACES } from './surface.js';

rmSync('dist', { recursive: true, force: true });

/** It is needed before the first case, and its 60 files take several times as long to load as one. */
const BUNDLED = 'ajv';

const { metafile } = await build({
  entryPoints: {
    main: 'packages/cli/src/main.ts',
    index: 'packages/cli/src/index.ts',
    'resolve-hook': 'packages/cli/src/rulesets/resolve-hook.ts',
    vitest: 'packages/cli/src/entries/vitest.ts',
    spec: 'packages/spec/src/index.ts',
    kit: 'packages/kit/src/index.ts',
    probes: 'packages/probes/src/index.ts',
    'arena-hero': 'packages/cli/src/entries/arena-hero.ts',
    'arena-hero-engine': 'packages/cli/src/entries/arena-hero-engine.ts',
    party: 'packages/cli/src/entries/party.ts',
    'party-engine': 'packages/cli/src/entries/party-engine.ts',
    scifi: 'packages/cli/src/entries/scifi.ts',
    'scifi-engine': 'packages/cli/src/entries/scifi-engine.ts',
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

const SCHEMAS = {
  protocol: 'packages/protocol',
  report: 'packages/runner',
  'arena-hero': 'specs/arena-hero',
  party: 'specs/party',
  scifi: 'specs/scifi',
};
for (const [name, project] of Object.entries(SCHEMAS)) {
  cpSync(`${project}/schemas`, `dist/schemas/${name}`, { recursive: true });
}
cpSync('packages/report/schemas', 'dist/schemas/report', { recursive: true });
for (const suite of suites) {
  const file = `dist/schemas/${suite.edition.id.split('@')[0]}/proposal.schema.json`;
  writeFileSync(file, `${JSON.stringify(proposalSchema(suite), null, 2)}\n`);
}

for (const name of process.argv.includes('--no-types') ? [] : Object.keys(SURFACES)) {
  if (!extract(name, 'rollup')) throw new Error(`The types of ${name} could not be rolled up.`);
  const file = `dist/types/${name}.d.ts`;
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/(['"])@rulewright\/([\w-]+)[\w/]*\1/g, "'./$2.js'"),
  );
}
