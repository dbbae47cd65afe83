import { Chapter, taking } from '@rulewright/spec';
import type { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyParameters } from '../messages/index.js';
import { fallback, playForEntity } from './automatic.js';
import { final } from './result.js';
import { passTurn } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['timeout'] });

const overdue = chapter.clause({
  id: 'timeout.overdue',
  text: () =>
    "Once the deadline has passed, the watchdog's next scan times out the active hero, and no other.",
});

export const notEarly = chapter.clause({
  id: 'timeout.not-early',
  text: () => 'A scan before the deadline changes nothing, and neither does the clock alone.',
});

const onTheDot = chapter.openPoint({
  id: 'open.at-deadline',
  question: 'Is a turn overdue when the clock shows exactly its deadline?',
  readings: { no: 'Not yet.', yes: 'Yes, a scan times it out.' },
});

const lateRequest = chapter.openPoint({
  id: 'open.late-request',
  question: 'Is a request taken at or after the deadline, before the watchdog has scanned?',
  readings: { taken: 'Yes.', refused: 'No, it is refused.' },
});

const autoAction = chapter.openPoint({
  id: 'open.auto-action',
  question: 'Can the active owner send AUTO_ACTION?',
  readings: { taken: 'Yes. The server plays for the hero.', refused: 'No, it is refused.' },
});

const timeoutEnd = chapter.openPoint({
  id: 'open.timeout-end',
  question: 'Can the active owner send TIMEOUT_END?',
  readings: { refused: 'No, it is refused.', taken: 'Yes. It ends the turn.' },
});

/** One scan of the watchdog. */
export function scan(play: Play): void {
  const { encounter, step } = play;
  const { active, deadline = Infinity, now, result } = encounter;
  const fired = hasFired(play);
  if (result) {
    if (fired && !play.applies(final)) step.giveUp();
    play.otherwise = final;
    if (now > deadline) step.cite(final, COMBAT);
    return;
  }
  if (!active) return;
  const due = now > deadline || (now === deadline && fired);
  const clause = due ? overdue : notEarly;
  play.otherwise = clause;
  if (now === deadline) step.observe(taking(onTheDot, due ? 'yes' : 'no'));
  else step.cite(clause, COMBAT);
  if (play.outcome && fired !== due) {
    step.fail(clause, { subject: active.id, field: 'timed out', expected: due, actual: fired });
  }
  if (due) timeOut(play, active);
}

function hasFired({ unread, outcome, encounter }: Play): boolean {
  if (!outcome || unread.length > 0) return unread.length > 0;
  const [activeEntityId, round] = [outcome.state?.activeEntityId, outcome.state?.round];
  return (
    !encounter.result && (activeEntityId !== encounter.active?.id || round !== encounter.round)
  );
}

function timeOut(play: Play, hero: Fighter): void {
  playForEntity(play, hero, 'timeout');
  if (!play.encounter.result) passTurn(play, hero, fallback);
}

export function isLate({ encounter: { now, deadline = Infinity } }: Play): boolean {
  return now >= deadline;
}

export function allowLateness(play: Play, attempt: Attempt): void {
  if (isLate(play)) attempt.leave(lateRequest);
}

/** An engine that refuses a late request may time the turn out there and then. */
export function timeOutIfNoticed(play: Play): void {
  const { active, result } = play.encounter;
  if (active && !result && isLate(play) && hasFired(play)) timeOut(play, active);
  else play.unread.length = 0;
}

/** A player asks for what the server otherwise does by itself. */
export function tryProxy(play: Play, attempt: Attempt, hero: Fighter, type: string): () => void {
  attempt.leave(type === 'AUTO_ACTION' ? autoAction : timeoutEnd);
  return () => {
    const closed = playForEntity(play, hero, 'proxy');
    if (play.encounter.result) return;
    if (type === 'AUTO_ACTION' && play.encounter.resources.actionAvailable) {
      const expected = 'an attack or DODGE_DEFEND';
      play.step.fail(fallback, { subject: hero.id, field: 'turn', expected, actual: 'neither' });
    }
    // What is left of a turn that goes on is the engine's own affair.
    if (!closed && type === 'AUTO_ACTION') play.step.giveUp();
    passTurn(play, hero, fallback);
  };
}
