import { applicable, type Law, sameGame, type Suite } from '@rulewright/spec';
import { type Case, Cases, lawsOf } from '../cases/cases.js';
import type { CaseViolation } from '../cases/examine.js';
import { failureOf } from '../diagnosis/failure.js';
import { applyLaw } from '../cases/play.js';
import { shrinkViolation } from '../diagnosis/shrink-violation.js';
import type { BrokenLaw } from './diff-report.js';
import { Scene } from './scene.js';
import { type Pair, Side } from './side.js';

/** The cases for each unit of a law's weight, the smallest that are shrunk, and the inputs tried on one. */
const EFFORT = { perWeight: 60, smallest: 3, budget: 1500 };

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
  const { invariants = [] } = after.suite;
  const suite = { ...after.suite, laws: [...after.suite.laws, ...removed, ...invariants] };
  const broken: BrokenLaw[] = [];
  for (const law of applicable(lawsOf(suite), after.referee)) {
    onLaw(law.id);
    const violation = await counterexample(
      law,
      after,
      seed,
      law.weight * Math.ceil(EFFORT.perWeight * effort),
    );
    if (violation)
      broken.push({
        ...failureOf(violation, suite, after.referee),
        removed: removed.includes(law),
        ...(invariants.includes(law) && { invariant: true }),
      });
  }
  return broken;
}

/** The ids of the invariants that a suite's own outcomes break, in a quick look. */
export async function brokenInvariants(suite: Suite): Promise<string[]> {
  const side = new Side(suite, undefined);
  const broken: string[] = [];
  for (const law of applicable(suite.invariants ?? [], side.referee))
    if (await counterexample(law, side, 1, (law.weight * EFFORT.perWeight) / 2))
      broken.push(law.id);
  return broken;
}

async function counterexample(
  law: Law,
  side: Side,
  seed: number,
  count: number,
): Promise<CaseViolation | undefined> {
  const { referee, suite } = side;
  const cases = new Cases(referee, [], [law], seed);
  const violationsOf = ({ dice }: Case, first: unknown): CaseViolation[] => {
    const scenes = [first, ...(law.related?.(first, dice(), referee) ?? [])].map(
      (one) => new Scene(one),
    );
    const turns = scenes.map((scene) => ({ input: scene.input, answer: scene.answer(side) }));
    const { lawViolation } = applyLaw(law, turns, referee);
    if (!lawViolation) return [];
    const isInvariant = suite.invariants?.includes(law);
    return isInvariant || scenes.every((scene) => scene.isSound(side)) ? [lawViolation] : [];
  };
  const bySize = (a: CaseViolation, b: CaseViolation): number =>
    suite.size(a.input) - suite.size(b.input);
  let smallest: { origin: Case; violation: CaseViolation }[] = [];
  for (let index = 0; index < count; index++) {
    const origin = cases.generated(index);
    const found = violationsOf(origin, origin.first.value).map((violation) => ({
      origin,
      violation,
    }));
    smallest = [...smallest, ...found]
      .sort((a, b) => bySize(a.violation, b.violation))
      .slice(0, EFFORT.smallest);
  }
  const shrunk: CaseViolation[] = [];
  for (const { origin, violation } of smallest) {
    const attempt = (input: unknown): CaseViolation[] => violationsOf(origin, input);
    const how = { arbitrary: origin.arbitrary, attempt, budget: EFFORT.budget };
    shrunk.push(await shrinkViolation(origin.first, violation, how));
  }
  return shrunk.sort(bySize)[0];
}
