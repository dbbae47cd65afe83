import {
  type Estimate,
  isChange,
  type Measure,
  type PlaytestReport,
  type ScenarioResult,
  SHARES,
} from '@rulewright/runner/pure';
import { counted } from '../style.js';

/** The kinds that are shown whether they have changed or not. */
const HEADLINE: readonly Measure['kind'][] = ['side', 'length', 'survival', 'refusal', 'clause'];

export const titleOf = ({ old, new: fresh }: PlaytestReport): string =>
  `Playtest of ${fresh === undefined ? old : `${old} → ${fresh}`}`;

export const isShare = ({ kind }: Measure): boolean => SHARES.includes(kind);

/** A value in a measure's own terms. A share is in percent. */
export function numberOf(value: number, measure: Measure): string {
  const scaled = isShare(measure) ? 100 * value : value;
  const digits =
    Math.abs(scaled) >= 100 ? 0 : Math.abs(scaled) >= 1 || scaled === 0 || isShare(measure) ? 1 : 2;
  return scaled
    .toFixed(digits)
    .replace(/^-(?=[0.]+$)/, '')
    .replace('-', '−');
}

export function meanText(estimate: Estimate | null | undefined, measure: Measure): string {
  return estimate ? `${numberOf(estimate.mean, measure)}${isShare(measure) ? '%' : ''}` : '–';
}

export function intervalText(estimate: Estimate | null | undefined, measure: Measure): string {
  return estimate
    ? `${numberOf(estimate.low, measure)} to ${numberOf(estimate.high, measure)}`
    : '';
}

export const nameOf = ({ kind, measure }: Measure): string =>
  kind === 'clause' ? `moves that \`${measure}\` decides` : measure;

export const headOf = (report: PlaytestReport): string[] =>
  report.new === undefined
    ? ['', 'Mean', 'Interval']
    : ['', 'Old', 'New', 'Difference', 'Interval'];

/** The cells of a measure, under {@link headOf}. */
export function rowOf(measure: Measure, report: PlaytestReport): string[] {
  const { old, new: fresh, difference } = measure;
  const start = [nameOf(measure), meanText(old, measure)];
  if (report.new === undefined) return [...start, intervalText(old, measure)];
  const gap =
    difference &&
    `${difference.mean > 0 ? '+' : ''}${numberOf(difference.mean, measure)}${isShare(measure) ? ' points' : ''}`;
  return [...start, meanText(fresh, measure), gap ?? '–', intervalText(difference, measure)];
}

/** Whether a report counts a measure among its changes. A shard counts none. */
export const hasChanged = (measure: Measure, { shard }: PlaytestReport): boolean =>
  !shard && isChange(measure);

/** The measures of a short report. Of each number that is followed over time, it has the last that matters. */
export function gistOf({ measures }: ScenarioResult, report: PlaytestReport): Measure[] {
  const worthy = measures.filter(
    (one) => HEADLINE.includes(one.kind) || report.new === undefined || hasChanged(one, report),
  );
  const isOutdated = ({ at }: Measure, n: number): boolean =>
    at !== undefined &&
    worthy[n + 1]?.at?.quantity === at.quantity &&
    worthy[n + 1]?.at?.side === at.side;
  return worthy.filter((one, n) => !isOutdated(one, n));
}

/** What a sweep shows first: how each side but the last fares, and how long a game is. */
export function sweptGistOf({ measures, sides }: ScenarioResult): Measure[] {
  const names = sides.slice(0, Math.max(1, sides.length - 1)).map((side) => `wins of ${side}`);
  return measures.filter(({ kind, measure }) => kind === 'length' || names.includes(measure));
}

export const aboutOf = ({ summary, games }: ScenarioResult, report: PlaytestReport): string =>
  `${summary}. ${counted(games, 'game')}${report.new !== undefined || report.sweep ? ' under each set of rules' : ''}.`;

/** The verdict in a word or two, and the rest of its line. */
export function conclusionOf(report: PlaytestReport): [string, string] {
  const { changes, scenarios, seed, shard, sweep } = report;
  const sets = 1 + Number(report.new !== undefined) + (sweep?.values.length ?? 0);
  const effort = `${counted(sets * scenarios.reduce((sum, { games }) => sum + games, 0), 'game')}, seed ${seed}`;
  if (shard)
    return [
      `Shard ${shard.index} of ${shard.count}`,
      `"rulewright merge" puts the shards together (${effort}).`,
    ];
  if (report.new === undefined) return ['Played', `${effort}.`];
  return changes.length > 0
    ? [
        'Changed',
        `${counted(changes.length, 'difference')} that chance does not explain (${effort}).`,
      ]
    : [
        'No change',
        `Chance explains every difference (${effort}). A small one may show with more --games.`,
      ];
}

/** What a reader must know to trust the figures. */
export function caveatsOf({
  bots,
  confidence,
  new: fresh,
  warnings = [],
}: PlaytestReport): string[] {
  const paired = fresh === undefined ? '' : 'Both sets of rules got the same dice. ';
  return [
    ...warnings,
    `These are results for these bots: ${bots.map(({ id }) => id).join(', ')}. People, and other bots, may play otherwise.`,
    `${paired}Each bot took each seat. The intervals are widened for the number of measures, so that all of them hold at once with ${100 * confidence}% confidence. Counts are for one game.`,
  ];
}
