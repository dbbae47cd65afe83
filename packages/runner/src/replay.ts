import type { Engine } from '@rulewright/protocol';
import type { Suite } from '@rulewright/spec';
import { firstOfEach } from './diagnosis/diagnose.js';
import { failureOf } from './diagnosis/failure.js';
import type { Limits } from './engines/handshake.js';
import { openPool } from './engines/open-pool.js';
import type { Assessment, Counterexample, Failure } from './files/report.js';
import { obstacleTo, reproduce } from './diagnosis/reproduce.js';
import { checkCounterexample } from './files/saved-files.js';
import { verdictOf } from './verdict/verdict.js';

/** What came of replaying a counterexample. `conformant` means only that it now passes. */
export type Replayed = Pick<Assessment, 'verdict' | 'failures' | 'doubts'>;

/**
 * Sends the inputs of one saved failure to an engine, and judges them by every clause.
 * @throws UsageError if the inputs are not ones that the rules speak of.
 */
export async function replay(
  suite: Suite,
  saved: Counterexample,
  engine: Engine,
  limits: Limits = {},
): Promise<Replayed> {
  const { edition } = suite;
  const { parameters } = edition;
  checkCounterexample(suite, saved);
  const inputs = saved.inputs?.length ? saved.inputs : [saved.input];
  const used = new Set(inputs.flatMap((input) => edition.uses(input, parameters)));
  // A clause may since have become a ruling, which needs a feature that the file does not name.
  const { needs = [] } =
    [...edition.clauses, ...suite.laws].find(({ id }) => id === saved.id) ?? {};
  const needed = needs.filter((need) => typeof need === 'string');
  const terms = {
    features: [...saved.features, ...used, ...needed],
    asBase: saved.asBase !== undefined,
  };
  const opened = await openPool(suite, engine, { ...limits, ...terms });
  const outcome = (failures: Failure[], doubts: string[]): Replayed => ({
    verdict: verdictOf(failures, doubts),
    failures,
    doubts,
  });
  if (!opened.pool) return outcome([], [opened.doubt]);

  const { pool } = opened;
  try {
    const obstacle = obstacleTo(pool, { ...saved, inputs });
    if (obstacle) return outcome([], [obstacle]);
    const { violations, unanswered } = await reproduce(pool, { ...saved, inputs });
    const doubts =
      unanswered && violations.length === 0
        ? ['The engine gave no answer that could be judged.']
        : [];
    return outcome(
      firstOfEach(violations).map((violation) => failureOf(violation, suite, pool.referee)),
      doubts,
    );
  } finally {
    await pool.close();
  }
}
