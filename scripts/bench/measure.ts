import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

// With these set, Node takes up to three times as long to start, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

export const MAIN = resolve('dist/main.js');

/** A folder that is gone when the script ends. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'rulewright-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** One line of the results. */
export interface Row {
  what: string;
  measured: string;
  against?: string;
  ratio?: number;
  /** The ratio that is aimed at. */
  aim?: { most: number } | { least: number };
}

/** One run of something, which gives its cost. */
export type Trial = () => number | Promise<number>;

/** The median of each trial. They take turns, so that a busy moment of the machine falls on all. */
export async function medians<const T extends readonly Trial[]>(
  trials: T,
  rounds: number,
  warmUps = 0,
): Promise<{ [N in keyof T]: number }> {
  const costs = trials.map((): number[] => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [n, trial] of trials.entries()) {
      const cost = await trial();
      if (round >= 0) costs[n]?.push(cost);
    }
  }
  const middles = costs.map((some) => some.sort((a, b) => a - b)[Math.floor(rounds / 2)]);
  return middles as { [N in keyof T]: number };
}

/** The mean of some runs in a row, which so pay for their share of garbage collection. */
export function batch(runs: number, trial: () => number): () => number {
  return () => Array.from({ length: runs }, trial).reduce((a, b) => a + b) / runs;
}

/** The milliseconds that some work takes. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * Runs a program to its end, and gives its milliseconds.
 * @param input - the descriptor of a file for its standard input
 */
export function timedRun([program = '', ...args]: string[], input?: number): number {
  return timed(() => {
    const { status } = spawnSync(program, args, { stdio: [input ?? 'ignore', 'ignore', 'ignore'] });
    if (status !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${status}.`);
  });
}

/** Runs some programs at once, and gives the milliseconds that this takes, and those of the processors. */
export function processorTime(...commands: string[][]): { duration: number; used: number } {
  const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  const starts = commands.map(
    (words, n) => `${words.map(quoted).join(' ')} >/dev/null 2>&1 & job${n}=$!`,
  );
  const script = [...starts, ...commands.map((_, n) => `wait $job${n}`), 'times'].join('\n');
  let printed = '';
  const duration = timed(
    () => (printed = execFileSync('sh', ['-ec', script], { encoding: 'utf8' })),
  );
  const seconds = [...printed.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, rest]) => 60 * Number(minutes) + Number(rest),
  );
  return { duration, used: 1000 * seconds.reduce((sum, one) => sum + one, 0) };
}

/** The built command `certify`, with these words. */
export function certifying(words: string, engine: string[]): string[] {
  return [
    process.execPath,
    MAIN,
    'certify',
    ...words.split(' '),
    '--out',
    SCRATCH,
    '--',
    ...engine,
  ];
}

/** Milliseconds, in a fitting unit. */
export function time(milliseconds: number): string {
  const [unit, factor] =
    milliseconds >= 1000 ? ['s', 1e-3] : milliseconds >= 1 ? ['ms', 1] : ['µs', 1e3];
  return `${Number((milliseconds * factor).toPrecision(3))} ${unit}`;
}

/** A row that sets one time against another. */
export function compared(what: string, ours: number, base: number, most?: number): Row {
  const aim = most === undefined ? undefined : { most };
  return { what, measured: time(ours), against: time(base), ratio: ours / base, aim };
}
