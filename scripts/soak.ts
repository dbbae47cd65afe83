// Looks for false alarms: long runs of the reference engines, and of engines with other readings.
// The arguments pick kinds of run: reference, seeds, mixed, readings, variants, features or proposals.
import { parseArgs } from 'node:util';
import { certify, suiteOf } from '@rulewright/cli';
import { sideBySide } from './side-by-side.js';
import { soakJobs } from './soak-jobs.js';
import { proposalJobs } from './soak-proposals.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cases: { type: 'string' },
    seed: { type: 'string', default: '1' },
    /** A regular expression for the editions. */
    only: { type: 'string', default: '' },
    /** A regular expression for the titles of the runs. */
    title: { type: 'string', default: '' },
    /** Takes only every nth run. */
    every: { type: 'string', default: '1' },
  },
});
const seed = Number(values.seed);
const jobs = [...(await soakJobs(seed)), ...proposalJobs(seed)]
  .filter(
    ({ edition, kind, title }) =>
      new RegExp(values.only).test(edition) &&
      new RegExp(values.title).test(title) &&
      (positionals.length === 0 || positionals.includes(kind)),
  )
  .filter((_, index) => index % Number(values.every) === 0);

const verdicts = await sideBySide(jobs, async ({ title, edition, suite, engine, options }) => {
  const { verdict, failures, doubts, notes, cases } = await certify(
    suite ?? suiteOf(edition),
    engine,
    { seed, ...options, ...(values.cases && { cases: Number(values.cases) }) },
  );
  const broken = failures.map(
    ({ id, message, input }) => `${id}: ${message} ${JSON.stringify(input)}`,
  );
  const heading = `${verdict}  ${edition}, ${title}, ${cases} cases`;
  console.log([heading, ...broken, ...doubts, ...notes].join('\n  '));
  return verdict;
});
const certified = verdicts.filter((verdict) => verdict === 'conformant').length;
console.log(`\n${certified} of ${jobs.length} runs certified.`);
process.exitCode = jobs.length > 0 && certified === jobs.length ? 0 : 1;
