import { groupBy, same } from '@rulewright/spec';
import schema from '../../schemas/playtest.schema.json' with { type: 'json' };
import { checkFormat } from '../files/saved-files.js';
import { schemaProblem } from '../files/validate.js';
import { UsageError } from '../usage-error.js';
import { resultsOf } from './intervals.js';
import type { PlaytestReport, Replay, ScenarioSums } from './playtest-report.js';
import { absorb, noSums } from './sums.js';

/** What the shards of one playtest have in common. */
const SHARED: Record<string, (report: PlaytestReport) => unknown> = {
  'releases of Rulewright': ({ suite }) => suite,
  rules: (report) => [report.old, report.new, report.sweep],
  seeds: ({ seed }) => seed,
  bots: ({ bots }) => bots,
  scenarios: ({ scenarios }) => scenarios.map(({ id }) => id),
  'numbers of games': ({ shard }) => shard?.games,
  'numbers of shards': ({ shard }) => shard?.count,
};

/**
 * Takes parsed JSON as the report of a playtest.
 * @throws UsageError if it is none that this release can read.
 */
export function readPlaytest(value: unknown): PlaytestReport {
  checkFormat(value);
  const problem = schemaProblem(schema, value);
  if (problem) throw new UsageError(`It is no playtest.json: ${problem}.`);
  return value as PlaytestReport;
}

/**
 * Puts the shards of a playtest together, into the report that one run would give.
 * @throws UsageError unless they are all the shards of one playtest, each once.
 */
export function mergePlaytests(parts: readonly PlaytestReport[]): PlaytestReport {
  const [first] = parts;
  if (!first?.shard || parts.some(({ shard }) => !shard))
    throw new UsageError('Only the reports of "playtest --shard" can be merged.');
  const [odd] =
    Object.entries(SHARED).find(([, of]) => parts.some((one) => !same(of(one), of(first)))) ?? [];
  if (odd) throw new UsageError(`These shards are of different playtests: their ${odd} differ.`);
  const { format, suite, old, shard, ...common } = first;
  const given = groupBy(parts, (one) => one.shard?.index);
  for (let index = 1; index <= shard.count; index++) {
    const times = given.get(index)?.length ?? 0;
    if (times !== 1)
      throw new UsageError(
        `Shard ${index} of ${shard.count} ${times ? 'is given twice' : 'is missing'}.`,
      );
  }

  const sums = first.scenarios.map(noSums);
  for (const part of parts)
    for (const [n, whole] of sums.entries()) absorb(whole, part.shard?.sums[n] as ScenarioSums);
  const replays = groupBy(
    parts.flatMap((one) => one.replays ?? []),
    ({ scenario }) => scenario,
  );
  const best = (all: Replay[] = []): Replay[] =>
    all.toSorted((a, b) => a.rank - b.rank).slice(0, 1);
  return {
    // A file is known as ours by how it begins.
    ...{ format, suite, old },
    ...common,
    ...resultsOf(first.scenarios, sums, first.new !== undefined),
    replays: first.scenarios.flatMap(({ id }) => best(replays.get(id))),
  };
}
