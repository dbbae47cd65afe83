import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { certify, subprocess } from '@rulewright/cli';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { referee } from '@rulewright/judge';
import { examine, featuresOf } from '@rulewright/runner';
import { applicable, type Suite } from '@rulewright/spec';
import { MAIN, medians, type Row } from './measure.js';
import fc from 'fast-check';

const ROUNDS = 3;
const ADAPTER = [MAIN, 'adapter'];
const CASES: Record<string, number> = { 'party@1': 2000, 'scifi@1': 3000 };

/** A suite whose every case is one request, as a plain property's is. */
function singles(suite: Suite): Suite {
  return {
    ...suite,
    edition: { ...suite.edition, examples: [] },
    generators: suite.generators.map((one) => ({ ...one, next: undefined })),
    laws: [],
    determinism: { ...suite.determinism, weight: 0 },
  };
}

/** The milliseconds from the handshake to the last case of the runner. */
async function pipelined(suite: Suite, cases: number): Promise<number> {
  const engine = subprocess([process.execPath, ...ADAPTER]);
  let start: number | undefined;
  let end = NaN;
  const { failures, cases: played } = await certify(
    suite,
    {
      start() {
        const connection = engine.start();
        return {
          request: (...args) =>
            connection.request(...args).finally(() => (start ??= performance.now())),
          close: () => connection.close(),
        };
      },
    },
    { cases, onProgress: () => void (end = performance.now()) },
  );
  if (failures.length > 0 || played < cases) throw new Error('The reference engine failed.');
  return end - (start ?? NaN);
}

/** The same for the property that an engine's author would write. */
async function plain({ edition, generators }: Suite, cases: number): Promise<number> {
  const judge = referee(edition, featuresOf(edition), {});
  const child = spawn(process.execPath, ADAPTER);
  const lines = createInterface(child.stdout);
  const ask = async (method: string, params: object): Promise<unknown> => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`);
    const [line] = (await once(lines, 'line')) as [string];
    return (JSON.parse(line) as { result: unknown }).result;
  };
  await ask('describe', { protocol: 1 });
  const start = performance.now();
  const inputs = fc.oneof(
    ...applicable(generators, judge).map(({ weight, inputs }) => ({
      weight,
      arbitrary: inputs(judge),
    })),
  );
  const property = fc.asyncProperty(inputs, async (input) => {
    const result = await ask('run', { ruleset: edition.id, input });
    return examine(judge, input, { kind: 'result', result }).violations.length === 0;
  });
  await fc.assert(property, { seed: 1, numRuns: cases, unbiased: true });
  const cost = performance.now() - start;
  child.stdin.end();
  await once(child, 'close');
  return cost;
}

export async function pipelining(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const suite of firstAndLast.map(singles)) {
    const cases = CASES[suite.edition.id] ?? 8000;
    const trials = [() => pipelined(suite, cases), () => plain(suite, cases)] as const;
    const [ours, base] = await medians(trials, ROUNDS);
    const rate = (milliseconds: number): string => `${Math.round((cases / milliseconds) * 1000)}/s`;
    rows.push({
      what: `cases over stdio, ${suite.edition.id}`,
      measured: rate(ours),
      against: rate(base),
      ratio: base / ours,
      aim: { least: 2 },
    });
  }
  return rows;
}
