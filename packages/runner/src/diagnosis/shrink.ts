import type { Arbitrary, Value } from 'fast-check';

/** How to shrink one input that shows something, such as a violation or a change of behaviour. */
export interface Shrinking<Shown> {
  arbitrary: Arbitrary<unknown> | undefined;
  /** All that an input shows. */
  attempt(input: unknown): Promise<Shown[]> | Shown[];
  /** Whether a smaller input shows the same thing, so that it is taken at once. */
  isSame(next: Shown, current: Shown): boolean;
  /** Whether it shows something that will do, if no smaller input shows the same. */
  willDo(next: Shown, current: Shown): boolean;
  /** The inputs that may be tried. It counts calls and not time, so the result is repeatable. */
  budget: number;
  /** The inputs that are tried at once. */
  lookahead?: number;
  /** Whether there is no point in going on. */
  enough?(shown: Shown): boolean;
  /** Is told if the budget runs out. */
  onSpent?(): void;
  /** Is told what else the inputs show that are one step simpler than the smallest. */
  onSmallest?(nearby: Shown[]): void;
}

interface Step<Shown> {
  value: Value<unknown>;
  shown: Shown;
}

/** Shrinks an input as far as it goes, and gives what the smallest one shows. */
export async function shrink<Shown>(
  start: Value<unknown>,
  shown: Shown,
  how: Shrinking<Shown>,
): Promise<Shown> {
  const tried = new Set([JSON.stringify(start.value)]);
  let current = { value: start, shown };
  while (how.arbitrary && !how.enough?.(current.shown)) {
    const next = await step(simplerThan(current.value, how.arbitrary), current.shown, tried, how);
    if (!next) break;
    current = next;
  }
  if (tried.size > how.budget) how.onSpent?.();
  return current.shown;
}

/** fast-check's own shrinkers never go back to what they have tried, so they are also started afresh. */
function* simplerThan(
  { value, context }: Value<unknown>,
  arbitrary: Arbitrary<unknown>,
): Generator<Value<unknown>> {
  yield* arbitrary.shrink(value, context);
  if (context !== undefined && arbitrary.canShrinkWithoutContext(value))
    yield* arbitrary.shrink(value, undefined);
}

async function step<Shown>(
  candidates: Iterator<Value<unknown>>,
  current: Shown,
  tried: Set<string>,
  { attempt, isSame, willDo, budget, lookahead = 1, onSmallest }: Shrinking<Shown>,
): Promise<Step<Shown> | undefined> {
  const passed: Step<Shown>[] = [];
  while (tried.size <= budget) {
    const batch = untried(candidates, tried, lookahead);
    if (batch.length === 0) break;
    const results = await Promise.all(batch.map(({ value }) => attempt(value)));
    const steps = batch.flatMap((value, n) =>
      (results[n] ?? []).map((shown) => ({ value, shown })),
    );
    const found = steps.find(({ shown }) => isSame(shown, current));
    if (found) return found;
    passed.push(...steps);
  }
  const next = passed.find(({ shown }) => willDo(shown, current));
  if (!next) onSmallest?.(passed.map(({ shown }) => shown));
  return next;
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
