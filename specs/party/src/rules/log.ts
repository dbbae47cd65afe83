import { Chapter } from '@rulewright/spec';
import type { CombatLog, PartyParameters } from '../messages/index.js';
import type { Action } from '../state/action.js';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';

export const chapter = new Chapter<PartyParameters>();

const FACTS: readonly (keyof CombatLog)[] = [
  'targetId',
  'isHit',
  'damage',
  'positionFrom',
  'positionTo',
];

export const logFacts = chapter.clause({
  id: 'log.facts',
  title: 'The log says what happened',
  needs: ['attacks'],
  text: () =>
    'The log entry of an attack names its target, whether it hit and its damage, and that of a ' +
    'move where it began and ended. The damage may be all of it, or only the HP that it took.',
  rule: (): (keyof CombatLog)[] => [...FACTS],
  mistakes: {
    'does not say whether an attack hit': () => FACTS.filter((field) => field !== 'isHit'),
  },
});

export const logEntries = chapter.clause({
  id: 'log.entries',
  title: 'One entry for each action',
  needs: ['logs'],
  text: () => 'Every action that is carried out adds one log entry, with an id of its own.',
  /** Whether it is logged. */
  rule: (_action: Action): boolean => true,
  mistakes: {
    "leaves out a player's END_TURN": (one) => one.type !== 'END_TURN' || one.by === 'ai',
  },
});

const DETAILS: readonly (keyof CombatLog)[] = [
  'round',
  'actorName',
  'targetName',
  'itemId',
  'abilityId',
  'statusApplied',
  'roll',
];

export const logDetails = chapter.clause({
  id: 'log.details',
  title: 'The details of an entry',
  needs: ['logs'],
  text: () =>
    'A log entry has the round, the names of actor and target, the item or ability, the roll as ' +
    'its face or its total, and any status that the target got.',
  rule: (): (keyof CombatLog)[] => [...DETAILS],
  mistakes: {
    'leaves out the round': () => DETAILS.filter((field) => field !== 'round'),
  },
});

export const logFlags = chapter.clause({
  id: 'log.automatic',
  title: 'The log marks timeouts',
  needs: ['logs', 'timeout'],
  text: () =>
    'What a timeout does is logged as `autoResolved`, and its TIMEOUT_END as `timeoutTriggered`. ' +
    'What a player sent is logged as neither.',
  rule: ({ by, type }: Action): { autoResolved: boolean; timeoutTriggered: boolean } => ({
    autoResolved: by === 'timeout' || by === 'auto',
    timeoutTriggered: type === 'TIMEOUT_END',
  }),
});

/** What a log entry says beyond its actor and its type. */
export interface Details extends Omit<Partial<CombatLog>, 'targetId' | 'targetName'> {
  /** The entity that the action was aimed at. */
  target?: Fighter;
  /** The d20 with its bonuses, which an engine may log in place of the face. Its own formula may give any. */
  total?: number | 'any';
}

/** Adds the log entry of an action that has been carried out. An engine's log must have it too. */
export function record(play: Play, action: Action, details: Details = {}): void {
  const { encounter, trace, logs } = play;
  const { actor, type } = action;
  play.changed = true;
  if (!trace.decide(logEntries, action)) return;
  const { target, total } = details;
  const known: Partial<CombatLog> = Object.assign(
    {
      round: encounter.round,
      actorName: actor.sheet.name,
      targetId: target?.id,
      targetName: target?.sheet.name,
    },
    details,
  );
  const entry: CombatLog = { actorId: actor.id, actionType: type };
  for (const field of trace.decide(logFacts)) copy(field, known, entry);
  for (const field of trace.decide(logDetails)) copy(field, known, entry);
  const { autoResolved, timeoutTriggered } = trace.decide(logFlags, action);
  if (autoResolved) entry.autoResolved = true;
  if (timeoutTriggered) entry.timeoutTriggered = true;
  entry.id = trace.free(newLogId, play, action, entry, total);
  logs.push(entry);
}

function copy<K extends keyof CombatLog>(field: K, from: Partial<CombatLog>, to: CombatLog): void {
  const value = from[field];
  if (value !== undefined) to[field] = value;
}

/** An engine makes up the id of each entry. */
export const newLogId = (
  { encounter, logs }: Play,
  _action: Action,
  _entry: CombatLog,
  _total: Details['total'],
): string => `log-${encounter.played}-${logs.length}`;
