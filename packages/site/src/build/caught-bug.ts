import { referee } from '@rulewright/judge';
import type { SpecIndex } from '@rulewright/report';
import { examine, type Failure, failureOf, featuresOf } from '@rulewright/runner/pure';
import { copyOf, type Suite } from '@rulewright/spec';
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
    if (witness === undefined || edition.objection(witness, judge)) continue;
    const { violations } = examine(judge, witness, {
      kind: 'result',
      result: copyOf(run(copyOf(witness))),
    });
    const own = violations.find((one) => one.id === breaks[0]);
    const failure = own && failureOf(own, suite, judge);
    if (failure && (failure.picture?.film?.stills.length ?? 0) <= MOST_STILLS)
      return { edition: edition.id, fault: id, mistake: title, failure };
  }
  return undefined;
}
