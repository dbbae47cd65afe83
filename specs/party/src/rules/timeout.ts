import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import type { Action, Effect } from '../state/action.js';
import type { Encounter, Fighter } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import { fallback, playAutomatically } from './automatic.js';
import { passTurn } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['timeout'] });

export const overdue = chapter.clause({
  id: 'timeout.overdue',
  title: 'A late turn is timed out',
  text: () =>
    "Once the deadline has passed, the watchdog's next scan times out the active hero, and no other.",
  /** Whether a scan after the deadline times the hero out. */
  rule: (_encounter: Encounter): boolean => true,
  mistakes: { 'waits one more millisecond': ({ now, deadline }) => now - 1 !== deadline },
});

export const notEarly = chapter.clause({
  id: 'timeout.not-early',
  title: 'No timeout before the deadline',
  text: () => 'A scan before the deadline changes nothing, and neither does the clock alone.',
  /** Whether a scan before the deadline times the hero out. */
  rule: (_encounter: Encounter): boolean => false,
  mistakes: { 'fires one millisecond early': ({ now, deadline }) => now + 1 === deadline },
});

export const onlyRunning = chapter.clause({
  id: 'timeout.running',
  title: 'No timeout after the result',
  text: () => 'The watchdog leaves alone an encounter that is over.',
  /** Whether a scan after the result times out the hero who had the last turn. */
  rule: (_encounter: Encounter): boolean => false,
});

export const atDeadline = chapter.openPoint({
  id: 'open.at-deadline',
  question: 'Is a turn overdue when the clock shows exactly its deadline?',
  readings: { no: 'Not yet.', yes: 'Yes, a scan times it out.' },
});

export const lateRequest = chapter.openPoint({
  id: 'open.late-request',
  question: 'Is a request taken at or after the deadline, before the watchdog has scanned?',
  readings: { taken: 'Yes.', refused: 'No, it is refused.' },
});

export const autoAction = chapter.openPoint({
  id: 'open.auto-action',
  question: 'Can the active owner send AUTO_ACTION?',
  readings: { taken: 'Yes. The server plays for the hero.', refused: 'No, it is refused.' },
});

export const timeoutEnd = chapter.openPoint({
  id: 'open.timeout-end',
  question: 'Can the active owner send TIMEOUT_END?',
  readings: {
    refused: 'No, it is refused.',
    taken: 'Yes. It ends the turn, with or without what a timeout plays.',
  },
});

/** One scan of the watchdog. */
export function scan(play: Play): void {
  const { encounter, trace } = play;
  const { active, deadline = Infinity, now, result } = encounter;
  if (!active) return;
  if (result) {
    play.otherwise = onlyRunning;
    if (now <= deadline) return;
    trace.cite(onlyRunning, COMBAT);
    if (trace.decide(onlyRunning, encounter)) playFor(play, active, 'timeout');
    return;
  }
  const clause = now > deadline ? overdue : notEarly;
  if (now !== deadline) trace.cite(clause, COMBAT);
  const due =
    now === deadline
      ? trace.choose(atDeadline, active.id) === 'yes'
      : trace.decide(clause, encounter);
  play.otherwise = due ? overdue : notEarly;
  if (due) playFor(play, active, 'timeout');
}

export const isLate = ({ encounter: { now, deadline = Infinity } }: Play): boolean =>
  now >= deadline;

/** After a refusal. */
export function timeOutIfNoticed(play: Play): void {
  const { active, result } = play.encounter;
  if (active && !result && isLate(play) && play.trace.free(noticesDeadline)) {
    playFor(play, active, 'timeout');
  }
}

/** An engine that refuses a late request may time the turn out there and then. */
export const noticesDeadline = (): boolean => false;

/** A player asks for what the server otherwise does by itself. */
export function tryAuto(play: Play, { actor, type }: Action): Effect {
  play.openPoints.push(type === 'AUTO_ACTION' ? autoAction : timeoutEnd);
  return () => playFor(play, actor, 'auto');
}

function playFor(play: Play, hero: Fighter, by: Action['by']): void {
  playAutomatically(play, hero, by);
  if (!play.encounter.result) passTurn(play, hero, fallback);
}
