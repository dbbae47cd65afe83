import { Attempt, Chapter } from '@rulewright/spec';
import type { ActStep, CombatAction, PartyParameters } from '../messages/index.js';
import { type Action, type Effect, isActionType, subjectOf } from '../state/action.js';
import { type Fighter, stands } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import { acceptOrRefuse, type Conditions } from './acceptance.js';
import { tryAttack } from './attacks.js';
import { endIfExhausted } from './economy.js';
import { tryAbility, tryItem } from './items.js';
import { record } from './log.js';
import { tryDash, tryMove } from './movement.js';
import { tryNewAction } from './new-types.js';
import { tryRescue } from './rescue.js';
import { final } from './result.js';
import { tryStance } from './stances.js';
import { untouched } from './state.js';
import { isLate, lateRequest, timeOutIfNoticed, tryAuto } from './timeout.js';
import { endTurn, passTurn } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

export const complete = chapter.clause({
  id: 'request.complete',
  title: 'A request has three parts',
  text: () =>
    'A request needs a `playerId`, the `entityId` of an entity in the encounter, and an action of ' +
    'one of the thirteen types.',
  rule: ({ playerId, action }: ActStep, actor: Fighter | undefined, p: PartyParameters): boolean =>
    playerId !== undefined && actor !== undefined && isActionType(action?.type, p),
});

export const oneActor = chapter.clause({
  id: 'request.one-actor',
  title: 'A request has one actor',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'A request whose action names another `entityId` than the request does is refused.',
  rule: (action: CombatAction, actor: Fighter): boolean => action.entityId === actor.id,
});

export const refusal = chapter.clause({
  id: 'request.refusal',
  title: 'A refusal changes nothing',
  text: () => 'A refused request changes nothing, in the encounter or in the store.',
  /** Whether the action is carried out. */
  rule: (accepted: boolean): boolean => accepted,
});

export const serverDecides = chapter.clause({
  id: 'request.server-decides',
  title: 'The server decides',
  text: () => "The server decides every result. An action's `metadata` and `weaponId` change none.",
  /** Whether the server believes what the action's `metadata` says of its cost, hit and damage. */
  rule: (_action: CombatAction): boolean => false,
});

export const controller = chapter.clause({
  id: 'ownership.controller',
  title: 'Players act for their own hero',
  text: () =>
    "Only the player in an entity's `controllerPlayerId` can act for it or end its turn. No " +
    'player can do so for an enemy or an ally, or act for another by naming it inside the action.',
  rule: (actor: Fighter, { playerId }: ActStep): boolean => actor.playerId === playerId,
});

export const activeOnly = chapter.clause({
  id: 'ownership.active',
  title: 'Wait for your turn',
  text: () => 'Only the active entity can act or end the turn.',
  rule: (actor: Fighter, active: Fighter | undefined): boolean => actor === active,
});

export const fallenIdle = chapter.clause({
  id: 'ownership.fallen',
  title: 'The fallen cannot act',
  needs: ['knockout'],
  text: () => 'A knocked or disabled entity takes no action.',
  /** Whether it may act. */
  rule: (_fallen: Fighter): boolean => false,
});

/** A player's request, by either route. */
export function request(play: Play, sent: ActStep): void {
  const { encounter, trace } = play;
  const attempt = new Attempt(trace);
  const action = actionOf(play, attempt, sent);
  const effect = action && tryAction(play, attempt, action);
  if (isLate(play)) play.openPoints.push(lateRequest);
  acceptOrRefuse(play, attempt);

  if (!effect || !trace.decide(refusal, play.accepted)) {
    play.otherwise = refusal;
    trace.cite(refusal, COMBAT);
    return timeOutIfNoticed(play);
  }
  const { actor, type } = action;
  effect();
  Object.assign(actor, trace.decide(untouched, action));
  if (sent.action?.metadata ?? sent.action?.weaponId) {
    trace.cite(serverDecides, subjectOf(action), 'isHit', 'damage');
    trace.cite(serverDecides, actor.id, 'actionAvailable', 'bonusActionAvailable');
  }
  if (encounter.result || play.turnBegan) return;
  if (trace.decide(endTurn, type)) passTurn(play, actor, endTurn);
  else endIfExhausted(play, action);
}

/** The action that is asked for, if the player may ask for one at all. */
function actionOf(play: Play, attempt: Conditions, sent: ActStep): Action | undefined {
  const { encounter, trace } = play;
  const { action, entityId } = sent;
  const actor = encounter.find(entityId);
  const sound = attempt.forbid(final, encounter.result) && attempt.require(complete, sent, actor);
  if (!sound || !actor || !action || !isActionType(action.type, trace.parameters)) return undefined;

  attempt.require(controller, actor, sent);
  if (stands(actor)) attempt.require(activeOnly, actor, encounter.active);
  else attempt.require(fallenIdle, actor);
  if (!attempt.passes) return undefined;
  if (!attempt.require(oneActor, action, actor) && trace.applies(oneActor)) return undefined;
  const metadata = trace.decide(serverDecides, action) ? action.metadata : undefined;
  const { type, targetId, targetCell, path, itemId, abilityId } = action;
  return { actor, type, by: 'player', targetId, targetCell, path, itemId, abilityId, metadata };
}

/** Gathers the conditions of an action, and returns what it does if it goes through. */
function tryAction(play: Play, attempt: Conditions, action: Action): Effect | undefined {
  switch (action.type) {
    case 'MOVE':
      return tryMove(play, attempt, action);
    case 'DASH':
      return tryDash(play, attempt, action);
    case 'MELEE_ATTACK':
    case 'RANGED_ATTACK':
      return tryAttack(play, attempt, action);
    case 'USE_ITEM':
      return tryItem(play, attempt, action);
    case 'USE_ABILITY':
      return tryAbility(play, attempt, action);
    case 'STABILIZE':
    case 'REVIVE':
      return tryRescue(play, attempt, action);
    case 'DISENGAGE':
    case 'DODGE_DEFEND':
      return tryStance(play, attempt, action);
    case 'AUTO_ACTION':
    case 'TIMEOUT_END':
      return tryAuto(play, action);
    case 'END_TURN':
      attempt.allow(endTurn);
      return () => record(play, action);
    default:
      return tryNewAction(play, attempt, action);
  }
}
