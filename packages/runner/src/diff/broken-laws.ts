import { applicable, type Law, sameGame } from '@rulewright/spec';
import { type Case, Cases, lawsOf } from '../cases.js';
import type { Lapse } from '../examine.js';
import { failureOf } from '../failure.js';
import { applyLaw } from '../play.js';
import { shrink } from '../shrink.js';
import type { BrokenLaw } from './diff-report.js';
import { Scene } from './scene.js';
import type { Pair, Side } from './side.js';

/** The cases for each unit of a law's weight, the smallest that are shrunk, and the inputs tried on one. */
const EFFORT = { perWeight: 60, leads: 3, budget: 1500 };

/**
 * The laws of either side that the new side's own outcomes break.
 * @param effort - as a share of the usual
 */
export async function brokenLaws(
  [before, after]: Pair,
  { seed, effort }: { seed: number; effort: number },
  onLaw: (id: string) => void,
): Promise<BrokenLaw[]> {
  const own = lawsOf(after.suite);
  // Only a side that was made from the other is sure to take the inputs of a law that it lacks.
  const removed = lawsOf(before.suite).filter(
    ({ id }) => sameGame(before.edition, after.edition) && !own.some((law) => law.id === id),
  );
  const suite = { ...after.suite, laws: [...after.suite.laws, ...removed] };
  const broken: BrokenLaw[] = [];
  for (const law of applicable(lawsOf(suite), after.referee)) {
    onLaw(law.id);
    const lapse = await counterexample(
      law,
      after,
      seed,
      law.weight * Math.ceil(EFFORT.perWeight * effort),
    );
    if (lapse)
      broken.push({ ...failureOf(lapse, suite, after.referee), removed: removed.includes(law) });
  }
  return broken;
}

async function counterexample(
  law: Law,
  side: Side,
  seed: number,
  count: number,
): Promise<Lapse | undefined> {
  const { referee, suite } = side;
  const cases = new Cases(referee, [], [law], seed);
  const lapsesOf = ({ dice }: Case, first: unknown): Lapse[] => {
    const scenes = [first, ...(law.related?.(first, dice(), referee) ?? [])].map(
      (one) => new Scene(one),
    );
    const turns = scenes.map((scene) => ({ input: scene.input, answer: scene.answer(side) }));
    const { lawLapse } = applyLaw(law, turns, referee);
    return lawLapse && scenes.every((scene) => scene.isSound(side)) ? [lawLapse] : [];
  };
  const bySize = (a: Lapse, b: Lapse): number => suite.size(a.input) - suite.size(b.input);
  let leads: { origin: Case; lapse: Lapse }[] = [];
  for (let index = 0; index < count; index++) {
    const origin = cases.generated(index);
    const found = lapsesOf(origin, origin.first.value).map((lapse) => ({ origin, lapse }));
    leads = [...leads, ...found].sort((a, b) => bySize(a.lapse, b.lapse)).slice(0, EFFORT.leads);
  }
  const shrunk: Lapse[] = [];
  for (const { origin, lapse } of leads) {
    const attempt = (input: unknown): Promise<Lapse[]> => Promise.resolve(lapsesOf(origin, input));
    const how = { arbitrary: origin.arbitrary, attempt, budget: EFFORT.budget, lookahead: 1 };
    shrunk.push(await shrink(origin.first, lapse, how));
  }
  return shrunk.sort(bySize)[0];
}
