import { Chapter } from '@rulewright/spec';
import { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import { COMBAT, isActionType, type Play } from '../state/play.js';
import type {
  ActStep,
  CombatAction,
  CombatActionType,
  PartyParameters,
} from '../messages/index.js';
import { tryAttack } from './attacks.js';
import { cost, endIfExhausted } from './economy.js';
import { tryAbility, tryItem } from './effects.js';
import { type Deed, record } from './log.js';
import { dash, doDash, tryMove } from './movement.js';
import { tryRescue } from './rescue.js';
import { final } from './result.js';
import { disengage, dodge, takeStance } from './stances.js';
import { allowLateness, timeOutIfNoticed, tryProxy } from './timeout.js';
import { endTurn, passTurn } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

const wellFormed = chapter.clause({
  id: 'request.complete',
  text: () =>
    'A request needs a `playerId`, the `entityId` of an entity in the encounter, and an action of ' +
    'one of the thirteen types.',
});

const oneActor = chapter.clause({
  id: 'request.one-actor',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'A request whose action names another `entityId` than the request does is refused.',
});

export const refusal = chapter.clause({
  id: 'request.refusal',
  text: () => 'A refused request changes nothing, in the encounter or in the store.',
});

const hints = chapter.clause({
  id: 'request.server-decides',
  text: () => "The server decides every result. An action's `metadata` and `weaponId` change none.",
});

const controller = chapter.clause({
  id: 'ownership.controller',
  text: () =>
    "Only the player in an entity's `controllerPlayerId` can act for it or end its turn. No " +
    'player can do so for an enemy or an ally.',
});

const activeOnly = chapter.clause({
  id: 'ownership.active',
  text: () => 'Only the active entity can act or end the turn.',
});

const fallenIdle = chapter.clause({
  id: 'ownership.fallen',
  needs: ['knockout'],
  text: () => 'A knocked or disabled entity takes no action.',
});

/** A player's request, by either route. */
export function request(play: Play, { playerId, entityId, action }: Omit<ActStep, 'op'>): void {
  const { encounter, step } = play;
  const attempt = new Attempt(play);
  const actor = encounter.fighters.get(entityId ?? '');
  const type = action?.type;
  let effect: ((deed: Deed) => void) | undefined;

  if (encounter.result) attempt.bar(final);
  else if (playerId === undefined || !actor || !action || !isActionType(type))
    attempt.bar(wellFormed);
  else {
    const owns = attempt.require(controller, actor.sheet.playerId === playerId);
    const turn = actor.health === 'standing' ? activeOnly : fallenIdle;
    const hasTurn = attempt.require(turn, actor === encounter.active);
    const named = owns && hasTurn && attempt.require(oneActor, action.entityId === actor.id);
    if (named) effect = tryAction(play, attempt, actor, { ...action, type });
    allowLateness(play, attempt);
  }

  play.accepted = attempt.decide();
  if (!play.accepted || !effect || !actor || !isActionType(type)) {
    play.otherwise = refusal;
    step.cite(refusal, COMBAT);
    return timeOutIfNoticed(play);
  }
  const byProxy = type === 'AUTO_ACTION' || type === 'TIMEOUT_END';
  effect({ actor, type, by: 'player', entry: byProxy ? undefined : play.read(actor, type) });
  if (action?.metadata ?? action?.weaponId) {
    step.cite(hints, `${type} of ${actor.id}`, 'isHit', 'damage');
    step.cite(hints, actor.id, 'actionAvailable', 'bonusActionAvailable');
  }
  if (!encounter.result && !byProxy && type !== 'END_TURN') endIfExhausted(play, actor);
}

/** Gathers the conditions of an action, and returns what it does if it goes through. */
function tryAction(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  action: CombatAction & { type: CombatActionType },
): ((deed: Deed) => void) | undefined {
  switch (action.type) {
    case 'MOVE':
      return tryMove(play, attempt, actor, action);
    case 'MELEE_ATTACK':
    case 'RANGED_ATTACK':
      return tryAttack(play, attempt, actor, action);
    case 'USE_ITEM':
      return tryItem(play, attempt, actor, action);
    case 'USE_ABILITY':
      return tryAbility(play, attempt, actor, action);
    case 'STABILIZE':
    case 'REVIVE':
      return tryRescue(play, attempt, actor, action);
    case 'DASH':
    case 'DISENGAGE':
    case 'DODGE_DEFEND': {
      const clause = { DASH: dash, DISENGAGE: disengage, DODGE_DEFEND: dodge }[action.type];
      const pay = cost(play, attempt, actor, clause);
      return (deed) => {
        pay();
        (deed.type === 'DASH' ? doDash : takeStance)(play, deed);
      };
    }
    case 'AUTO_ACTION':
    case 'TIMEOUT_END':
      return tryProxy(play, attempt, actor, action.type);
    case 'END_TURN':
      attempt.allow(endTurn);
      return (deed) => {
        record(play, deed);
        passTurn(play, actor, endTurn);
      };
  }
}
