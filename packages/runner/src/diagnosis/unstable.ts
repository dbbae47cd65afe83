import { canShrinkInput } from '@rulewright/spec';
import { Value } from 'fast-check';
import type { EnginePool } from '../engines/engine-pool.js';
import type { Cases } from '../cases/cases.js';
import { examine, loneViolation, type CaseViolation } from '../cases/examine.js';
import type { FailingCase } from './failing-cases.js';
import { applyLaw, takeTurn } from '../cases/play.js';
import { REPEATS, reproduce } from './reproduce.js';
import { shrinkViolation } from './shrink-violation.js';
import { type Breakdown, isProtocolError, Supervisor } from '../engines/supervisor.js';

/** The fresh copies of the engine that each stage of a search may start. */
const STARTS = 30;
/** The requests that they may be sent in all, since a bug can need thousands before it. */
const REQUESTS = 25_000;
/** After this many protocol errors an engine fails, even if none of them can be brought about again. */
const TOO_OFTEN = { hang: 3, other: 2 };

/** Finds out why failures do not repeat when their inputs are sent alone. */
export async function explainUnstable(
  pool: EnginePool,
  failingCases: readonly FailingCase[],
): Promise<CaseViolation | undefined> {
  const { determinism } = pool.suite;
  for (const failing of failingCases.slice(0, 4)) {
    const found = (await byRepeating(pool, failing)) ?? (await byHistory(pool, failing));
    if (found) return found;
  }
  const [seen] = failingCases;
  if (!seen) return undefined;
  const { input, mismatches, id } = seen.violation;
  const detail =
    id === determinism.id
      ? 'Two copies of the engine gave different answers to this input.'
      : `This input broke ${id} once, and not when it was sent again.`;
  return loneViolation(determinism.id, input, { inputs: [input, input], mismatches, detail });
}

/** The answer to one input varies by itself. */
async function byRepeating(
  pool: EnginePool,
  { origin }: FailingCase,
): Promise<CaseViolation | undefined> {
  const { referee, suite } = pool;
  const detail = 'The same input, sent again, got another answer.';
  const varies = async (supervisor: Supervisor, input: unknown): Promise<CaseViolation[]> => {
    const asked = Array.from({ length: REPEATS }, () => takeTurn(supervisor, referee, input));
    const { lawViolation } = applyLaw(suite.determinism, await Promise.all(asked), referee);
    return lawViolation ? [{ ...lawViolation, inputs: [input, input], detail }] : [];
  };
  const supervisor = new Supervisor(pool);
  const [whole] = await varies(supervisor, origin.first.value);
  const attempt = (input: unknown): Promise<CaseViolation[]> => varies(supervisor, input);
  const how = { arbitrary: origin.arbitrary, attempt, budget: 200 };
  const small = whole && (await shrinkViolation(origin.first, whole, how));
  await supervisor.close();
  if (!small || small === whole) return whole;
  return (await reproduce(pool, small)).violations.some(({ id }) => id === small.id)
    ? small
    : whole;
}

/** The answer to one input depends on the requests before it. */
async function byHistory(
  pool: EnginePool,
  { origin, history }: FailingCase,
): Promise<CaseViolation | undefined> {
  const { referee, suite } = pool;
  const wrongAfter = async (before: unknown[], input: unknown): Promise<CaseViolation[]> => {
    const reply = (await pool.alone([...before, input])).at(-1);
    const [wrong] = reply ? examine(referee, input, reply).violations : [];
    if (!wrong) return [];
    const detail = `The last input breaks ${wrong.id}, but only after the earlier ones.`;
    const { mismatches, answer } = wrong;
    return [
      loneViolation(suite.determinism.id, input, {
        inputs: [...before, input],
        mismatches,
        answer,
        detail,
      }),
    ];
  };
  const input = origin.first.value;
  const spoil = async (some: unknown[]): Promise<boolean> =>
    (await wrongAfter(some, input)).length > 0;
  const earlier = history().slice(0, -1);
  if (earlier.length === 0 || !(await spoil(earlier))) return undefined;
  const before = await fewest(earlier, spoil);
  const [whole] = await wrongAfter(before, input);
  if (!whole) return undefined;

  const budget = Math.min(STARTS * 2, REQUESTS / 2 / before.length);
  const how = { arbitrary: origin.arbitrary, budget };
  let small = await shrinkViolation(origin.first, whole, {
    ...how,
    attempt: (one) => wrongAfter(before, one),
  });
  if (before.length === 1 && how.arbitrary && canShrinkInput(how.arbitrary, before[0])) {
    const last = small.input;
    small = await shrinkViolation(new Value(before[0], undefined), small, {
      ...how,
      attempt: (one) => wrongAfter([one], last),
    });
  }
  // Shrinking may have strayed to an input that is wrong whatever came before it.
  return (await wrongAfter([], small.input)).length === 0 ? small : whole;
}

/** Finds the requests that together bring about a protocol error which none of them does alone. */
export async function explainBreakdown(
  pool: EnginePool,
  cases: Cases,
  breakdowns: readonly Breakdown[],
): Promise<CaseViolation | undefined> {
  const [first] = breakdowns;
  if (!first) return undefined;
  const { cause, message, stderr } = first.protocolError;
  const breaks = async (inputs: unknown[]): Promise<boolean> =>
    (await pool.alone(inputs)).some((reply) => isProtocolError(reply) && reply.cause === cause);
  const all = first.history();
  const answered = (await pool.alone(all)).findIndex(isProtocolError);
  // Each try that hangs costs a whole timeout.
  const budget = cause === 'hang' ? 2 : STARTS;
  const sent = answered < 0 ? all : await shortestStart(all, answered + 1, breaks, budget);
  const inputs = answered < 0 ? undefined : await fewest(sent, breaks, budget);
  const times = breakdowns.filter(({ hasty }) => !hasty).length;
  if (!inputs && times < (cause === 'hang' ? TOO_OFTEN.hang : TOO_OFTEN.other)) return undefined;
  const detail = inputs
    ? `${message} It takes ${inputs.length} requests to one process, sent without waiting for answers.`
    : `${message} That happened ${times} times, and never with one input alone.`;
  const input = (inputs ?? sent).at(-1) ?? cases.generated(0).first.value;
  return loneViolation(`protocol.${cause}`, input, { ...(inputs && { inputs }), detail, stderr });
}

/**
 * Cuts off the requests that were in flight behind the one at fault. That is most often the first
 * without an answer, but a later one if answers were lost in the process's buffers.
 */
async function shortestStart(
  all: unknown[],
  atLeast: number,
  fails: (some: unknown[]) => Promise<boolean>,
  budget: number,
): Promise<unknown[]> {
  let [low, high] = [atLeast, all.length];
  for (let starts = 0; low < high && starts < budget; starts++) {
    const length = starts === 0 ? low : Math.floor((low + high) / 2);
    if (await fails(all.slice(0, length))) high = length;
    else low = length + 1;
  }
  return all.slice(0, high);
}

/** A short part of a failing list that still fails. */
async function fewest(
  all: unknown[],
  fails: (some: unknown[]) => Promise<boolean>,
  budget = STARTS,
): Promise<unknown[]> {
  let kept = all;
  let [starts, requests] = [0, 0];
  for (let piece = all.length; piece > 1;) {
    piece = Math.ceil(piece / 2);
    for (let from = 0; from < kept.length && kept.length > piece;) {
      if (starts++ >= budget || requests > REQUESTS) return kept;
      const without = kept.toSpliced(from, piece);
      requests += without.length;
      if (await fails(without)) kept = without;
      else from += piece;
    }
  }
  return kept;
}
