import { Chapter, same } from '@rulewright/spec';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import type { AnswerLog, CombatActionType, CombatLog, PartyParameters } from '../messages/index.js';

export const chapter = new Chapter<PartyParameters>();

export const logFacts = chapter.clause({
  id: 'log.facts',
  needs: ['attacks'],
  text: () =>
    'The log entry of an attack names its target, whether it hit and its damage, and that of a ' +
    'move where it began and ended.',
});

export const logEntries = chapter.clause({
  id: 'log.entries',
  needs: ['logs'],
  text: () => 'Every action that is carried out adds one log entry, with an id of its own.',
});

const logDetails = chapter.clause({
  id: 'log.details',
  needs: ['logs'],
  text: () =>
    'A log entry has the round, the names of actor and target, the item or ability, the roll, ' +
    'and any status that the target got.',
});

const logFlags = chapter.clause({
  id: 'log.automatic',
  needs: ['logs', 'timeout'],
  text: () =>
    'What a timeout does is logged as `autoResolved`, and its TIMEOUT_END as `timeoutTriggered`. ' +
    'What a player sent is logged as neither.',
});

/** An action that is being carried out. */
export interface Deed {
  actor: Fighter;
  type: CombatActionType;
  /** Who chose it. `proxy` is the server, at a player's request. */
  by: 'player' | 'ai' | 'timeout' | 'proxy';
  /** The engine's log entry for it. */
  entry: AnswerLog | undefined;
}

/** What a log entry says beyond its actor. */
export interface Details extends Omit<Partial<CombatLog>, 'targetId'> {
  target?: Fighter;
  /** The d20 with its bonuses, which the engine may log in place of the face. */
  total?: number;
}

/** The subject under which the log entry of a deed is reported. */
export function subjectOf({ actor, type }: Deed): string {
  return `${type} of ${actor.id}`;
}

/** Logs a deed, and holds the engine's entry against it. */
export function record(play: Play, deed: Deed, { target, total, ...details }: Details = {}): void {
  const { actor, type, by, entry } = deed;
  const log: CombatLog = {
    id: `log-${play.encounter.played}-${play.logs.length}`,
    round: play.encounter.round,
    actorId: actor.id,
    actorName: actor.sheet.name,
    actionType: type,
    ...(target && { targetId: target.id, targetName: target.sheet.name }),
    ...details,
    ...((by === 'timeout' || by === 'proxy') && { autoResolved: true }),
    ...(type === 'TIMEOUT_END' && { timeoutTriggered: true }),
  };
  play.logs.push(log);
  play.changed = true;
  if (!play.applies(logEntries)) return;
  if (play.outcome && !entry) {
    const actual = play.unread.map((one) => `${one.actionType} of ${one.actorId}`);
    play.step.fail(logEntries, {
      subject: 'the log',
      field: 'next',
      expected: subjectOf(deed),
      actual,
    });
  }
  compareEntry(play, deed, log, entry ?? { ...log }, total);
}

function compareEntry(
  play: Play,
  deed: Deed,
  log: CombatLog,
  entry: AnswerLog,
  total?: number,
): void {
  const { step, encounter } = play;
  const subject = subjectOf(deed);
  const fresh = entry.id !== undefined && !encounter.logIds.has(entry.id);
  step.expect(logEntries, subject, 'id', fresh ? entry.id : 'a new one', entry.id);
  encounter.logIds.add(entry.id);

  const fields = ['round', 'actorName', 'targetId', 'targetName', 'itemId', 'abilityId'] as const;
  for (const field of [...fields, 'statusApplied'] as const) {
    if (log[field] !== undefined) step.expect(logDetails, subject, field, log[field], entry[field]);
  }
  for (const field of ['positionFrom', 'positionTo'] as const) {
    const cell = entry[field] && { x: entry[field].x, y: entry[field].y };
    if (log[field]) step.expect(logDetails, subject, field, log[field], cell);
  }
  // An engine's own formula may add anything to the face.
  const anyTotal = !play.has('formulas') && typeof entry.roll === 'number';
  if (log.roll !== undefined && !anyTotal && !same(entry.roll, total)) {
    step.expect(logDetails, subject, 'roll', log.roll, entry.roll);
  }

  if (!play.applies(logFlags)) return;
  const flags = { player: ['autoResolved', 'timeoutTriggered'], ai: [], proxy: [] } as const;
  const closing = deed.type === 'TIMEOUT_END' ? 'timeoutTriggered' : 'autoResolved';
  for (const flag of deed.by === 'timeout' ? ([closing] as const) : flags[deed.by]) {
    const expected = deed.by === 'timeout';
    // A flag that is left out is false.
    step.expect(logFlags, subject, flag, expected, entry[flag] ?? (expected ? undefined : false));
  }
}
