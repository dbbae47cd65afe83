import { isUncertain, LUCKY_DICE } from '@rulewright/judge';
import { copyOf, type Referee, type Suite } from '@rulewright/spec';
import { Cases } from '../cases/cases.js';
import { type CaseViolation, loneViolation } from '../cases/examine.js';
import { shrink } from '../diagnosis/shrink.js';
import { type Frequency, percentOf } from './odds.js';

/** The cases that are searched for a scene, and the inputs that shrinking it may try. */
const TRIES = { cases: 2000, shrinking: 1000 };

/** Whether the rules leave something to a clause's chance in a scene. */
export function meetsChance(judge: Referee, id: string, input: unknown): boolean {
  const draws = [undefined, LUCKY_DICE].flatMap(
    (dice) => judge.forward(input, undefined, dice).draws,
  );
  return draws.some((one) => one.clause === id && isUncertain(one));
}

/** Whether an answer to a scene shows it when a clause's chance comes up. With 1 HP left, no hit is seen to be critical. */
export function showsChance(judge: Referee, id: string, input: unknown): boolean {
  const { output } = judge.forward(input, undefined, LUCKY_DICE);
  const { rolls = [] } = judge.judge(input, judge.edition.relevant(copyOf(output), judge));
  return rolls.some((ways) =>
    ways.every(({ draws }) =>
      draws.some((one) => one.clause === id && one.happened && one.least < 1),
    ),
  );
}

async function sceneWith(suite: Suite, judge: Referee, id: string): Promise<unknown> {
  const cases = new Cases(judge, suite.generators, [], 0);
  // A chance that is met only after another has not come up needs other rolls than the first test has.
  for (const shows of [showsChance, meetsChance]) {
    const attempt = (input: unknown): unknown[] => (shows(judge, id, input) ? [input] : []);
    for (let index = 0; index < TRIES.cases; index++) {
      const { first, arbitrary } = cases.generated(index);
      if (attempt(first.value).length === 0) continue;
      const how = { arbitrary, attempt, budget: TRIES.shrinking };
      return shrink(first, first.value, { ...how, isSame: () => true, willDo: () => true });
    }
  }
  return cases.generated(0).first.value;
}

/** A chance that came up too often or too seldom, with a small scene that has it. */
export async function wrongFrequency(
  suite: Suite,
  judge: Referee,
  frequency: Frequency,
): Promise<CaseViolation> {
  return frequencyViolation(frequency, await sceneWith(suite, judge, frequency.id));
}

/** The same, for a scene that is at hand. */
export function frequencyViolation(
  { id, draws, happened, expected }: Frequency,
  input: unknown,
): CaseViolation {
  const [times, all] = [happened, draws].map((count) => count.toLocaleString('en'));
  const seen = { least: happened / draws, most: happened / draws };
  const mismatch = {
    subject: 'over the run',
    field: 'frequency',
    expected: percentOf(expected),
    actual: percentOf(seen),
  };
  const detail = `It happened in ${times} of ${all} draws that could be told, which chance does not explain. No single answer shows that, so this is only a scene in which the draw is made.`;
  return loneViolation(id, input, {
    mismatches: draws > 0 ? [mismatch] : [],
    detail,
  });
}
