import { Chapter } from '@rulewright/spec';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyParameters } from '../messages/index.js';
import { aiSequence, playForEntity } from './automatic.js';
import { endTurn, passTurn, queueOrder } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

const atOnce = chapter.clause({
  id: 'ai.at-once',
  text: () =>
    'The server resolves the turn of an enemy or an ally as soon as it starts, with no deadline.',
});

const neverHeroes = chapter.clause({
  id: 'ai.never-heroes',
  text: () => 'The AI never plays a hero: play stops when a hero has the turn.',
});

/** Runs on through the turns of enemies and allies, until a hero's or the end. */
export function playAiTurns(play: Play): void {
  const { encounter, step, outcome, unread } = play;
  for (let actor = encounter.active; actor && !encounter.result; actor = encounter.active) {
    if (actor.team === 'PLAYER') break;
    step.cite(atOnce, actor.id);
    const silent = outcome !== undefined && unread[0]?.actorId !== actor.id;
    if (silent && outcome.state?.activeEntityId === actor.id && unread.length === 0) {
      step.fail(atOnce, {
        subject: actor.id,
        field: 'turn',
        expected: 'played',
        actual: 'waiting',
      });
    }
    if (silent && play.has('ai')) outOfTurn(play, actor.id);
    playForEntity(play, actor, 'ai');
    if (!encounter.result) passTurn(play, actor, play.has('ai') ? aiSequence : endTurn);
  }

  const { active, result } = encounter;
  if (!active) return;
  if (result) play.read(active, 'END_TURN', 'TIMEOUT_END');
  else if (play.turnBegan) step.cite(neverHeroes, active.id);
  const [extra] = unread;
  if (!extra) return;
  if (extra.actorId === active.id && play.turnBegan && !result) {
    const mismatch = { field: 'turn', expected: 'waiting', actual: extra.actionType };
    step.fail(play.otherwise ?? neverHeroes, { subject: active.id, ...mismatch });
  }
  outOfTurn(play, undefined);
}

/**
 * Play goes on with another entity than the one whose turn it is.
 * @param expected - the one that the AI is to play, or nothing if the log should end here
 */
function outOfTurn(
  { step, unread, outcome, encounter }: Play,
  expected: string | undefined,
): never {
  const shown = outcome?.state?.result;
  if (shown !== encounter.result) {
    step.halt(
      { subject: COMBAT, field: 'result', expected: encounter.result, actual: shown },
      queueOrder,
    );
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
  return step.halt(mismatch, queueOrder, { decidedBy: [[COMBAT, 'activeEntityId']] });
}
