// Counts how often a playtest reports a change between two halves of the seeds of one edition.
import { parseArgs } from 'node:util';
import { halves } from './halves.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { trials: { type: 'string', default: '100' }, games: { type: 'string' } },
});
const games = values.games === undefined ? undefined : Number(values.games);
const rows: object[] = [];
for (const edition of positionals.length > 0
  ? positionals
  : ['arena-hero@0.14', 'party@1', 'scifi@1']) {
  let changed = 0;
  for (let seed = 1; seed <= Number(values.trials); seed++) {
    const { changes } = await halves(edition, { seed, games });
    if (changes.length > 0)
      console.log(`${edition}, seed ${seed}: ${changes.map(({ measure }) => measure).join('; ')}`);
    changed += Number(changes.length > 0);
  }
  rows.push({ edition, trials: Number(values.trials), 'with a change': changed });
  if (changed > 0.05 * Number(values.trials)) process.exitCode = 1;
}
console.table(rows);
