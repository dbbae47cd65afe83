// Certifies each faulty engine on several seeds, and counts the runs that catch it, give one
// failure, charge the right clause, and shrink as far as its witness.
import { parseArgs } from 'node:util';
import { faults } from '@rulewright/cli/faults';
import { groupBy } from '@rulewright/spec';
import { type Outcome, tryFault, tryFaultBriefly, withEveryFeature } from './fault-trial.js';
import { sideBySide } from './side-by-side.js';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '10' },
    /** The first of them. */
    seed: { type: 'string', default: '1' },
    /** A regular expression for the ids of the faults. */
    only: { type: 'string', default: '' },
    /** Takes only every nth fault. */
    every: { type: 'string', default: '1' },
    /** Gives each fault only one of the seeds, in turn. */
    spread: { type: 'boolean', default: false },
    /** Tries a short run first, and a default run only if that catches nothing. */
    short: { type: 'boolean', default: false },
    bail: { type: 'boolean', default: false },
    /** Has each engine claim every feature, and not only those that its fault needs. */
    whole: { type: 'boolean', default: false },
  },
});

const chosen = faults
  .filter(({ id }) => new RegExp(values.only).test(id))
  .filter((_, index) => index % Number(values.every) === 0);
const seeds = Array.from({ length: Number(values.seeds) }, (_, n) => Number(values.seed) + n);
const runs = seeds.flatMap((seed, turn) =>
  chosen
    .filter((_, index) => !values.spread || index % seeds.length === turn)
    .map((fault) => ({ fault, seed })),
);

function troubles({ caught, single, charged, minimal }: Outcome): string[] {
  if (!caught) return ['missed'];
  const blame = charged ? (minimal ? [] : ['not minimal']) : ['charged elsewhere'];
  return single ? blame : ['several failures', ...blame];
}

const rows = await sideBySide(runs, async ({ fault, seed }) => {
  const attempt = values.short ? tryFaultBriefly : tryFault;
  const outcome = await attempt(values.whole ? withEveryFeature(fault) : fault, {
    seed,
    bail: values.bail,
  });
  const { report, caught, single, charged, minimal } = outcome;
  const ids = report.failures.map(({ id }) => id).join(' ');
  const trouble = troubles(outcome).join(', ');
  if (trouble) console.log(`${fault.id}, seed ${seed}: ${trouble}. ${ids}`);
  return { edition: fault.edition, caught, single, charged, minimal };
});

const summary = (title: string, some: typeof rows): object => ({
  faults: title,
  runs: some.length,
  caught: some.filter(({ caught }) => caught).length,
  'one failure': some.filter(({ single }) => single).length,
  'right clause': some.filter(({ charged }) => charged).length,
  'and minimal': some.filter(({ minimal }) => minimal).length,
});
const games = groupBy(rows, ({ edition }) => edition.replace(/@.*/, ''));
console.table([...games, ['all', rows] as const].map(([title, some]) => summary(title, some)));
process.exitCode = rows.length > 0 && rows.every(({ caught }) => caught) ? 0 : 1;
