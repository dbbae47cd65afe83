import { type Exchange, type Finding, type Mismatch, recordOf, same } from '@rulewright/spec';
import type { AnswerOutcome, AnswerState, Party } from '@rulewright/spec-party';

/** The start's outcome, and then each step's. */
export function outcomesOf({ answer }: Exchange<Party>): AnswerOutcome[] {
  return [answer.start, ...(answer.steps ?? [])];
}

export const labelOf = (index: number): string => (index === 0 ? 'start' : `step ${index}`);

/** What an outcome says of the encounter, by subject and field, without ids, texts and counters. */
export function comparable({ state, stored }: AnswerOutcome): Record<string, unknown> {
  const shown: Partial<AnswerState> = state ?? {};
  const { entities = {}, turnQueue, activeEntityId, round, result, turnDeadlineAt } = shown;
  const running = result === undefined;
  const own = Object.entries(entities).flatMap(([id, one]): [string, unknown][] => [
    [`${id} hp`, one.hp],
    [`${id} position`, [one.position.x, one.position.y]],
    [`${id} statuses`, one.statuses.toSorted()],
    [`${id} initiative`, one.initiative],
    [`${id} defending`, one.conditionState?.defending ?? false],
    [`${id} bleedoutRoundsLeft`, one.conditionState?.bleedoutRoundsLeft ?? 0],
    [`${id} turnResources`, running && id === activeEntityId ? one.turnResources : undefined],
  ]);
  const { quantities, charges } = recordOf(stored);
  const turn = running && { turnQueue, activeEntityId, round, turnDeadlineAt };
  return { ...Object.fromEntries(own), ...turn, result, quantities, charges };
}

/** Where a second record differs from a first. */
export function differences(
  subject: string,
  first: Record<string, unknown>,
  second: Record<string, unknown>,
): Mismatch[] {
  return Object.keys({ ...first, ...second })
    .filter((field) => !same(first[field], second[field]))
    .map((field) => ({ subject, field, expected: first[field], actual: second[field] }));
}

/** The first of some lists of mismatches that is not empty, if there was anything to compare. */
export function findingOf(lists: Mismatch[][]): Finding {
  return lists.find((list) => list.length > 0) ?? (lists.length > 0 ? 'held' : 'idle');
}
