// Looks for false alarms: long runs of the reference engine, and of engines with other readings.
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
  options: {
    cases: { type: 'string' },
    seed: { type: 'string', default: '1' },
    lots: { type: 'string', default: '10' },
  },
});
const seed = Number(values.seed);
const cases = (usual?: number): number | undefined => (values.cases ? Number(values.cases) : usual);

// Each other reading is in one lot. Those of one point, and of its neighbours, are in different ones.
const others = Object.entries(freedoms).flatMap(([freedom, [, ...readings]]) =>
  readings.map((one) => [freedom, one]),
);
const takes = Array.from(
  { length: Number(values.lots) },
  (_, lot) =>
    Object.fromEntries(
      others.filter((_one, index) => index % Number(values.lots) === lot),
    ) as object,
);

const jobs = (['arena-hero@0.1', 'arena-hero@0.14'] as const).flatMap((edition): Job[] => {
  const bounds: [number, number] = [-20, 43];
  const kinds: Record<string, Omit<Job, 'edition'>[]> = {
    reference: [{ title: 'reference', options: { seed, cases: cases(200_000) } }],
    mixed: [
      {
        title: 'mixed readings',
        contrary: { take: { mix: seed } },
        options: { seed, cases: cases(20_000) },
      },
      {
        title: 'mixed readings, bounded',
        contrary: { take: { mix: seed }, bounds },
        options: { seed, cases: cases(20_000), parameters: { bounds } },
      },
    ],
    readings: takes.map((take, n) => ({
      title: `readings, lot ${n + 1} of ${takes.length}`,
      contrary: { take },
      options: { seed, cases: cases() },
    })),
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
console.log(
  `\n${certified} of ${jobs.length} runs certified. There are ${others.length} other readings.`,
);
process.exitCode = jobs.length > 0 && certified === jobs.length ? 0 : 1;
