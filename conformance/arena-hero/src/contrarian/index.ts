import type { ArenaParameters, Input } from '@rulewright/spec-arena-hero/messages';
import { audit } from './audit.js';
import { setUp } from './board.js';
import { checkTake, Chooser, type Take } from './chooser.js';
import { lockPlans } from './lock-plans.js';
import { neglectEvents } from './neglect.js';
import { resolveTick } from './tick.js';
import { writeAnswer } from './write-answer.js';

export { freedoms, type Freedom } from './freedoms.js';

/** How a contrarian settles what the rules leave open. */
export interface ContrarianOptions {
  /** Readings by freedom, the rest being natural; or `{ mix: seed }` to pick afresh each time. */
  take: Take;
  /** `[min, max]` for both coordinates. The default is the safe integer range. */
  bounds?: [number, number];
  /** The types of event that it gets right. By default, all. */
  eventTypes?: readonly string[];
}

/**
 * A correct engine that can take any reading of the open points, to show that the suite accepts
 * them all. It throws for an input that the contract rules out.
 */
export function createContrarian(
  parameters: ArenaParameters,
  options: ContrarianOptions,
): (input: Input) => unknown {
  const { take, bounds = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] } = options;
  checkTake(take);
  return (input) => {
    audit(input, parameters, bounds);
    const choose = new Chooser(take, input.world.tick);
    const board = setUp(input.world, { rules: parameters, bounds, choose });
    const receipts = lockPlans(board, input.plans);
    resolveTick(board);
    if (options.eventTypes) neglectEvents(board, options.eventTypes);
    return writeAnswer(board, receipts);
  };
}
