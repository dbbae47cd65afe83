import { freeChoice, shownReading } from '@rulewright/spec';
import { aiSequence } from '../rules/automatic.js';
import { atOnce, neverHeroes } from '../rules/ai.js';
import { exhausted, staysOpen } from '../rules/economy.js';
import { dodgeLasts, type Stances, stancesKept } from '../rules/stances.js';
import { untouched } from '../rules/state.js';
import { atDeadline, noticesDeadline, notEarly, onlyRunning, overdue } from '../rules/timeout.js';
import { nextInRound, onceARound, queueOrder } from '../rules/turns.js';
import type { Fighter } from '../state/encounter.js';
import { COMBAT } from '../state/play.js';
import { clauseOfEnding } from './ending.js';
import { type PartyJudge, playOf, shownTo } from './shown.js';

export const turnChoices = [
  shownReading(atDeadline, (judge: PartyJudge) => (showsTimeout(judge) ? 'yes' : 'no')),

  freeChoice(noticesDeadline, { read: showsTimeout }),

  freeChoice(stancesKept, {
    read(judge: PartyJudge, fighter) {
      const kept = stancesShown(judge, fighter);
      if (judge.state.result) return kept;
      // An engine keeps to the reading that it has first shown.
      const { stancesLast } = shownTo(judge);
      if (judge.applies(dodgeLasts)) stancesLast.defending = true;
      const lasts = (stance: keyof Stances): boolean =>
        fighter[stance] && (stancesLast[stance] ??= kept[stance]);
      return { defending: lasts('defending'), disengaged: lasts('disengaged') };
    },
  }),

  freeChoice(nextInRound, {
    read(judge: PartyJudge, { encounter }, waiting, reason) {
      const shown = shownTo(judge);
      const { round, active } = encounter;
      shown.checkClosing?.();
      shown.checkClosing = undefined;
      if (active && reason === exhausted) shown.read(active.id, 'END_TURN');
      if (active && endsOn(judge, active) && !shown.outcome?.state?.result) {
        const mismatch = { field: 'turn', expected: 'over', actual: 'going on' };
        judge.fail(reason, { subject: active.id, ...mismatch });
      }
      const next = waiting.find((one) => one.revivedIn !== round || endsOn(judge, one));
      const again = next?.revivedIn === round && next.actedIn === round;
      if (again && judge.applies(onceARound) && !judge.decide(onceARound, next)) {
        const field = `turns in round ${round}`;
        judge.fail(onceARound, { subject: next.id, field, expected: 1, actual: 2 });
      }
      return next;
    },
  }),
];

/** Those of an entity's stances that the engine still shows. */
export function stancesShown(judge: PartyJudge, { id, defending, disengaged }: Fighter): Stances {
  const shown = shownTo(judge).entity(id)?.conditionState;
  return {
    defending: defending && shown?.defending === true,
    disengaged: disengaged && shown?.disengageActive === true,
  };
}

/** Whether the engine's step ends right here, with this entity's turn in this round. */
function endsOn(judge: PartyJudge, { id }: Fighter): boolean {
  return shownTo(judge).unread.length === 0 && showsActive(judge, id);
}

/** Whether the engine shows this entity's turn, in the round that the rules have reached. */
export function showsActive(judge: PartyJudge, id: string | undefined): boolean {
  const state = shownTo(judge).outcome?.state;
  return state?.activeEntityId === id && state?.round === judge.state.round;
}

function showsTimeout(judge: PartyJudge): boolean {
  const { result, active } = judge.state;
  return shownTo(judge).unread.length > 0 || (!result && !showsActive(judge, active?.id));
}

/** Before a timeout is read, the engine has to show one. */
export function checkTimedOut(judge: PartyJudge, { id }: Fighter): void {
  if (showsTimeout(judge)) return;
  judge.fail(overdue, { subject: id, field: 'timed out', expected: true, actual: false });
}

/** After a request or a scan that has left the turn with its hero, the engine has to leave it too. */
export function checkTurnGoesOn(judge: PartyJudge, { id }: Fighter): void {
  const { order, accepted, queueChangedBy, changed } = playOf(judge);
  const shown = shownTo(judge);
  const { result } = judge.state;
  if (order?.op === 'watchdog' && !changed && showsTimeout(judge)) {
    const mismatch = { subject: id, field: 'timed out', expected: false, actual: true };
    judge.fail(result ? onlyRunning : notEarly, mismatch);
  }
  // An engine may log what it refuses.
  if (!accepted && !changed) shown.unread = [];
  const goesOn = accepted && changed && !result && !queueChangedBy;
  if (goesOn && !showsActive(judge, id) && !shown.outcome?.state?.result) {
    judge.fail(staysOpen, { subject: id, field: 'turn', expected: 'going on', actual: 'over' });
  }
}

/** Before an AI turn is read, the engine's log has to go on with that entity. */
export function checkAiTurnIsNext(judge: PartyJudge, { id }: Fighter): void {
  const { unread, outcome } = shownTo(judge);
  if (unread.length === 0 && outcome?.state?.activeEntityId === id) {
    judge.fail(atOnce, { subject: id, field: 'turn', expected: 'played', actual: 'waiting' });
  }
  if (unread[0]?.actorId !== id && judge.applies(aiSequence)) outOfTurn(judge, id);
}

/** After the AI's turns, the engine's log has to end. */
export function checkLogEnds(judge: PartyJudge, { id }: Fighter): void {
  const shown = shownTo(judge);
  const { result } = judge.state;
  const { turnBegan, otherwise } = playOf(judge);
  if (result) shown.read(id, 'END_TURN', 'TIMEOUT_END');
  const [extra] = shown.unread;
  if (!extra) return;
  if (extra.actorId === id && turnBegan && !result) {
    const mismatch = { field: 'turn', expected: 'waiting', actual: extra.actionType };
    judge.fail(otherwise ?? neverHeroes, { subject: id, ...mismatch });
  }
  outOfTurn(judge, undefined);
}

/** Each of a proposal's events in the engine's log has to be one that a rule has told of. */
export function checkEventsEnd(judge: PartyJudge): void {
  const [{ actorId, actionType } = {}] = shownTo(judge).unreadEvents;
  if (actionType === undefined) return;
  const subject = `${actionType} of ${actorId}`;
  judge.halt({ subject, field: 'log entry', actual: { actorId, actionType } }, untouched);
}

/**
 * Play goes on with another entity than the one whose turn it is.
 * @param expected - the one that the AI is to play, or nothing if the log should end here
 */
function outOfTurn(judge: PartyJudge, expected: string | undefined): never {
  const { unread, outcome } = shownTo(judge);
  const [result, actual] = [judge.state.result, outcome?.state?.result];
  if (actual !== result) {
    const clause = clauseOfEnding(judge, actual ?? result) ?? queueOrder;
    judge.halt({ subject: COMBAT, field: 'result', expected: result, actual }, clause);
  }
  const [entry] = unread;
  const mismatch = entry
    ? {
        subject: 'the log',
        field: 'next entry',
        expected: expected && { actorId: expected },
        actual: { actorId: entry.actorId, actionType: entry.actionType },
      }
    : { subject: COMBAT, field: 'who acts next', expected, actual: outcome?.state?.activeEntityId };
  return judge.halt(mismatch, queueOrder, { decidedBy: [[COMBAT, 'activeEntityId']] });
}
