// Holds 200 clients on each server, through the built command, and reports latency and memory.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { LoadClient, type Tally } from './load-client.js';
import { arenaHeroLoad, type Load, partyLoad, scifiLoad } from './load-games.js';

const CLIENTS = 200;
const WARM_UP_SECONDS = 5;
const SECONDS = Number(process.argv[2] ?? 30);
const folder = mkdtempSync(join(tmpdir(), 'rulewright-bench-'));

const RUNS: [edition: string, options: string[], load: Load][] = [
  ['arena-hero@0.14', ['--seed', '1', '--tick-ms', '1000'], arenaHeroLoad],
  ['party@1', ['--seed', '1', '--db', join(folder, 'party.db')], partyLoad],
  ['scifi@1', [], scifiLoad],
];

async function residentMiB(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round(Number(stdout) / 1024);
}

function percentiles(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.99]
    .map((share) => sorted[Math.floor(share * sorted.length)]?.toFixed(1))
    .join(' / ');
}

async function measure(edition: string, options: string[], load: Load): Promise<object> {
  const words = [
    'dist/main.js',
    'serve',
    edition,
    '--port',
    '0',
    '--players',
    String(CLIENTS),
    ...options,
  ];
  const server = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const fresh = (): Tally => ({ answers: [], effects: [], refused: 0, messages: 0 });
  const tally = fresh();
  const clients: LoadClient[] = [];
  try {
    const players: string[][] = [];
    let url = '';
    for await (const line of createInterface(server.stdout)) {
      const [kind, ...rest] = line.split(' ');
      if (kind === 'token') players.push(rest);
      else [url = ''] = rest;
      if (url) break;
    }
    if (!url) throw new Error(`The server of ${edition} did not start.`);
    const idle = await residentMiB(server.pid);
    clients.push(...players.map(([id = '', token = '']) => new LoadClient(url, id, token, tally)));
    for (const client of clients) await load(client);
    await setTimeout(WARM_UP_SECONDS * 1000);

    Object.assign(tally, fresh());
    const start = performance.now();
    let peak = 0;
    while (performance.now() - start < SECONDS * 1000) {
      await setTimeout(1000);
      peak = Math.max(peak, await residentMiB(server.pid));
    }
    const perSecond = (count: number): number =>
      Math.round((1000 * count) / (performance.now() - start));
    return {
      edition,
      connected: clients.filter((client) => client.isConnected).length,
      'requests/s': perSecond(tally.answers.length),
      refused: tally.refused,
      'messages/s': perSecond(tally.messages),
      'answer ms': percentiles(tally.answers),
      'on socket ms': percentiles(tally.effects),
      'MiB idle / peak': `${idle} / ${peak}`,
    };
  } finally {
    for (const client of clients) client.stop();
    server.kill();
    await exited;
  }
}

const rows = [];
const [busy = 0] = loadavg();
for (const run of RUNS) rows.push(await measure(...run));
rmSync(folder, { recursive: true });
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${busy.toFixed(1)} before. ${SECONDS} s each; times are median / 99th percentile.`,
);
console.table(rows);
