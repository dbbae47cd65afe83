import { referee } from '@rulewright/judge';
import { canonical, groupBy, type Suite } from '@rulewright/spec';
import { Cases, lawsOf } from '../cases/cases.js';
import { assess } from '../verdict/conclusion.js';
import { lineageOf } from '../rulesets/lineage.js';
import type { Report } from '../files/report.js';
import { isShard } from '../run-options.js';
import { conclude } from './shard-diagnosis.js';
import type { ShardRecord } from './shard-report.js';
import { Tally } from '../verdict/tally.js';
import { UsageError } from '../usage-error.js';
import { VERSION } from '../version.js';

/** The report of one shard. */
export type Part = Report & { shard: ShardRecord };

/** What the shards of one run have in common. One that had no handshake knows nothing of the engine. */
const SHARED: Record<string, (part: Part) => unknown> = {
  rules: ({ ruleset, proposal }) => [ruleset, proposal],
  'numbers of shards': ({ shard }) => shard.count,
  seeds: ({ seed }) => seed,
  options: ({ shard }) => shard.options,
  engines: ({ engine }) => engine,
  features: ({ features, asBase }) => (features.tested[0] ? [features.tested, asBase] : undefined),
};

/**
 * The report that one run would have given, from the reports of its shards. If one is missing,
 * there is no certificate.
 * @throws UsageError if they are not all shards of the same run of this suite.
 */
export async function mergeShards(suite: Suite, reports: readonly Report[]): Promise<Report> {
  const parts = reports.map(partOf).sort((a, b) => a.shard.index - b.shard.index);
  const model = parts.find(({ features }) => features.tested.length > 0) ?? parts[0];
  if (!model) throw new UsageError('There is no shard to merge.');
  checkAlike(suite, model, parts);

  const { shard, engine, features } = model;
  const { bail, only, baseline: entries, earlier } = shard.options;
  const shards = parts.map((part) => part.shard);
  const missing = Array.from({ length: shard.count }, (_, n) => n + 1).filter(
    (index) => !shards.some((one) => one.index === index),
  );
  const tally = new Tally(lawsOf(suite));
  for (const { counts } of shards) tally.absorb(counts);
  const tried = features.tested.length > 0;
  const judge = tried
    ? referee(suite.edition, features.tested, engine?.parameters ?? {})
    : undefined;
  const source =
    judge && new Cases(judge, suite.generators, lawsOf(suite), model.seed, suite.leastCases);
  const sum = (name: 'cases' | 'calls'): number => parts.reduce((all, one) => all + one[name], 0);
  const interrupted = missing.length > 0 || parts.some((part) => part.interrupted);
  const findings = {
    referee: judge,
    source: interrupted ? undefined : source,
    claimed: engine?.features ?? [],
    tally,
    violations: await conclude(shards, bail),
    doubts: [...absence(missing, shard.count), ...remarks(shards, 'doubts')],
    notes: remarks(shards, 'notes'),
    cases: sum('cases'),
    partial: interrupted,
  };
  const baseline = entries && {
    entries,
    earlier,
    untried: shards.flatMap((one) => one.untried ?? []),
  };
  const merged: Report = {
    ...model,
    cases: findings.cases,
    ...(model.reached !== undefined && {
      reached: Math.max(...parts.map(({ reached = 0 }) => reached)),
    }),
    defaultCases: source?.usual,
    calls: sum('calls'),
    interrupted,
    ...(await assess(suite, findings, { only, bail, baseline })),
  };
  delete merged.shard;
  return merged;
}

/**
 * Takes a report as that of one shard.
 * @throws UsageError if a report is none of a shard, or cannot be merged by this release.
 */
export function partOf(report: Report): Part {
  const { shard, suite } = report;
  if (!shard) throw new UsageError('It is the report of a whole run, and not of one with --shard.');
  if (!isShard(shard)) throw new UsageError(`There is no shard ${shard.index} of ${shard.count}.`);
  if (suite === VERSION) return { ...report, shard };
  throw new UsageError(
    `It is from Rulewright ${suite}, whose cases may differ from those of ${VERSION}. Merge with the release that ran the shards.`,
  );
}

function checkAlike({ edition }: Suite, model: Part, parts: readonly Part[]): void {
  const lineage = edition.base && lineageOf(edition);
  if (canonical([edition.id, lineage]) !== canonical([model.ruleset, model.proposal])) {
    throw new UsageError(`The shards were not run with these rules of ${edition.id}.`);
  }
  for (const [n, part] of parts.entries()) {
    const { index } = part.shard;
    for (const [what, of] of Object.entries(SHARED)) {
      const [one, other] = [canonical(of(model)), canonical(of(part))];
      if (of(part) === undefined || one === other) continue;
      throw new UsageError(
        `Shards ${model.shard.index} and ${index} are not of one run. They have different ${what}: ${one} and ${other}.`,
      );
    }
    if (index === parts[n - 1]?.shard.index) throw new UsageError(`Shard ${index} is given twice.`);
  }
}

function absence(missing: readonly number[], count: number): string[] {
  if (missing.length === 0) return [];
  const [shards, are] = missing.length === 1 ? ['Shard', 'is'] : ['Shards', 'are'];
  return [`${shards} ${missing.join(', ')} of ${count} ${are} missing.`];
}

/** Lists each remark once. Unless all shards have it, it names those that do. */
function remarks(shards: readonly ShardRecord[], kind: 'doubts' | 'notes'): string[] {
  const all = shards.flatMap((shard) => shard[kind].map((text) => ({ text, index: shard.index })));
  return [...groupBy(all, ({ text }) => text)].map(([text, some]) =>
    some.length === shards.length
      ? text
      : `In shard ${some.map(({ index }) => index).join(', ')}: ${text}`,
  );
}
