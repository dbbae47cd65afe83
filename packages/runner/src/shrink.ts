import { same } from '@rulewright/spec';
import type { Arbitrary, Value } from 'fast-check';
import type { Lapse } from './examine.js';
import { failureKey } from './signature.js';

/** How to shrink one failing input. */
export interface Shrinking {
  arbitrary: Arbitrary<unknown> | undefined;
  /** What is wrong with the engine's handling of an input. */
  attempt(input: unknown): Promise<Lapse[]>;
  /** The inputs that may be tried. It counts calls and not time, so the result is repeatable. */
  budget: number;
  /** The inputs that are tried at once. */
  lookahead: number;
  /** Whether there is no point in going on from a lapse. */
  enough?(lapse: Lapse): boolean;
}

/**
 * Shrinks a failing input as far as it goes. The id may pass to another of the suspects on the way:
 * a clause whose circumstances can be taken out of the scene was not the one at fault.
 */
export async function shrink(start: Value<unknown>, lapse: Lapse, how: Shrinking): Promise<Lapse> {
  const tried = new Set([JSON.stringify(start.value)]);
  let current = { value: start, lapse };
  while (how.arbitrary && !how.enough?.(current.lapse)) {
    const candidates = simplerThan(current.value, how.arbitrary);
    const next = await step(candidates, current.lapse, tried, how);
    if (!next) break;
    current = next;
  }
  return current.lapse;
}

/** fast-check's own shrinkers never go back to what they have tried, so they are also started afresh. */
export function* simplerThan(
  { value, context }: Value<unknown>,
  arbitrary: Arbitrary<unknown> | undefined,
): Generator<Value<unknown>> {
  if (!arbitrary) return;
  yield* arbitrary.shrink(value, context);
  if (context !== undefined && arbitrary.canShrinkWithoutContext(value))
    yield* arbitrary.shrink(value, undefined);
}

interface Step {
  value: Value<unknown>;
  lapse: Lapse;
}

async function step(
  candidates: Iterator<Value<unknown>>,
  current: Lapse,
  tried: Set<string>,
  { attempt, budget, lookahead }: Shrinking,
): Promise<Step | undefined> {
  let cause: Step | undefined;
  while (tried.size <= budget) {
    const batch = untried(candidates, tried, lookahead);
    if (batch.length === 0) break;
    const results = await Promise.all(batch.map(({ value }) => attempt(value)));
    const steps = batch.flatMap((value, n) =>
      (results[n] ?? []).map((lapse) => ({ value, lapse })),
    );
    const found = steps.find(({ lapse }) => isSameFault(lapse, current));
    if (found) return found;
    cause ??= steps.find(({ lapse }) => persists(lapse, current) || mayHaveCaused(lapse, current));
  }
  return cause;
}

function untried(
  candidates: Iterator<Value<unknown>>,
  tried: Set<string>,
  count: number,
): Value<unknown>[] {
  const batch: Value<unknown>[] = [];
  while (batch.length < count) {
    const next = candidates.next();
    if (next.done) break;
    const key = JSON.stringify(next.value.value);
    if (!tried.has(key)) batch.push(next.value);
    tried.add(key);
  }
  return batch;
}

function isSameFault(next: Lapse, current: Lapse): boolean {
  if (next.reach === 'apart' || current.reach === 'apart')
    return failureKey(next) === failureKey(current);
  const weaker = next.reach === 'local' && current.reach === 'spreads';
  return (
    !weaker &&
    (next.id === current.id || current.suspects.some((one) => same(one, next.suspects[0])))
  );
}

/** The very same wrong value in a smaller scene is the same fault, whichever clause decides it there. */
function persists(next: Lapse, current: Lapse): boolean {
  const alike = next.reach === current.reach && next.reach !== 'apart';
  return alike && current.mismatches.some((one) => same(one, next.mismatches[0]));
}

/**
 * A wrong state can leave no trace of its own, as when a Unit steps wrongly and then dies. It then
 * shows in a slightly smaller scene, and what was seen before was its consequence.
 */
function mayHaveCaused(next: Lapse, current: Lapse): boolean {
  if (next.reach !== 'spreads' || current.reach === 'apart') return false;
  return current.reach === 'local' ? next.phase <= current.phase : next.phase < current.phase;
}
