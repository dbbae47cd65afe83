import type { Visit } from '@rulewright/probes';
import { listOf, type Mismatch, recordOf, same } from '@rulewright/spec';
import type { CombatLog, CombatState, Party } from '@rulewright/spec-party';

/** A combat as a server shows it. */
export type Snapshot = CombatState & { logs: CombatLog[] };

/** The fields that the source gives a state, but for the two in which a refusal may show. */
const FIELDS = [
  ...[
    'combatId',
    'locationId',
    'status',
    'round',
    'turnQueue',
    'currentTurnIndex',
    'activeEntityId',
  ],
  ...['entities', 'turnDeadlineAt', 'defaultTurnTimeoutMs', 'occupiedCells', 'result'],
  'participantsByController',
];

/** The state in an answer or a message, or else what is wrong with it. */
export function snapshotIn(visit: Visit<Party>, json: unknown): Snapshot | string {
  const { combat = json } = recordOf(json);
  const { logs, combatId } = recordOf(combat);
  if (typeof combatId !== 'string') return 'no state with a combatId';
  if (!Array.isArray(logs)) return 'a state without logs';
  const { value, problem } = visit.read(visit.edition.schemas.answer, {
    start: { state: combat, logs },
  });
  return (
    problem?.replace(/^\/start(\/state)?/, 'a state in which ') ??
    (recordOf(recordOf(value).start).state as Snapshot)
  );
}

/** The id of the combat that a message is about. */
export function combatOf(json: unknown): unknown {
  const { combat, combatId } = recordOf(json);
  return recordOf(combat).combatId ?? combatId;
}

/** Whether the AI has had its turns. */
export function isSettled({ entities, activeEntityId = '', result }: Snapshot): boolean {
  return result !== undefined || entities[activeEntityId]?.team === 'PLAYER';
}

/** The log entries that one state has beyond an earlier one. */
export function logsSince(earlier: Snapshot | undefined, { logs }: Snapshot): CombatLog[] {
  const known = new Set(listOf(earlier?.logs).map((entry) => recordOf(entry).id));
  return known.has(undefined)
    ? logs.slice(earlier?.logs.length)
    : logs.filter(({ id }) => !known.has(id));
}

export function timeoutsIn(before: Snapshot, after: Snapshot): number {
  return logsSince(before, after).filter(({ actionType }) => actionType === 'TIMEOUT_END').length;
}

/**
 * The first value in which two states differ.
 * @param whole - whether the log and the version count too
 */
export function departure(
  expected: Snapshot,
  actual: Snapshot,
  whole: boolean,
): Omit<Mismatch, 'subject'> | undefined {
  const pick = (state: Snapshot): object =>
    Object.fromEntries(
      [...FIELDS, ...(whole ? ['logs', 'version'] : [])].map((name) => [
        name,
        Reflect.get(state, name),
      ]),
    );
  return firstDifference([], pick(expected), pick(actual));
}

function firstDifference(
  path: string[],
  expected: unknown,
  actual: unknown,
): Omit<Mismatch, 'subject'> | undefined {
  if (same(expected, actual)) return undefined;
  const [ours, theirs] = [recordOf(expected), recordOf(actual)];
  const key = Object.keys({ ...ours, ...theirs }).find((name) => !same(ours[name], theirs[name]));
  if (key === undefined || ours !== expected || theirs !== actual)
    return { field: path.join('.'), expected, actual };
  return firstDifference([...path, key], ours[key], theirs[key]);
}
