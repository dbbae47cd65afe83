import { Chapter } from '@rulewright/spec';
import type { PartyParameters, TurnResources } from '../messages/index.js';
import type { PartyClause } from '../shapes.js';
import { type Action, type Effect, isAttack } from '../state/action.js';
import { COMBAT, type Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { diagonalStep } from './movement.js';
import { passTurn, RESOURCES, TURN } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

/** Movement is compared to this precision, since a diagonal step may cost a fraction. */
export const MOVE_PRECISION = 1e-6;

/** What an action spends of a turn, apart from movement. */
export interface Cost {
  /** Whether it spends the Action. */
  action: boolean;
  /** Whether it spends the bonus action. */
  bonusAction: boolean;
}

export const THE_ACTION: Cost = { action: true, bonusAction: false };
export const THE_BONUS_ACTION: Cost = { action: false, bonusAction: true };

export const oneAction = chapter.clause({
  id: 'economy.one-action',
  title: 'One Action in a turn',
  echoOf: [
    'stance.disengage',
    'stance.dodge',
    'rescue.spends-action',
    'attack.spends-action',
    'item.spends-action',
  ],
  text: () => 'A turn has one Action. Once it is spent, whatever needs it is refused.',
  rule: (left: TurnResources): boolean => left.actionAvailable,
});

export const bonusAction = chapter.clause({
  id: 'economy.bonus-action',
  title: 'One bonus action in a turn',
  needs: [['items', 'abilities']],
  text: () =>
    "An item or ability that is marked as a bonus action spends the turn's one bonus action, and " +
    'neither needs nor spends the Action.',
  rule: (left: TurnResources): boolean => left.bonusActionAvailable,
  mistakes: { 'needs the Action too': (left) => left.bonusActionAvailable && left.actionAvailable },
});

export const staysOpen = chapter.clause({
  id: 'turn.stays-open',
  title: 'A turn goes on',
  text: () =>
    'A turn goes on, with its steps in any order, while its Action, its bonus action or any of ' +
    'its movement is left. An attack alone does not end it.',
  /** Whether a turn of which something is left goes on after this action. */
  rule: (_done: Action): boolean => true,
  mistakes: { 'ends the turn after an attack': (done) => !isAttack(done) },
});

export const exhausted = chapter.clause({
  id: 'turn.exhausted',
  title: 'A spent turn ends',
  needs: ['movement', ['items', 'abilities']],
  text: () =>
    'A turn ends by itself once its Action, its bonus action and its movement are spent, and ' +
    `needs no END_TURN entry then. Movement is reckoned to within ${MOVE_PRECISION}.`,
  rule: (left: TurnResources): boolean =>
    !left.actionAvailable && !left.bonusActionAvailable && left.moveRemaining <= MOVE_PRECISION,
  mistakes: {
    'forgets the bonus action': (left) => !left.actionAvailable && left.moveRemaining === 0,
  },
});

/** Requires that the turn still has what a clause says an action costs, and returns the payment. */
export function charge(
  { encounter: { resources }, trace }: Play,
  attempt: Conditions,
  { actor, metadata }: Action,
  clause: PartyClause,
  stated: Cost,
): Effect {
  const cost = metadata?.bonusAction === true ? THE_BONUS_ACTION : stated;
  attempt.allow(clause);
  if (cost.action) attempt.require(oneAction, resources);
  if (cost.bonusAction) attempt.require(bonusAction, resources);
  const otherIsLeft = cost.bonusAction ? resources.actionAvailable : resources.bonusActionAvailable;
  if (!otherIsLeft) attempt.allow(bonusAction);
  return () => {
    resources.actionAvailable &&= !cost.action;
    resources.bonusActionAvailable &&= !cost.bonusAction;
    trace.cite(clause, actor.id, ...RESOURCES);
    if (cost.bonusAction) {
      trace.cite(bonusAction, actor.id, 'actionAvailable', 'bonusActionAvailable');
    }
  };
}

/** After a hero's action, the turn ends if nothing of it is left. */
export function endIfExhausted(play: Play, action: Action): void {
  const { actor } = action;
  const { encounter, trace } = play;
  const { actionAvailable, bonusActionAvailable, moveRemaining } = encounter.resources;
  const crumbs = moveRemaining > MOVE_PRECISION && moveRemaining < 1;
  // Only a ruling says whether movement that buys no step is exhausted.
  if (crumbs && !actionAvailable && !bonusActionAvailable && !trace.applies(diagonalStep)) {
    trace.giveUp();
  }
  if (trace.decide(exhausted, encounter.resources)) passTurn(play, actor, exhausted);
  else if (!trace.decide(staysOpen, action)) passTurn(play, actor, staysOpen);
  else trace.cite(play.queueChangedBy ?? staysOpen, COMBAT, ...TURN, 'round');
}
