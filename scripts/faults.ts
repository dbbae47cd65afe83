// Certifies each faulty engine on several seeds, and counts how many are caught, charged to the
// right clause, and shrunk as far as their witnesses.
import { parseArgs } from 'node:util';
import { faults } from '@rulewright/conformance-arena-hero/faults';
import { tryFault } from './fault-trial.js';
import { sideBySide } from './side-by-side.js';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '10' },
    /** A regular expression for the ids of the faults. */
    only: { type: 'string', default: '' },
    cases: { type: 'string' },
    bail: { type: 'boolean', default: false },
  },
});
const chosen = faults.filter(({ id }) => new RegExp(values.only).test(id));
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => index + 1);

const rows = await sideBySide(chosen, async (fault) => {
  const row = { caught: true, charged: true, minimal: true, alone: true, cases: 0 };
  for (const seed of seeds) {
    const cases = values.cases === undefined ? undefined : Number(values.cases);
    const { caught, charged, minimal, others, report } = await tryFault(fault, {
      seed,
      cases,
      bail: values.bail,
    });
    row.caught &&= caught;
    row.charged &&= charged;
    row.minimal &&= minimal;
    row.alone &&= others.length === 0;
    row.cases = Math.max(row.cases, report.cases);
    const trouble = !caught
      ? 'missed'
      : !charged
        ? 'charged elsewhere'
        : !minimal
          ? 'not minimal'
          : others[0] && 'also';
    if (trouble) console.log(`${fault.id}, seed ${seed}: ${trouble} ${others.join(' ')}`);
  }
  return row;
});

const count = (test: 'caught' | 'charged' | 'minimal' | 'alone'): number =>
  rows.filter((row) => row[test]).length;
console.log(`
Of ${rows.length} faults, on each of ${seeds.length} seeds:
${count('caught')} caught
${count('charged')} charged to a clause that the fault's author expects
${count('minimal')} of those shrunk to no more objects than the witness
${count('alone')} with no failure under any other id`);
if (values.bail)
  console.log(`The most cases that any needed: ${Math.max(...rows.map(({ cases }) => cases))}`);
process.exitCode = count('caught') === rows.length ? 0 : 1;
