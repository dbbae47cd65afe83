// Certifies each faulty engine on several seeds, and counts how many are caught, charged to the
// right clause, and shrunk as far as their witnesses.
import { parseArgs } from 'node:util';
import { type BundledFault, faults } from '@rulewright/cli/faults';
import { groupBy } from '@rulewright/spec';
import { tryFault } from './fault-trial.js';
import { sideBySide } from './side-by-side.js';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '10' },
    /** A regular expression for the ids of the faults. */
    only: { type: 'string', default: '' },
    /** Only evenly spaced faults: at least 30 of each group. */
    sample: { type: 'boolean', default: false },
    cases: { type: 'string' },
    bail: { type: 'boolean', default: false },
  },
});
const SAMPLE = 30;
/** In every sample: mistakes that public simulators have made, and the two subtlest leaks. */
const SEEN =
  /^(second-friend-refused|cycle-leaves-enemies-together|shot-retargets|shield-clamped-after-damage|start-move-unchecked|core-enters-pile|attacker-events-sent-to-victim|false-corner|scifi-slow-leak|scifi-reported-costs-only)$/;

function groupOf({ edition, features }: BundledFault): string {
  if (!edition.startsWith('arena-hero@')) return edition;
  const plain = features.every((one) => one === 'combat' || one === 'events');
  return edition.endsWith('@0.1') && plain ? 'arena-hero, 0.1 combat' : 'arena-hero, the rest';
}

const sample = [...groupBy(faults, groupOf).values()].flatMap((group) => {
  const stride = Math.floor(group.length / SAMPLE) || 1;
  return group.filter((_, index) => index % stride === 0);
});
const chosen = faults.filter(
  (one) =>
    new RegExp(values.only).test(one.id) &&
    (!values.sample || sample.includes(one) || SEEN.test(one.id)),
);
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => index + 1);

const rows = await sideBySide(chosen, async (fault) => {
  const row = {
    group: groupOf(fault),
    caught: true,
    charged: true,
    minimal: true,
    alone: true,
    cases: 0,
  };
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

const summary = (title: string, some: typeof rows): object => ({
  faults: title,
  tried: some.length,
  caught: some.filter(({ caught }) => caught).length,
  'right clause': some.filter(({ charged }) => charged).length,
  'and minimal': some.filter(({ minimal }) => minimal).length,
  'no other id': some.filter(({ alone }) => alone).length,
  ...(values.bail && { 'most cases needed': Math.max(...some.map(({ cases }) => cases)) }),
});
console.log(`\nOn each of ${seeds.length} seeds:`);
console.table(
  [...groupBy(rows, ({ group }) => group)].map(([title, some]) => summary(title, some)),
);
process.exitCode = rows.every(({ caught }) => caught) ? 0 : 1;
