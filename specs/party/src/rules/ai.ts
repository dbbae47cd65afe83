import { Chapter } from '@rulewright/spec';
import { COMBAT, type Play } from '../play.js';
import type { PartyParameters } from '../wire/index.js';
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
  outOfTurn(play, result ? undefined : active.id);
}

/** The log goes on with another entity than the one whose turn it is. */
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
  const actual = unread[0]?.actorId ?? outcome?.state?.activeEntityId;
  return step.halt({ subject: COMBAT, field: 'activeEntityId', expected, actual }, queueOrder);
}
