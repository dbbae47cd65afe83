// Runs Stryker on the reference engines, or on those named, with certification as the only test.
// It fails if a survivor is not explained in survivors/, or an entry there no longer survives.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Mutant } from '@stryker-mutator/api/core';
import { Stryker } from '@stryker-mutator/core';
import { build } from 'esbuild';
import { parse, stringify } from 'yaml';
import { bundle } from '../bundle.js';
import { type Assignment, ENGINES, entryOf } from './engines.js';
import { digest, type Fate, keyOf, Ledger, UNEXERCISED } from './ledger.js';
import { explained, KINDS, labelled, listOf } from './survivors.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    cases: { type: 'string' },
    /** A regular expression for the paths of the files to mutate. */
    only: { type: 'string', default: '' },
    survivors: { type: 'boolean', default: false },
    unexplained: { type: 'boolean', default: false },
    whole: { type: 'boolean', default: false },
    jobs: { type: 'string', default: String(availableParallelism()) },
    out: { type: 'string', default: 'mutation-report' },
  },
});
const folder = resolve(values.out);
const plugin = await bundle('mutation/test-runner.ts');

/** The files that an engine is made of. What only a server or a host game calls is not among them. */
async function sourcesOf(engine: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entryOf(engine)],
    bundle: true,
    write: false,
    metafile: true,
    packages: 'external',
  });
  return Object.keys(metafile.inputs).sort();
}

function assign(engine: string, sources: string[]): Assignment {
  const cases = values.cases === undefined ? undefined : Number(values.cases);
  const options = { seed: Number(values.seed), cases, whole: values.whole };
  const texts = [plugin, ...sources].map((path) => readFileSync(path, 'utf8'));
  const stamp = digest(JSON.stringify([texts, options, values.only]));
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    if (name.startsWith(`${engine}@`) && !name.includes(stamp)) rmSync(join(folder, name));
  }
  const again = values.unexplained ? unsettled(engine) : undefined;
  return { engine, ...options, survivorsOnly: values.survivors, again, stamp, folder };
}

/** The last run's unexplained survivors, and the mutants that it killed only for want of more cases. */
function unsettled(engine: string): string[] {
  const path = join(folder, `${engine}.yaml`);
  if (!existsSync(path)) throw new Error(`--unexplained needs an earlier run, in ${folder}.`);
  const last = parse(readFileSync(path, 'utf8')) as (Fate & Record<'label' | 'key', string>)[];
  const kinds = explained(engine);
  return last
    .filter(({ label, killedBy }) => killedBy?.startsWith(UNEXERCISED) ?? !kinds.has(label))
    .map(({ key }) => key);
}

async function mutate(engine: string): Promise<object> {
  const sources = await sourcesOf(engine);
  const assignment = assign(engine, sources);
  const results = await new Stryker({
    mutate: sources.filter((path) => new RegExp(values.only).test(path)),
    ignorePatterns: ['**', ...sources.map((path) => `!${path}`)],
    plugins: [plugin],
    testRunner: 'certification',
    certification: assignment,
    coverageAnalysis: 'off',
    concurrency: Number(values.jobs),
    timeoutMS: 300_000,
    dryRunTimeoutMinutes: 30,
    tempDirName: join(folder, `${engine}.sandbox`),
    cleanTempDir: 'always',
    allowConsoleColors: Boolean(process.stdout.isTTY),
    reporters: ['progress-append-only', 'html'],
    htmlReporter: { fileName: join(folder, `${engine}.html`) },
  }).runMutationTest();

  const ledger = new Ledger(assignment);
  // Stryker reports places from 1, and gives them to a test runner from 0.
  const back = ({ line, column }: Mutant['location']['start']): Mutant['location']['start'] => ({
    line: line - 1,
    column: column - 1,
  });
  const mutants = results.map(({ location: { start, end }, ...rest }) => ({
    ...rest,
    location: { start: back(start), end: back(end) },
  }));
  const all = [...labelled(engine, mutants)].map(([label, mutant]) => {
    const { killedBy, edition, killedAt, reached, changed, change } = ledger.get(mutant) ?? {};
    const { status, location } = mutant;
    const fate = { killedBy, edition, killedAt, reached, changed, change };
    return { label, line: location.start.line + 1, status, ...fate, key: keyOf(mutant) };
  });
  writeFileSync(join(folder, `${engine}.yaml`), stringify(all, { lineWidth: 0 }));

  const kinds = explained(engine);
  const survivors = all.filter(({ status }) => status !== 'Killed' && status !== 'Timeout');
  const unexplained = survivors.filter(({ label }) => !kinds.has(label));
  const gone = [...kinds.keys()].filter(
    (label) => !values.only && !survivors.some((one) => one.label === label),
  );
  for (const { label, reached, changed } of unexplained) {
    console.log(`Survived, in ${reached} cases of which it changed ${changed}: ${label}`);
  }
  for (const label of gone)
    console.log(`No longer survives, and can leave ${listOf(engine)}: ${label}`);
  if (unexplained.length + gone.length > 0) process.exitCode = 1;

  const killed = all.length - survivors.length;
  const percent = (whole: number): string =>
    `${(Math.floor((1000 * killed) / whole) / 10).toFixed(1)}%`;
  const counts = KINDS.map((kind) => [
    kind,
    survivors.filter(({ label }) => kinds.get(label) === kind).length,
  ]);
  return {
    engine,
    mutants: all.length,
    killed,
    raw: percent(all.length),
    ...Object.fromEntries(counts),
    unexplained: unexplained.length,
    adjusted: percent(killed + unexplained.length),
  };
}

const unknown = positionals.find((name) => !Object.hasOwn(ENGINES, name));
if (unknown !== undefined) {
  console.error(`There is no engine "${unknown}". Choose from ${Object.keys(ENGINES).join(', ')}.`);
  process.exit(2);
}
const rows: object[] = [];
for (const engine of positionals[0] ? positionals : Object.keys(ENGINES)) {
  rows.push(await mutate(engine));
}
console.table(rows);
