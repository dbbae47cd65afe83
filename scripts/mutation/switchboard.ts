import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

/** A request that takes so many milliseconds, hundreds of times the usual, counts as a hang. */
const HANG = 1000;

type Run = (input: unknown) => unknown;

/** Makes the engine under some parameters. */
export type Maker = (parameters: unknown) => Run;

/** An engine as Stryker has instrumented it, with each of its mutants behind a switch. */
export class Switchboard {
  /** A mark for each mutant whose place has been run since this was last cleared. */
  readonly reached: Uint8Array;

  private constructor(
    private readonly code: string,
    private readonly entry: string,
    mutants: number,
  ) {
    this.reached = new Uint8Array(mutants);
  }

  /** Stryker's own switches are calls that make an engine many times slower, so they become constants. */
  static async of(entry: string): Promise<Switchboard> {
    let mutants = 0;
    const rewire = (source: string): string =>
      source
        .replace(/stryMutAct_9fa48\("(\d+)"\)/g, '($active === $1 && $hit())')
        .replace(/stryCov_9fa48\(("[\d", ]+")\)/g, (_, list: string) => {
          const ids = JSON.parse(`[${list}]`) as string[];
          mutants = Math.max(mutants, ...ids.map((id) => Number(id) + 1));
          return `($active < 0 && (${ids.map((id) => `$reached[${id}] = 1`).join()}))`;
        });
    const { outputFiles } = await build({
      entryPoints: [resolve(entry)],
      bundle: true,
      write: false,
      format: 'cjs',
      packages: 'external',
      banner: { js: '"use strict";' },
      tsconfigRaw: {},
      logLevel: 'error',
      plugins: [
        {
          name: 'rewire',
          setup: ({ onLoad }) =>
            onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
              contents: rewire(await readFile(path, 'utf8')),
              loader: 'ts',
            })),
        },
      ],
    });
    if (mutants === 0) throw new Error("Stryker's switches were not found in the engine.");
    // Stryker would wait minutes for an endless loop, and then start a new worker.
    const guarded = (outputFiles[0]?.text ?? '')
      .replaceAll('for (; ; )', 'while (true)')
      .replace(/\bwhile \(|\bfor \(let [^;\n]*; /g, '$&$hit(), ');
    return new Switchboard(guarded, resolve(entry), mutants);
  }

  /**
   * Loads the engine afresh, so that a mutant of a constant takes effect too.
   * @param active - the mutant's id, or none for the engine as it is
   */
  load(active = -1): Maker {
    let [hits, deadline] = [0, performance.now() + HANG];
    const hit = (): boolean => {
      if (++hits % 4096 === 0 && performance.now() > deadline) throw new Error('It hangs.');
      return true;
    };
    const module = { exports: {} as { createEngine: Maker } };
    const code = this.code.replace(/\$active (===|<) (\w+)/g, (_, test: string, id: string) =>
      String(test === '<' ? active < 0 : active === Number(id)),
    );
    const scope = { module, require: createRequire(this.entry), $hit: hit, $reached: this.reached };
    (compileFunction(code, Object.keys(scope)) as (...values: unknown[]) => void)(
      ...Object.values(scope),
    );
    return (parameters) => {
      const run = module.exports.createEngine(parameters);
      return (input) => {
        deadline = performance.now() + HANG;
        return run(input);
      };
    };
  }
}
