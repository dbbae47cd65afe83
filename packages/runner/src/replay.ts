import type { Engine } from '@rulewright/protocol';
import type { Suite } from '@rulewright/spec';
import { failureOf } from './diagnosis/failure.js';
import type { Limits } from './engines/handshake.js';
import { openPool } from './engines/open-pool.js';
import type { Counterexample, Failure, Report } from './files/report.js';
import { type Outcome, retry } from './diagnosis/retry.js';
import { checkCounterexample } from './files/saved-files.js';
import { verdictOf } from './verdict/verdict.js';

/** What came of replaying a counterexample. `conformant` means only that it now passes. */
export interface Replayed extends Pick<Report, 'verdict' | 'failures' | 'doubts' | 'engine'> {
  /** The clause or law that it broke when it was saved. */
  id: string;
  /** `other-failure` means that it no longer breaks that, but something else. */
  outcome: 'fixed' | 'still-failing' | 'other-failure' | 'untried';
}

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
  const result = (outcome: Outcome, failures: Failure[], doubts: string[]): Replayed => ({
    id: saved.id,
    outcome,
    engine: opened.engine,
    verdict: verdictOf(failures, doubts),
    failures,
    doubts,
  });
  if (!opened.pool) return result('untried', [], [opened.doubt]);

  const { pool } = opened;
  const tried = retry(pool, { ...saved, inputs: saved.inputs?.length ? inputs : undefined });
  const { outcome, violations, obstacle } = await tried.finally(() => pool.close());
  return result(
    outcome,
    violations.map((violation) => failureOf(violation, suite, pool.referee)),
    outcome === 'untried' ? [obstacle ?? 'The engine gave no answer that could be judged.'] : [],
  );
}
