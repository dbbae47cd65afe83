import { same, type Scenario } from '@rulewright/spec';
import jStat from 'jstat';
import { COUNTS, isChange, SHARES } from './measures.js';
import type {
  Estimate,
  Measure,
  MeasureKind,
  MeasureSums,
  PlaytestChange,
  ScenarioResult,
  ScenarioSums,
  Sums,
} from './playtest-report.js';

/** The chance that all intervals of a report hold their true values at once. */
export const CONFIDENCE = 0.99;

/** In the order of a report. */
const KINDS: MeasureKind[] = [
  'side',
  'bot',
  'mix',
  'length',
  'survival',
  'standing',
  'action',
  'refusal',
  'clause',
];

const short = (value: number): number => Number(value.toPrecision(5)) + 0;

/** Student's interval, which a mean misses with this chance. It takes two values. */
function estimateOf(
  [count, sum, squares]: Sums,
  risk: number,
  most = Infinity,
  least = -most,
): Estimate | undefined {
  if (count < 2) return undefined;
  const mean = sum / count;
  const variance = Math.max(0, squares - sum * mean) / (count - 1);
  const spread = jStat.studentt.inv(1 - risk / 2, count - 1) * Math.sqrt(variance / count);
  // Shares that hardly vary may do so in a part of all games that is too small to have come up.
  const margin = most === 1 ? Math.max(spread, 1 - risk ** (1 / count)) : spread;
  const [low, high] = [Math.max(least, mean - margin), Math.min(most, mean + margin)];
  return { mean: short(mean), low: short(low), high: short(high) };
}

function measureOf(given: MeasureSums, rounds: number, risk: number, compared: boolean): Measure {
  const { rules, paired, unequal, ...name } = given;
  const whole = (sums: Sums): Sums =>
    COUNTS.includes(name.kind) ? [rounds, sums[1], sums[2]] : sums;
  const most = SHARES.includes(name.kind) ? 1 : Infinity;
  const least = name.kind === 'standing' ? -Infinity : 0;
  const [old, ...others] = rules.map((sums) => estimateOf(whole(sums), risk, most, least));
  const swept = others.slice(Number(compared)).map((one) => one ?? null);
  const difference = compared ? estimateOf(whole(paired), risk, most) : undefined;
  // A few rounds can all differ in one direction by chance, however alike their differences are.
  const isFew = 2 ** (1 - unequal) > risk;
  return {
    ...name,
    old,
    ...(compared && { new: others[0] }),
    ...(difference && {
      difference: isFew
        ? { ...difference, low: Math.min(0, difference.low), high: Math.max(0, difference.high) }
        : difference,
    }),
    ...(swept.length > 0 && { swept }),
  };
}

function inOrder(a: Measure, b: Measure, sides: readonly string[]): number {
  const sideOf = ({ at, measure }: Measure): number =>
    at ? 0 : sides.findIndex((side) => measure.endsWith(` of ${side}`));
  const key = ({ at, measure }: Measure): string => at?.quantity ?? measure;
  return (
    KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
    Number(a.measure === 'draws') - Number(b.measure === 'draws') ||
    sideOf(a) - sideOf(b) ||
    key(a).localeCompare(key(b), 'en', { numeric: true }) ||
    (a.at && b.at ? a.at.side - b.at.side || a.at.turn - b.at.turn : 0)
  );
}

/** Where a side always has the same mix, the wins of the one are those of the other. */
const isEcho = ({ kind, rules }: MeasureSums, all: readonly MeasureSums[]): boolean =>
  kind === 'mix' && all.some((one) => one.kind === 'side' && same(one.rules, rules));

/**
 * The measures of all scenarios, and the changes among them. Each interval is widened for the number
 * of measures, by Bonferroni's rule.
 * @param compared - whether the second set of rules is a new side, and not the first of a sweep
 */
export function resultsOf(
  scenarios: readonly Pick<Scenario, 'id' | 'summary' | 'sides'>[],
  sums: readonly ScenarioSums[],
  compared: boolean,
): { scenarios: ScenarioResult[]; changes: PlaytestChange[] } {
  const count = sums.flatMap(({ measures }) => Object.keys(measures)).length;
  const risk = (1 - CONFIDENCE) / Math.max(1, count);
  const results = scenarios.map(({ id, summary, sides }, n): ScenarioResult => {
    const { rounds, games, measures } = sums[n] as ScenarioSums;
    const all = Object.values(measures)
      .filter((one, _, others) => !isEcho(one, others))
      .map((one) => measureOf(one, rounds, risk, compared))
      .sort((a, b) => inOrder(a, b, sides));
    return { id, summary, sides: [...sides], games, measures: all };
  });
  const changes = results.flatMap(({ id: scenario, measures }) =>
    measures.filter(isChange).map(({ measure, difference }) => {
      const { mean, low, high } = difference as Estimate;
      return { scenario, measure, difference: mean, low, high };
    }),
  );
  return { scenarios: results, changes };
}
