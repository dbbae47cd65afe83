// Looks for false alarms: long runs of the reference engine, and a run for each other reading.
import { parseArgs } from 'node:util';
import { certify, type CertifyOptions, type Editions, suiteOf } from '@rulewright/cli';
import {
  type ContrarianOptions,
  createContrarian,
  freedoms,
} from '@rulewright/conformance-arena-hero/contrarian';
import { createEngine } from '@rulewright/engine-arena-hero';
import type { ArenaParameters } from '@rulewright/spec-arena-hero';
import { sideBySide } from './side-by-side.js';

interface Job {
  title: string;
  edition: keyof Editions;
  /** Without it, the reference engine. */
  contrary?: ContrarianOptions;
  options: CertifyOptions;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cases: { type: 'string' }, seed: { type: 'string', default: '1' } },
});
const seed = Number(values.seed);
const cases = (usual?: number): number | undefined => (values.cases ? Number(values.cases) : usual);

const jobs = (['arena-hero@0.1', 'arena-hero@0.14'] as const).flatMap((edition): Job[] => {
  const bounds: [number, number] = [-20, 43];
  const kinds: Record<string, Omit<Job, 'edition'>[]> = {
    reference: [{ title: 'reference', options: { seed, cases: cases(200_000) } }],
    mixed: [
      {
        title: 'mixed readings',
        contrary: { take: { mix: seed } },
        options: { seed, cases: cases(50_000) },
      },
      {
        title: 'mixed readings, bounded',
        contrary: { take: { mix: seed }, bounds },
        options: { seed, cases: cases(50_000), parameters: { bounds } },
      },
    ],
    readings: Object.entries(freedoms).flatMap(([freedom, readings]) =>
      readings.slice(1).map((reading: string) => ({
        title: `${freedom}: ${reading}`,
        contrary: { take: { [freedom]: reading } },
        options: { seed, cases: cases() },
      })),
    ),
  };
  const wanted = positionals.length > 0 ? positionals : Object.keys(kinds);
  return wanted.flatMap((kind) => kinds[kind] ?? []).map((job) => ({ ...job, edition }));
});

const verdicts = await sideBySide(jobs, async ({ title, edition, contrary, options }) => {
  const parameters = suiteOf(edition).edition.parameters as ArenaParameters;
  const engine = contrary ? createContrarian(parameters, contrary) : createEngine(parameters);
  const {
    verdict,
    failures,
    doubts,
    notes,
    cases: played,
  } = await certify(edition, engine, options);
  const remarks = [...failures.map(({ message }) => message), ...doubts, ...notes];
  console.log([`${verdict}  ${edition}, ${title}, ${played} cases`, ...remarks].join('\n  '));
  return verdict;
});
const certified = verdicts.filter((verdict) => verdict === 'conformant').length;
console.log(`\n${certified} of ${jobs.length} runs certified.`);
process.exitCode = jobs.length > 0 && certified === jobs.length ? 0 : 1;
