import { setImmediate } from 'node:timers/promises';
import { basesOf, type Scenario, shareCode, type Suite } from '@rulewright/spec';
import { brokenInvariants } from '../diff/broken-laws.js';
import { schemaProblem } from '../files/validate.js';
import { checkOptions } from '../run-options.js';
import { UsageError } from '../usage-error.js';
import { VERSION } from '../version.js';
import { CONFIDENCE, resultsOf } from './intervals.js';
import type { PlaytestReport, ScenarioSums } from './playtest-report.js';
import { absorb, noSums } from './sums.js';
import { type Batch, type Played, Table } from './table.js';
import { type PlaytestOptions, termsOf } from './terms.js';

const USUAL_GAMES = 200;
/** The rounds that are handed out at once. */
const BATCH = 3;

/** Threads that play batches, each on a table of its own with the same terms. */
export interface Helpers {
  /** The batches that they take at once. */
  lanes: number;
  /** Resolves when they can take one. */
  prepare(): Promise<unknown>;
  play(batch: Batch): Promise<Played>;
}

/**
 * Plays whole games between bots, under one set of rules or two, and says what differs.
 * @param helpers - they change nothing in the report
 * @throws UsageError if an option does not fit the rules.
 */
export async function playtestSuites(
  old: Suite,
  fresh: Suite | undefined,
  options: PlaytestOptions = {},
  helpers?: Helpers,
): Promise<PlaytestReport> {
  const { shard, sweep, onProgress } = options;
  checkOptions(old, { seed: options.seed, shard });
  const terms = termsOf(old, fresh, options);
  const { scenarios, bots, seed, compared } = terms;
  const table = new Table(terms);
  const rounds = scenarios.map((scenario, n) => {
    checkSetUp(table, n);
    return roundsOf(options.games ?? scenario.games ?? USUAL_GAMES, table.seats(n));
  });

  const [sums, ranks] = [scenarios.map(noSums), scenarios.map(() => Infinity)];
  const gamesIn = ({ scenario, from, to }: Batch): number =>
    (to - from) * table.seats(scenario) * terms.suites.length;
  let [done, total] = [0, 0];
  for (const batch of batchesOf(rounds, shard)) total += gamesIn(batch);
  const batches = batchesOf(rounds, shard);
  const lane = async (play: Helpers['play']): Promise<void> => {
    for (const batch of batches) {
      const played = await play(batch);
      absorb(sums[batch.scenario] as ScenarioSums, played.sums);
      ranks[batch.scenario] = Math.min(ranks[batch.scenario] as number, played.rank);
      onProgress?.({ stage: 'cases', done: (done += gamesIn(batch)), total });
    }
  };
  const own = lane(async (batch) => table.play(await setImmediate(batch)));
  const help = async ({ lanes, prepare, play }: Helpers): Promise<void> => {
    await Promise.race([prepare(), own]);
    await Promise.all(Array.from({ length: lanes }, () => lane(play)));
  };
  await Promise.all([own, helpers && help(helpers)]);

  const warnings = await impossibleStates(fresh ?? old);
  const results = resultsOf(scenarios, sums, compared);
  return {
    format: 1,
    suite: VERSION,
    old: old.edition.id,
    ...(fresh && { new: fresh.edition.id }),
    seed,
    confidence: CONFIDENCE,
    turn: old.playtest?.turn ?? 'turn',
    bots: bots.map(({ id, summary }) => ({ id, summary })),
    ...(warnings.length > 0 && { warnings }),
    ...(sweep && { sweep: { parameter: sweep.parameter, values: [...sweep.values] } }),
    changes: shard ? [] : results.changes,
    scenarios: results.scenarios,
    replays: ranks.flatMap((rank, n) => (rank < Infinity ? table.replay(n, rank) : [])),
    ...(shard && {
      shard: { ...shard, games: rounds.map((count, n) => count * table.seats(n)), sums },
    }),
  };
}

/** Makes what a helper plays its batches with. */
export function batchPlayer(
  old: Suite,
  fresh: Suite | undefined,
  options: PlaytestOptions,
): Helpers['play'] {
  const table = new Table(termsOf(old, fresh, options));
  return async (batch) => table.play(batch);
}

/** A rule that changes the state by itself may leave one on which the games then build. */
async function impossibleStates(suite: Suite): Promise<string[]> {
  const root = basesOf(suite.edition).at(-1);
  if (!root || shareCode(root, suite.edition)) return [];
  const broken = await brokenInvariants(suite);
  return broken.map(
    (id) =>
      `${suite.edition.id} breaks ${id}, so the figures may mean nothing. "rulewright diff" shows how.`,
  );
}

function roundsOf(games: number, seats: number): number {
  if (Number.isSafeInteger(games) && games > 0) return Math.max(2, Math.ceil(games / seats));
  throw new UsageError(`"games" must be a whole number above 0, not ${games}.`);
}

/** A set-up that the rules cannot reach would give figures that mean nothing. */
function checkSetUp(table: Table, scenario: number): void {
  for (const rules of table.terms.suites.keys()) {
    const fixture = table.fixture(scenario, 0, 0, rules);
    const { edition, parameters } = fixture.rules;
    const { id, setUp }: Scenario = fixture.scenario;
    const input = setUp(fixture.dice('set-up'), parameters);
    const problem =
      schemaProblem(edition.schemas.input, input) ?? edition.objection(input, fixture.rules);
    if (problem)
      throw new UsageError(
        `The scenario ${id} sets up a game that ${edition.id} cannot have: ${problem}`,
      );
  }
}

/** The scenarios take turns, so that all of them are under way. */
function* batchesOf(
  rounds: readonly number[],
  { index, count } = { index: 1, count: 1 },
): Generator<Batch> {
  for (let from = (index - 1) * BATCH; from < Math.max(...rounds); from += count * BATCH) {
    for (const [scenario, all] of rounds.entries())
      if (from < all) yield { scenario, from, to: Math.min(all, from + BATCH) };
  }
}
