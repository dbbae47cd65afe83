import { groupBy, type Place, placesIn, type Referee, replacedAt } from '@rulewright/spec';
import { schemaProblem } from '../files/validate.js';

/** The other values that are tried in each place. */
const MOST_TRIED = 8;

/** How much goes on in a scene: each clause that has a say counts once for each subject. */
export function noiseIn(judge: Referee, input: unknown): number {
  return new Set(judge.forward(input).citations.map(({ id, subject }) => `${id} ${subject}`)).size;
}

/**
 * Changes single values of a scene for as long as less goes on in it, so that no bystander starves.
 * @param samples - inputs to take other values from
 * @param shows - whether a scene still serves
 */
export async function quietest(
  judge: Referee,
  input: unknown,
  samples: readonly unknown[],
  shows: (input: unknown) => Promise<boolean>,
): Promise<unknown> {
  const { edition } = judge;
  const leavesOf = (whole: unknown): Place[] =>
    placesIn(edition.schemas.input, whole).filter(({ value }) => typeof value !== 'object');
  const kindOf = ({ path }: Place): string => path.filter((key) => typeof key === 'string').join();
  const known = groupBy(samples.flatMap(leavesOf), kindOf);
  const noiseOf = (one: unknown): number =>
    schemaProblem(edition.schemas.input, one) || edition.objection(one, judge)
      ? Infinity
      : noiseIn(judge, one);
  let [best, least] = [input, noiseOf(input)];
  for (const leaf of leavesOf(input)) {
    const values = new Set(known.get(kindOf(leaf))?.map(({ value }) => value));
    for (const value of [...values].slice(0, MOST_TRIED)) {
      const other = replacedAt(best, leaf.path, value);
      const noise = noiseOf(other);
      if (noise < least && (await shows(other))) [best, least] = [other, noise];
    }
  }
  return best;
}
