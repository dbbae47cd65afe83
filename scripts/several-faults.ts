// Certifies engines that each have five unrelated faults, and then each without one of them.
import { parseArgs } from 'node:util';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { type BundledFault, faults } from '@rulewright/cli/faults';
import { same } from '@rulewright/spec';
import { engineWith, unrelatedFaults } from './fault-mixes.js';
import { certifyWithoutExamples } from './fault-trial.js';
import { sideBySide } from './side-by-side.js';

const FAULTS = 5;

const { values } = parseArgs({
  options: {
    engines: { type: 'string', default: '20' },
    /** The number of the first engine, by which its edition and its faults are drawn. */
    first: { type: 'string', default: '1' },
    /** Draws only faults whose authors expect them to break a single rule. */
    narrow: { type: 'boolean', default: false },
  },
});
const numbers = Array.from({ length: Number(values.engines) }, (_, n) => Number(values.first) + n);

const among = faults.filter(({ breaks }) => !values.narrow || breaks.length === 1);

const rows = await sideBySide(numbers, async (number) => {
  const edition = firstAndLast[number % firstAndLast.length]?.edition.id ?? '';
  const mix = unrelatedFaults(edition, FAULTS, number, among);
  const failuresOf = async (some: BundledFault[]): Promise<string[]> => {
    const { failures } = await certifyWithoutExamples(edition, engineWith(some, mix), {});
    return failures.map(({ id }) => id).sort();
  };
  const mended = mix[number % FAULTS] as BundledFault;
  const before = await failuresOf(mix);
  const after = await failuresOf(mix.filter((one) => one !== mended));
  const row = {
    five: before.length === FAULTS,
    removed: before.some(
      (id, n) => mended.breaks.includes(id) && same(before.toSpliced(n, 1), after),
    ),
  };
  if (!row.five || !row.removed) {
    const told = mix.map(({ id, breaks }) => `${id} (${breaks.join(', ')})`).join('; ');
    const lines = [told, `gives ${before.join(' ')}`, `without ${mended.id}: ${after.join(' ')}`];
    console.log(`Engine ${number}, ${edition}\n  ${lines.join('\n  ')}`);
  }
  return row;
});

console.table([
  {
    engines: rows.length,
    'five failures': rows.filter(({ five }) => five).length,
    'a fix removes just its own': rows.filter(({ removed }) => removed).length,
  },
]);
