import type { ActStep, EndTurnStep, Step } from '@rulewright/spec-party/messages';
import { perform } from './actions.js';
import { demand, stands, type Encounter } from './encounter.js';
import { record } from './log.js';
import { passTurn, timeOut } from './turns.js';

const overdue = ({ now, deadline = Infinity }: Encounter, inclusive: boolean): boolean =>
  inclusive ? now >= deadline : now > deadline;

function request(game: Encounter, step: ActStep | EndTurnStep): void {
  const { take, own, active: actor } = game;
  const action = step.op === 'act' ? step.action : { type: 'END_TURN', entityId: step.entityId };
  demand(step.playerId && step.entityId && action?.entityId, 'incomplete request');
  demand(own('result.final') || !game.result, 'the encounter is over');
  demand(own('request.one-actor') || action.entityId === step.entityId, 'two different actors');
  demand(actor && actor.id === step.entityId && stands(actor), 'not the active entity');
  demand(actor.controllerPlayerId === step.playerId, 'not its controller');
  demand(take.lateAction === 'taken' || !overdue(game, take.lateAction === 'refused-from'), 'late');

  if (action.type === 'END_TURN') {
    record(game, actor, { actionType: 'END_TURN' });
    passTurn(game);
  } else if (action.type === 'AUTO_ACTION') {
    demand(take.autoAction === 'fallback', 'only the server does that');
    timeOut(game, actor, true);
  } else if (action.type === 'TIMEOUT_END') {
    demand(take.timeoutEnd !== 'refused', 'only the server does that');
    timeOut(game, actor, take.timeoutEnd === 'with-fallback');
  } else {
    perform(game, actor, action);
    const { actionAvailable, bonusActionAvailable, moveRemaining } = actor.turnResources;
    const spent = !actionAvailable && !bonusActionAvailable && moveRemaining === 0;
    if (spent || !stands(actor)) passTurn(game);
  }
}

function scan(game: Encounter): void {
  if (!game.active || game.result) return;
  if (overdue(game, game.take.scanAtDeadline === 'timeout')) timeOut(game, game.active, true);
}

/** Plays one step of the script, or throws its refusal. */
export function play(game: Encounter, step: Step): void {
  if (step.op === 'advance') {
    game.now += step.ms;
    return;
  }
  const logged = game.log.length;
  game.dice = step.dice ?? {};
  if (step.op === 'watchdog') scan(game);
  else request(game, step);
  if (game.log.length > logged) game.changes++;
}
