import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { PAGES } from './folders.js';
import { rulewright } from './run.js';

/** One engine of this repository, tried on one edition. */
export interface EngineRun {
  edition: string;
  engine: string[];
  correct: boolean;
  /** Within the site. */
  folder: string;
}

/** The faulty engine that is shown for each edition. */
const FAULTS = {
  'arena-hero@0.1': 'hp-before-shield',
  'arena-hero@0.14': 'core-enters-pile',
  'party@1': 'party-move-checked-against-budget',
  'scifi@1': 'scifi-shield-stops-everything',
};
const CONTRARIAN = ['node', '--import', 'tsx', 'scripts/docs/contrarian.ts'];
const PYTHON = ['python3', 'examples/python/engine.py'];

/** A change in any of these makes the kept runs stale. */
const INPUTS = ['dist', 'examples/python', 'scripts/docs', 'conformance'];
const DRAFT_CASES = ['--cases', '20'];

const ALL_RUNS: EngineRun[] = firstAndLast.flatMap(({ edition: { id: edition } }) => {
  const fault = Reflect.get(FAULTS, edition) as string | undefined;
  const engines = {
    reference: ['rulewright', 'adapter'],
    contrarian: CONTRARIAN,
    ...(edition === 'arena-hero@0.1' && { python: PYTHON }),
    ...(fault && { faulty: ['rulewright', 'adapter', '--fault', fault] }),
  };
  return Object.entries(engines).map(([name, engine]) => ({
    edition,
    engine,
    correct: name !== 'faulty',
    folder: `reports/${edition}/${name}`,
  }));
});

/** A draft leaves out the contrarians, whose readings its few cases would not show. */
export const engineRuns = (draft: boolean): EngineRun[] =>
  ALL_RUNS.filter(({ engine }) => !draft || engine !== CONTRARIAN);

/** Certifies the engines, or takes the results of the same code from a cache. */
export async function makeRuns(draft: boolean): Promise<void> {
  const reports = join(PAGES, 'public/reports');
  const cache = join('node_modules/.cache/site', draft ? 'draft' : 'full');
  const [kept, stamp, digest] = [join(cache, 'reports'), join(cache, 'digest'), digestOf(INPUTS)];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest)
    return cpSync(kept, reports, { recursive: true });

  console.log(`Running the engines${draft ? '' : ', which takes a few minutes'}.`);
  const out = (folder: string): string[] => ['--out', `${PAGES}/public/${folder}`];
  const size = draft ? DRAFT_CASES : [];
  await Promise.all(
    engineRuns(draft).map(({ edition, engine, correct, folder }) =>
      rulewright(
        [
          'certify',
          edition,
          ...(correct || !draft ? size : ['--bail']),
          // Starting a second engine would cost more than the few cases of a draft do.
          ...(draft ? ['--jobs', '1'] : []),
          ...out(folder),
          '--',
          ...engine,
        ],
        correct ? [0, ...(draft ? [3] : [])] : [1],
      ),
    ),
  );
  rmSync(cache, { recursive: true, force: true });
  cpSync(reports, kept, { recursive: true });
  writeFileSync(stamp, digest);
}

function digestOf(folders: readonly string[]): string {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const file of files.filter((name) => /(?<!\.d|\.test)\.(js|ts|py)$/.test(name)).sort())
    hash.update(readFileSync(file));
  return hash.digest('hex');
}
