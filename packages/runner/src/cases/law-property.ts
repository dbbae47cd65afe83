import type { Engine } from '@rulewright/protocol';
import { applicable, describeNeeds, Dice, inForce, lacking, type Suite } from '@rulewright/spec';
import { asyncProperty, type IAsyncPropertyWithHooks, integer, noShrink, pre } from 'fast-check';
import { failureOf } from '../diagnosis/failure.js';
import { openPool } from '../engines/open-pool.js';
import { Supervisor } from '../engines/supervisor.js';
import { checkOptions, type RunOptions } from '../run-options.js';
import { unknownName, UsageError } from '../usage-error.js';
import { lawsOf, randomFor } from './cases.js';
import { play } from './play.js';

/**
 * One law, as a fast-check property. Its values are the first input of a case, and a number from
 * which the law makes the inputs that it compares with that one.
 */
export interface LawProperty<Input = unknown> extends IAsyncPropertyWithHooks<
  [input: Input, variation: number]
> {
  /** Ends any process that the property started. */
  close(): Promise<void>;
}

/**
 * Starts an engine, and makes a property that holds it to one law. A case that the engine declines,
 * or that does not meet the law's precondition, is skipped, and fast-check fails a run of only those.
 * @throws UsageError if there is no such law, or the engine cannot be held to it.
 */
export async function lawProperty(
  suite: Suite,
  id: string,
  engine: Engine,
  options: RunOptions,
): Promise<LawProperty> {
  checkOptions(suite, options);
  const laws = inForce(lawsOf(suite), suite.edition.parameters);
  const law = laws.find((one) => one.id === id);
  if (!law)
    throw unknownName(
      `law of ${suite.edition.id} called`,
      id,
      laws.map((one) => one.id),
    );
  const opened = await openPool(suite, engine, options);
  if (!opened.pool) throw new UsageError(opened.doubt);
  const { pool } = opened;
  const { referee } = pool;
  const unmet = lacking(law, referee);
  if (applicable([law], referee).length === 0) {
    await pool.close();
    throw new UsageError(
      unmet.length > 0
        ? `${id} needs ${describeNeeds(unmet)}, which the engine does not claim.`
        : `The engine leaves out ${id}.`,
    );
  }

  let supervisor = new Supervisor(pool);
  let closed = false;
  const holds = async (input: unknown, variation: number): Promise<void> => {
    if (closed) throw new UsageError('The property has been closed.');
    if (supervisor.gaveUp) supervisor = new Supervisor(pool);
    const dice = (): Dice => new Dice(randomFor(variation, 0, 1));
    const { turns, finding, lawViolation } = await play({ law, dice }, input, supervisor, referee);
    const unanswered = turns.filter(({ answer }) => answer === undefined);
    const [violation = lawViolation] = unanswered.flatMap(({ violations }) => violations);
    if (violation)
      throw new Error(`${violation.id}: ${failureOf(violation, suite, referee).message}`);
    if (pool.lost) throw new Error(pool.lost);
    pre(finding === 'held');
  };
  const close = async (): Promise<void> => {
    closed = true;
    await supervisor.close();
    await pool.close();
  };
  return Object.assign(asyncProperty(law.inputs(referee), noShrink(integer()), holds), { close });
}
