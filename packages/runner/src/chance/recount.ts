import { Cases } from '../cases/cases.js';
import { takeTurn } from '../cases/play.js';
import type { EnginePool } from '../engines/engine-pool.js';
import { Supervisor } from '../engines/supervisor.js';
import { Tally } from '../verdict/tally.js';
import type { Frequency } from './odds.js';

/** The cases that are sent at once. */
const BATCH = 100;

/** Counts how often one chance comes up, in the cases of a default run or until it is seen to be wrong. */
export async function recount(pool: EnginePool, id: string): Promise<Frequency | undefined> {
  const { suite, referee } = pool;
  const cases = new Cases(referee, suite.generators, [], 0, suite.leastCases);
  const [supervisor, tally] = [new Supervisor(pool), new Tally([])];
  let found: Frequency | undefined;
  const isOver = (): boolean =>
    Boolean(found?.isWrong) || supervisor.gaveUp || pool.interrupted || pool.overdue;
  for (let from = 0; from < cases.usual && !isOver(); from += BATCH) {
    const inputs = Array.from({ length: BATCH }, (_, n) => cases.generated(from + n).first.value);
    const turns = await Promise.all(inputs.map((input) => takeTurn(supervisor, referee, input)));
    for (const { judgement } of turns) tally.add(judgement ? [judgement] : [], true);
    found = tally.frequencies().find((one) => one.id === id);
  }
  await supervisor.close();
  return found;
}
