import { gameOf, suiteOf } from '@rulewright/cli/catalogue';
import { certify } from '@rulewright/cli';
import { Trial } from '../packages/runner/src/mistakes/trial.js';
import { Watch } from '../packages/runner/src/mistakes/watch.js';
import { Rehearsal } from '../packages/runner/src/mistakes/rehearsal.js';
const cpu = () => performance.now();
const by = new Map();
const tot = { rulesOut: [0, 0], violationsOf: [0, 0], rehearse: [0, 0] };
let phase = 'w';
const add = (k, o, t) => {
  const d = cpu() - t;
  tot[k][0]++;
  tot[k][1] += d | 0;
  if (o) {
    const e = by.get(o.label) ?? { n: 0, ms: 0, search: 0 };
    e.n++;
    e.ms += d;
    if (phase == 's') e.search++;
    by.set(o.label, e);
  }
};
const a = Trial.prototype.rulesOut,
  b = Trial.prototype.violationsOf,
  c = Rehearsal.prototype.play,
  w = Watch.prototype.tries;
Trial.prototype.rulesOut = function (...x) {
  const t = cpu();
  const r = a.apply(this, x);
  add('rulesOut', this, t);
  return r;
};
Trial.prototype.violationsOf = async function (...x) {
  const t = cpu();
  const r = await b.apply(this, x);
  add('violationsOf', this, t);
  return r;
};
Rehearsal.prototype.play = async function (...x) {
  const t = cpu();
  const r = await c.apply(this, x);
  add('rehearse', 0, t);
  return r;
};
Watch.prototype.tries = async function (...x) {
  console.log('cases', cpu() | 0, JSON.stringify(tot));
  const r = await w.apply(this, x);
  console.log('tries', cpu() | 0, JSON.stringify(tot));
  phase = 's';
  return r;
};
const id = process.argv[2];
const r = await certify(id, gameOf(id).createEngine(suiteOf(id).edition.parameters), {
  seed: +(process.argv[3] ?? 1),
});
console.log(
  r.verdict,
  r.cases,
  r.doubts,
  'all',
  cpu() | 0,
  JSON.stringify(tot),
  process.memoryUsage().rss >> 20,
);
console.log(
  [...by]
    .sort((x, y) => y[1].ms - x[1].ms)
    .slice(0, 14)
    .concat([...by].filter((x) => x[1].search))
    .map(([k, v]) => `${k} n=${v.n} search=${v.search} ${v.ms.toFixed(0)}ms`)
    .join('\n'),
);
