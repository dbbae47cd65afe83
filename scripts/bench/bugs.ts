import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { certify, inProcess } from '@rulewright/cli';
import { gameOf, suiteOf } from '@rulewright/cli/catalogue';
import { type BundledFault, faults } from '@rulewright/cli/faults';
import { shortRun } from '../fault-trial.js';
import { certifying, compared, type Row } from './measure.js';

/** Every so many of the faults are counted. */
const SAMPLE = 40;

/** For each game, a bug that many cases meet. */
const COMMON = ['hp-before-shield', 'party-equal-total-misses', 'scifi-shield-never-wears'];

/** The calls of a run with a fault, less those of the same run on the reference engine. */
async function addedCalls(fault: BundledFault): Promise<number> {
  const { edition, features, create } = fault;
  // With a listener, the first scenes are also shrunk while the run goes on, as the command does.
  const options = { features, cases: shortRun(fault), onNews: (): void => undefined };
  const reference = gameOf(edition).createEngine(suiteOf(edition).edition.parameters);
  const sound = await certify(suiteOf(edition), reference, options);
  const faulty = await certify(suiteOf(edition), inProcess(create), options);
  return faulty.calls - sound.calls;
}

async function firstShown(id: string): Promise<Row[]> {
  const { edition } = faults.find((one) => one.id === id) as BundledFault;
  const [program = '', ...args] = certifying(edition, ['rulewright', 'adapter', '--fault', id]);
  const start = performance.now();
  const run = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let [named, shown] = [Infinity, Infinity];
  for (const input of [run.stdout, run.stderr])
    createInterface({ input }).on('line', (line) => {
      if (line.startsWith('A case fails')) named = Math.min(named, performance.now() - start);
      if (line.startsWith('✗')) shown = Math.min(shown, performance.now() - start);
    });
  await once(run, 'close');
  const whole = performance.now() - start;
  return [
    compared(`a failing clause of ${id} is named`, named, whole, 0.1),
    compared(`the smallest scene of ${id} is shown`, shown, whole, 0.1),
  ];
}

export async function bugs(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const id of COMMON) rows.push(...(await firstShown(id)));
  const added: number[] = [];
  for (const fault of faults.filter((_, index) => index % SAMPLE === 0))
    added.push(await addedCalls(fault));
  const median = added.sort((a, b) => a - b)[Math.floor(added.length / 2)] as number;
  const what = `calls that a bug adds, median of ${added.length} faults`;
  return [...rows, { what, measured: String(median), ratio: median, aim: { most: 1500 } }];
}
