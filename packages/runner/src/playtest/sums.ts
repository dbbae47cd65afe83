import { groupBy } from '@rulewright/spec';
import { COUNTS, type Reading } from './measures.js';
import type { MeasureSums, ScenarioSums, Sums } from './playtest-report.js';

/** Values are kept to multiples of this, whose sums are exact in whatever order they are added. */
const GRAIN = 2 ** -20;

export const noSums = (): ScenarioSums => ({ rounds: 0, games: 0, measures: {} });

const sumsOf = (value: number | undefined): Sums =>
  value === undefined ? [0, 0, 0] : [1, value, value * value];

const plus = (a: Sums, b: Sums): Sums => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

/**
 * The sums of one round. Its games share their dice, so together they count as one observation.
 * @param played - for each set of rules, the readings of each game
 */
export function sumsOfRound(played: readonly Reading[][][]): ScenarioSums {
  const games = played[0]?.length ?? 0;
  const byRules = played.map((all) => groupBy(all.flat(), ({ measure }) => measure));
  const measures: ScenarioSums['measures'] = {};
  for (const [{ measure, kind, at }] of byRules.flatMap(
    (all) => [...all.values()] as [Reading][],
  )) {
    const [old, fresh, ...swept] = byRules.map((all) => {
      const values = all.get(measure)?.map(({ value }) => value) ?? [];
      const count = COUNTS.includes(kind) ? games : values.length;
      const total = values.reduce((sum, value) => sum + value, 0);
      return count > 0 ? Math.round(total / count / GRAIN) * GRAIN : undefined;
    });
    const rules = [old, fresh, ...swept].slice(0, played.length).map(sumsOf);
    const paired = sumsOf(old === undefined || fresh === undefined ? undefined : fresh - old);
    measures[measure] = {
      measure,
      kind,
      ...(at && { at }),
      rules,
      paired,
      unequal: Number(paired[1] !== 0),
    };
  }
  return { rounds: 1, games, measures };
}

/** Adds some sums to others. */
export function absorb(whole: ScenarioSums, { rounds, games, measures }: ScenarioSums): void {
  whole.rounds += rounds;
  whole.games += games;
  for (const more of Object.values(measures)) {
    const known = Object.hasOwn(whole.measures, more.measure) && whole.measures[more.measure];
    whole.measures[more.measure] = known ? joined(known, more) : more;
  }
}

function joined(a: MeasureSums, b: MeasureSums): MeasureSums {
  return {
    ...a,
    rules: a.rules.map((one, n) => plus(one, b.rules[n] as Sums)),
    paired: plus(a.paired, b.paired),
    unequal: a.unequal + b.unequal,
  };
}
