import { type Mistake, referee, withMistake } from '@rulewright/judge';
import type { Exchange, Referee } from '@rulewright/spec';
import type { CaseViolation } from '../cases/examine.js';
import { directly, play, violationsIn } from '../cases/play.js';
import { modelEngine } from './model-engine.js';

/** The calls of rules after which a run is taken to be in a loop that a wrong rule keeps from ending. */
const MOST_CALLS = 2_000_000;

/** The cases in which one mistake is tried before it is given up as unnoticed. */
export const MOST_TRIES = 500;

/**
 * Who makes the mistake. A rule that only limits what an engine may answer is not run in making an
 * answer. Its mistake is noticed if a judge that makes it refuses a right answer.
 */
export type Side = 'engine' | 'judge';

/**
 * The same referee with one mistake in its rules. It throws if they then do not come to an end.
 * @param mistake - is left out if the edition itself has been made wrong
 */
export function mistakenReferee(
  { edition, features, declared }: Referee,
  mistake?: Mistake,
): Referee {
  let calls = 0;
  const hook = withMistake(mistake, () => {
    if (++calls <= MOST_CALLS) return;
    calls = 0;
    throw new Error('The rules do not come to an end.');
  });
  const mistaken = referee(edition, features, declared, hook);
  const afresh =
    <Args extends unknown[], Result>(work: (...args: Args) => Result) =>
    (...args: Args): Result => {
      calls = 0;
      return work(...args);
    };
  const { judge, forward, follow } = mistaken;
  return { ...mistaken, judge: afresh(judge), forward: afresh(forward), follow: afresh(follow) };
}

/** Puts one mistake to the test. */
export class Trial {
  private readonly mistaken: Referee;

  constructor(
    mistake: Mistake,
    private readonly judge: Referee,
  ) {
    this.mistaken = mistakenReferee(judge, mistake);
  }

  /** Whether an engine that makes the mistake cannot have given this answer. */
  rulesOut({ input, answer }: Exchange): boolean {
    try {
      return this.mistaken.judge(input, answer).violations.length > 0;
    } catch {
      return false;
    }
  }

  /** Plays a case with the mistake on one side, and the right rules on the other. */
  async violationsOf(
    origin: Parameters<typeof play>[0],
    input: unknown,
    side: Side,
  ): Promise<CaseViolation[]> {
    const { judge, mistaken } = this;
    if (side === 'engine')
      return violationsIn(
        await play(origin, input, directly(modelEngine(mistaken, origin.dice)), judge),
      );
    // A judge that throws on its mistake has not refused the answer.
    return play(origin, input, directly(modelEngine(judge, origin.dice)), mistaken).then(
      violationsIn,
      () => [],
    );
  }
}
