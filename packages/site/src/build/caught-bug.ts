import { referee } from '@rulewright/judge';
import type { SpecIndex } from '@rulewright/report';
import { playedPicture, withoutAsides } from '@rulewright/report/parts';
import { examine, type Failure, failureOf, featuresOf } from '@rulewright/runner/pure';
import { copyOf, type Film, type Picture, type Suite } from '@rulewright/spec';
import { type Engines, wrongEngines } from '../judges/wrong-engines.js';

/** The pictures that a bug may have, to be shown on a home page. */
const MOST_STILLS = 3;

/** A bug, as a report shows it. */
export interface Caught {
  edition: string;
  /** The id of the engine that has it. */
  fault: string;
  /** What that engine does wrong. */
  mistake: string;
  /** The title of the rule that it breaks. */
  rule: string;
  failure: Failure;
}

/**
 * A bug that makes a good picture.
 * @param wanted - the id of a faulty engine to take, if the edition has it
 */
export async function caughtBug(
  suite: Suite,
  index: SpecIndex,
  engines: Engines,
  wanted?: string,
): Promise<Caught | undefined> {
  const { edition } = suite;
  const judge = referee(edition, featuresOf(edition), {});
  const all = await wrongEngines(suite, index, engines);
  const rank = ({ id, isLikely }: (typeof all)[number]): number =>
    2 * Number(id === wanted) + Number(isLikely);
  for (const { id, title, breaks, witness, run } of all.toSorted((a, b) => rank(b) - rank(a))) {
    const { examples: shown = [], title: rule = '' } =
      index.clauses.find((one) => one.id === breaks[0]) ?? {};
    const examples = index.examples
      .filter((one) => shown.includes(one.id))
      .map(({ input }) => input);
    for (const input of [...examples, witness]) {
      if (input === undefined || edition.objection(input, judge)) continue;
      const result = copyOf(run(copyOf(input)));
      const own = examine(judge, input, { kind: 'result', result }).violations.find(
        (one) => one.id === breaks[0],
      );
      const failure = own && failureOf(own, suite, judge);
      if (failure && (failure.picture?.film?.stills.length ?? 0) <= MOST_STILLS)
        return {
          edition: edition.id,
          fault: id,
          mistake: title,
          rule,
          failure: plain(failure, suite),
        };
    }
  }
  return undefined;
}

/** A failure with only what plays a part in it. */
function plain(failure: Failure, suite: Suite): Failure {
  const { id, input, picture, rightFilm } = failure;
  const { asides } = playedPicture(suite, input);
  const trimmed = (film: Film | undefined): Picture | undefined =>
    picture && withoutAsides({ ...picture, film, asides }, [id]);
  return { ...failure, picture: trimmed(picture?.film), rightFilm: trimmed(rightFilm)?.film };
}
