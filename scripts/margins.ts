// Counts the generated cases that it takes to catch each faulty engine, on each of 20 seeds. It fails
// if the default run for a fault's features is less than 5 times as long as its worst seed needs.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { suiteOf } from '@rulewright/cli';
import { type BundledFault, faults } from '@rulewright/cli/faults';
import { CasePlayer } from '@rulewright/runner';
import { copyOf, groupBy } from '@rulewright/spec';
import { sideBySide } from './side-by-side.js';

const MARGIN = 5;

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '20' },
    /** A regular expression for the ids of the faults. */
    only: { type: 'string', default: '' },
    /** A file for each fault's figures, as JSON. */
    out: { type: 'string' },
  },
});

/** The cases up to and including the first that catches it, and those of a default run. */
async function casesToCatch(fault: BundledFault, seed: number): Promise<[number, number]> {
  const suite = suiteOf(fault.edition);
  const rehearsal = new CasePlayer(suite, { seed, features: fault.features });
  const run = fault.engine(suite.edition.parameters);
  const engine: Parameters<CasePlayer['play']>[1] = (input) => {
    try {
      return { kind: 'result', result: copyOf(run(copyOf(input))) };
    } catch (error) {
      return { kind: 'error', message: String(error) };
    }
  };
  let played = 0;
  while (played < rehearsal.generated) {
    if ((await rehearsal.play(played++, engine)).broken) break;
  }
  return [played, rehearsal.generated];
}

const chosen = faults.filter(({ id }) => new RegExp(values.only).test(id));
const rows = await sideBySide(chosen, async (fault) => {
  const needed: number[] = [];
  let usual = 0;
  for (let seed = 1; seed <= Number(values.seeds); seed++) {
    const [cases, all] = await casesToCatch(fault, seed);
    needed.push(cases);
    usual = all;
  }
  const worst = Math.max(...needed);
  if (usual < MARGIN * worst) console.log(`${fault.id} needs up to ${worst} of ${usual} cases.`);
  return { id: fault.id, edition: fault.edition, usual, worst, needed };
});

if (values.out) writeFileSync(values.out, `${JSON.stringify(rows)}\n`);
const summary = [...groupBy(rows, ({ edition }) => edition)].map(([edition, some]) => {
  const all = some.flatMap(({ needed }) => needed).sort((a, b) => a - b);
  const tightest = some.reduce((a, b) => (b.usual / b.worst < a.usual / a.worst ? b : a));
  return {
    edition,
    faults: some.length,
    median: all[Math.floor(all.length / 2)],
    worst: all.at(-1),
    'least margin': Number((tightest.usual / tightest.worst).toFixed(1)),
    'for the fault': `${tightest.id}, ${tightest.worst} of ${tightest.usual}`,
  };
});
console.table(summary);
process.exitCode = rows.every(({ usual, worst }) => usual >= MARGIN * worst) ? 0 : 1;
