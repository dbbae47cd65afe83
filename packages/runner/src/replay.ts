import type { Engine } from '@rulewright/protocol';
import type { Suite } from '@rulewright/spec';
import { firstOfEach } from './diagnose.js';
import { failureOf } from './failure.js';
import type { Limits } from './handshake.js';
import { openBench } from './open-bench.js';
import type { Assessment, Counterexample, Failure } from './report.js';
import { obstacleTo, reproduce } from './reproduce.js';
import { checkCounterexample } from './saved-files.js';
import { verdictOf } from './verdict.js';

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
  const terms = { features: [...saved.features, ...used], asBase: saved.asBase !== undefined };
  const opened = await openBench(suite, engine, { ...limits, ...terms });
  const outcome = (failures: Failure[], doubts: string[]): Replayed => ({
    verdict: verdictOf(failures, doubts),
    failures,
    doubts,
  });
  if (!opened.bench) return outcome([], [opened.doubt]);

  const { bench } = opened;
  try {
    const obstacle = obstacleTo(bench, { ...saved, inputs });
    if (obstacle) return outcome([], [obstacle]);
    const { lapses, unanswered } = await reproduce(bench, { ...saved, inputs });
    const doubts =
      unanswered && lapses.length === 0 ? ['The engine gave no answer that could be judged.'] : [];
    return outcome(
      firstOfEach(lapses).map((lapse) => failureOf(lapse, suite, bench.referee)),
      doubts,
    );
  } finally {
    await bench.close();
  }
}
