// Measures each ratio side by side, as medians. Name some benchmarks to run only those.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { arenaScale, arenaTick } from './arena-hero.js';
import { bugs } from './bugs.js';
import { defaultRuns } from './default-runs.js';
import type { Row } from './measure.js';
import { otherBuild } from './other-build.js';
import { party } from './party.js';
import { pipelining } from './pipelining.js';
import { playtest } from './playtest.js';
import { python } from './python.js';
import { scifi } from './scifi.js';
import { startUp } from './start-up.js';
import { workers } from './workers.js';

const BENCHMARKS = new Map<string, () => Promise<Row[]>>([
  ['python', python],
  ['stdio', pipelining],
  ['start-up', startUp],
  ['tick', arenaTick],
  ['scale', arenaScale],
  ['party', party],
  ['scifi', scifi],
  ['default-runs', defaultRuns],
  ['workers', workers],
  ['bugs', bugs],
  ['playtest', playtest],
  ['other-build', otherBuild],
]);

/** Each has a process of its own, so that none inherits another's heap or compiled code. */
async function apart(name: string): Promise<Row[]> {
  const child = fork(process.argv[1] ?? '', [name]);
  let rows: Row[] | undefined;
  child.on('message', (sent: Row[]) => (rows = sent));
  await once(child, 'close');
  if (rows) return rows;
  throw new Error(`The benchmark "${name}" failed.`);
}

function shown({ ratio, aim, ...row }: Row): object {
  if (ratio === undefined) return row;
  const rated = { ...row, ratio: Number(ratio.toFixed(2)) };
  if (!aim) return rated;
  return 'most' in aim
    ? { ...rated, aim: `≤ ${aim.most}`, reached: ratio <= aim.most }
    : { ...rated, aim: `≥ ${aim.least}`, reached: ratio >= aim.least };
}

const known = [...BENCHMARKS.keys()];
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from ${known.join(', ')}.`);
  process.exitCode = 2;
} else if (process.send) {
  process.send((await BENCHMARKS.get(names[0] ?? '')?.()) ?? []);
} else {
  const rows: Row[] = [];
  for (const name of names) rows.push(...(await apart(name)));
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.table(rows.map(shown));
}
