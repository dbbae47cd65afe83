// Tests the chances of a ruleset over a run. For each of some wrong odds, it multiplies up how much
// likelier the answers are under those than under the rule. With a right engine that product has a
// mean of at most 1 after any number of cases, so by Ville's inequality it hardly ever gets large.
import { isUncertain } from '@rulewright/judge';
import { type Draw, groupBy, type Roll, type Span } from '@rulewright/spec';

/** The most that a right engine can expect to fail one run's test of all its chances. */
export const FALSE_ALARM = 1e-7;
/** The most that an engine with doubled or halved odds can expect to pass. */
const MISS = 1e-3;

/** The wrong odds that are looked for, as multiples of the right ones. */
const FACTORS = [1.15, 1.4, 2, 4, 16].flatMap((factor) => [factor, 1 / factor]);
/** Those that a run must rule out, by their names as mistakes. */
const MISTAKES = { 'has twice the odds': 2, 'has half the odds': 1 / 2 };

/** Sums are kept in whole millionths, so that the order of the cases does not matter. */
const UNIT = 1e6;

/** What a run has shown of one clause's chance. */
export interface Frequency {
  /** The clause's id. */
  id: string;
  /** The fields that it decided. */
  fields: string[];
  /** The draws whose outcome the answers show. */
  draws: number;
  /** Those of them in which the thing happened. */
  happened: number;
  /** The share that the rules give for that. */
  expected: Span;
  /** Whether chance cannot explain the answers. */
  isWrong: boolean;
  /** Whether some wrong odds explain them clearly better than the right ones. */
  isSuspect: boolean;
  /** Its wrong versions, and whether the answers rule each out. */
  mistakes: { name: string; noticed: boolean }[];
}

/** The chance that comes nearest to some wrong odds, and is still right. */
const edgeOf = ({ least, most }: Draw, factor: number): number => (factor > 1 ? most : least);

const canBeOff = (draw: Draw, factor: number): boolean => edgeOf(draw, factor) % 1 > 0;

/** How likely a roll is if the odds of one clause are so many times those at their edge. */
function likelihood({ draws }: Roll, id: string, factor: number, applied: number): number {
  return draws.filter(isUncertain).reduce((product, draw) => {
    const isTested = draw.clause === id && canBeOff(draw, factor);
    const right = isTested ? edgeOf(draw, factor) : (draw.least + draw.most) / 2;
    const chance = isTested ? (applied * right) / (1 - right + applied * right) : right;
    return product * (draw.happened ? chance : 1 - chance);
  }, 1);
}

/** For each set of readings and picks that the engine may have taken: the logarithm of the ratio. */
function evidence(ways: readonly Roll[], id: string, factor: number): number[] {
  return [...groupBy(ways, ({ choices }) => choices).values()].map((alike) => {
    const total = (applied: number): number =>
      alike.reduce((sum, way) => sum + likelihood(way, id, factor, applied), 0);
    return UNIT * Math.log(total(factor) / total(1));
  });
}

/** What the ways that explain one answer add to the sums of a run, by the name of each sum. */
export function* sumsOf(ways: readonly Roll[]): Generator<[name: string, amount: number]> {
  const all = ways.flatMap(({ draws }) => draws);
  for (const [id, draws] of groupBy(all, ({ clause }) => clause)) {
    const sum = (what: string, amount: number): [string, number] => [
      JSON.stringify([id, what]),
      amount,
    ];
    for (const field of new Set(draws.map((one) => one.field))) yield sum(`field ${field}`, 1);
    // Where the answer leaves open what the engine chose, each sum takes what is least in its favour.
    for (const factor of FACTORS)
      yield sum(`for ${factor}`, Math.floor(Math.min(...evidence(ways, id, factor))));
    for (const factor of Object.values(MISTAKES)) {
      if (!draws.some((one) => isUncertain(one) && canBeOff(one, factor))) continue;
      yield sum(`against ${factor}`, Math.floor(-Math.max(...evidence(ways, id, factor))));
    }
    const [own = [], ...others] = ways.map((way) =>
      way.draws.filter((one) => one.clause === id && isUncertain(one)),
    );
    const count = (some: readonly Draw[]): number => some.filter((one) => one.happened).length;
    if (others.some((some) => some.length !== own.length || count(some) !== count(own))) continue;
    yield* [sum('draws', own.length), sum('happened', count(own))];
    for (const { least, most } of own)
      yield* [sum('least', Math.round(least * UNIT)), sum('most', Math.round(most * UNIT))];
  }
}

/** Reads the sums of a run. */
export function frequenciesIn(sums: ReadonlyMap<string, number>): Frequency[] {
  const rows = [...sums].map(([name, amount]) => {
    const [id = '', what = ''] = JSON.parse(name) as string[];
    return { id, what, amount };
  });
  const byClause = groupBy(rows, ({ id }) => id);
  const enough = UNIT * Math.log((FACTORS.length * byClause.size) / FALSE_ALARM);
  return [...byClause].map(([id, own]) => {
    const amounts = new Map(own.map(({ what, amount }) => [what, amount]));
    const of = (what: string): number => amounts.get(what) ?? 0;
    const share = (what: string): number => of(what) / UNIT / of('draws');
    return {
      id,
      fields: own.flatMap(({ what }) => /^field (.*)/s.exec(what)?.[1] ?? []),
      draws: of('draws'),
      happened: of('happened'),
      expected: { least: share('least'), most: share('most') },
      isWrong: FACTORS.some((factor) => of(`for ${factor}`) >= enough),
      isSuspect: FACTORS.some((factor) => of(`for ${factor}`) >= UNIT),
      mistakes: Object.entries(MISTAKES)
        .filter(([, factor]) => amounts.has(`against ${factor}`))
        .map(([name, factor]) => ({
          name,
          noticed: of(`against ${factor}`) >= -UNIT * Math.log(MISS),
        })),
    };
  });
}

/** Whether more draws may change the verdict. The test holds however long a run goes on, and for whatever reason. */
export function areUnsettled(frequencies: readonly Frequency[]): boolean {
  return (
    frequencies.every(({ isWrong }) => !isWrong) &&
    frequencies.some((one) => one.isSuspect || one.mistakes.some(({ noticed }) => !noticed))
  );
}

/** How often a chance came up, and how closely that has been measured. */
export function frequencyNote({ id, draws, happened, expected }: Frequency): string {
  const share = happened / draws;
  // Wilson's interval, at 99.9%.
  const weight = 3.29 ** 2 / draws;
  const middle = (share + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
  const fitting = percentOf({ least: Math.max(0, middle - half), most: middle + half });
  return `${id} came up in ${percentOf({ least: share, most: share })} of ${draws.toLocaleString('en')} draws, which fits a chance of ${fitting}. The rules give ${percentOf(expected)}.`;
}

/** A chance, or the bounds of one, in words. */
export function percentOf({ least, most }: Span): string {
  const ends = [least, most].map((share) => `${Number((100 * share).toPrecision(3))}%`);
  return [...new Set(ends)].join(' to ');
}
