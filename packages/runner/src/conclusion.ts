import type { Referee, Suite } from '@rulewright/spec';
import { withoutEchoes } from './echoes.js';
import { failureOf, rulesOf } from './failure.js';
import { fits } from './patterns.js';
import type { Assessment, Check } from './report.js';
import type { Evidence } from './shard-report.js';
import type { Tally } from './tally.js';
import { verdictOf } from './verdict.js';

/** What a run has found, be it whole or put together from shards. */
export interface Findings {
  /** Absent if the engine could not be tried. */
  referee: Referee | undefined;
  tally: Tally;
  lapses: readonly Evidence[];
  doubts: string[];
  notes: string[];
}

/** Whether an id is among those that `--only` asks for. */
export function wantedBy(only: readonly string[] | undefined): (id: string) => boolean {
  return (id) => only?.some((pattern) => fits(id, pattern)) ?? true;
}

/** The verdict, and all that goes with it. */
export function assess(
  suite: Suite,
  { referee, tally, lapses, ...said }: Findings,
  only: readonly string[] | undefined,
): Assessment {
  const wanted = wantedBy(only);
  const order = [...rulesOf(suite).keys()];
  const all = lapses
    .filter(({ id }) => wanted(id) || id.startsWith('protocol.'))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    .map((lapse) => failureOf(lapse, suite, referee));
  const failures = referee ? withoutEchoes(all, { suite, referee }) : all;
  const summary = tally.summary(referee?.features ?? new Set(), failures, wanted);
  // Gaps are worth naming only where nothing else explains them.
  const doubts =
    said.doubts.length + failures.length === 0
      ? [...gaps(summary.checks), ...(only ? [] : tally.overusedExcuses())]
      : said.doubts;
  return {
    ruleset: summary.ruleset,
    verdict: verdictOf(failures, doubts),
    failures,
    doubts,
    notes: [...said.notes, ...summary.notes],
    features: summary.features,
    // A bug can pass for a reading, so they are told only of an engine that shows none.
    readings: failures.length > 0 || only ? [] : summary.readings,
    checks: summary.checks,
  };
}

function gaps(checks: readonly Check[]): string[] {
  const ids = checks.filter(({ status }) => status === 'not-exercised').map(({ id }) => id);
  if (ids.length === 0) return [];
  const some =
    ids.length > 8 ? `${ids.slice(0, 8).join(', ')} and ${ids.length - 8} more` : ids.join(', ');
  return [
    `No generated case exercised ${some}. Run more --cases, or see whether the engine ever does what they describe.`,
  ];
}
