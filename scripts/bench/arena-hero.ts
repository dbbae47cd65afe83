import { createEngine } from '@rulewright/engine-arena-hero';
import { type Input, parameters014 } from '@rulewright/spec-arena-hero/messages';
import { crowdedWorld } from './arena-world.js';
import { batch, compared, medians, type Row, timed } from './measure.js';

const [USUAL, HUGE] = [2000, 100_000];
const PER_PLAYER = 20;

const textOf = (objects: number): string => JSON.stringify(crowdedWorld(objects / PER_PLAYER));

/** A Tick gets a newly parsed input, or it would find its ids hashed already. */
function tickCost(engine: (input: Input) => unknown, text: string): number {
  const input = JSON.parse(text) as Input;
  return timed(() => engine(input));
}

export async function arenaTick(): Promise<Row[]> {
  const engine = createEngine(parameters014, { views: false });
  const text = textOf(USUAL);
  const output = engine(JSON.parse(text) as Input);
  const json = (): number => timed(() => [JSON.parse(text), JSON.stringify(output)]);
  const times = await medians([batch(10, () => tickCost(engine, text)), batch(10, json)], 21, 5);
  return [compared('Arena Hero Tick of 2,000 objects, against its JSON', ...times, 0.5)];
}

export async function arenaScale(): Promise<Row[]> {
  const [usual, huge] = [textOf(USUAL), textOf(HUGE)];
  const rows: Row[] = [];
  for (const views of [false, true]) {
    const engine = createEngine(parameters014, { views });
    const many = batch(HUGE / USUAL, () => tickCost(engine, usual));
    const [large, small] = await medians([() => tickCost(engine, huge), many], 5, 1);
    const what = `each of 100,000 objects, ${views ? 'with' : 'without'} views`;
    rows.push(compared(what, large / HUGE, small / USUAL, 2));
  }
  const peak = (process.resourceUsage().maxRSS * 1024) / 1e9;
  const memory = { measured: `${Math.round(peak * 1000)} MB`, against: '1 GB', ratio: peak };
  return [...rows, { what: 'peak memory of that', ...memory, aim: { most: 1 } }];
}
