import { Chapter } from '@rulewright/spec';
import type { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';
import type { Metadata, PartyParameters } from '../messages/index.js';
import { passTurn, RESOURCES, TURN } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

export const oneAction = chapter.clause({
  id: 'economy.one-action',
  text: () => 'A turn has one Action. Once it is spent, whatever needs it is refused.',
});

const bonusAction = chapter.clause({
  id: 'economy.bonus-action',
  needs: [['items', 'abilities']],
  text: () =>
    "An item or ability that is marked as a bonus action spends the turn's one bonus action, and " +
    'neither needs nor spends the Action.',
});

const staysOpen = chapter.clause({
  id: 'turn.stays-open',
  text: () =>
    'A turn goes on, with its steps in any order, while its Action, its bonus action or any of ' +
    'its movement is left. An attack alone does not end it.',
});

const exhausted = chapter.clause({
  id: 'turn.exhausted',
  needs: ['movement', ['items', 'abilities']],
  text: () => 'A turn ends by itself once its Action, its bonus action and its movement are spent.',
});

/** Movement is compared to this precision, since a diagonal step may cost a fraction. */
export const MOVE_PRECISION = 1e-6;

/** Requires what an action costs, and returns the payment. */
export function cost(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  clause: PartyClause,
  metadata?: Metadata,
): () => void {
  const { resources } = play.encounter;
  const bonus = metadata?.bonusAction === true;
  attempt.allow(clause);
  if (bonus) attempt.require(bonusAction, resources.bonusActionAvailable);
  else attempt.require(oneAction, resources.actionAvailable);
  if (!resources[bonus ? 'actionAvailable' : 'bonusActionAvailable']) attempt.allow(bonusAction);
  return () => {
    resources[bonus ? 'bonusActionAvailable' : 'actionAvailable'] = false;
    play.step.cite(clause, actor.id, ...RESOURCES);
    if (bonus) play.step.cite(bonusAction, actor.id, 'actionAvailable', 'bonusActionAvailable');
  };
}

/** After a hero's action: the turn ends if nothing of it is left. */
export function endIfExhausted(play: Play, hero: Fighter): void {
  const { actionAvailable, bonusActionAvailable, moveRemaining } = play.encounter.resources;
  if (actionAvailable || bonusActionAvailable || moveRemaining > MOVE_PRECISION) {
    const state = play.outcome?.state;
    const passed =
      state && (state.activeEntityId !== hero.id || state.round !== play.encounter.round);
    if (passed && !play.reshuffle && !state.result) {
      play.step.fail(staysOpen, {
        subject: hero.id,
        field: 'turn',
        expected: 'going on',
        actual: 'over',
      });
    }
    return play.step.cite(play.reshuffle ?? staysOpen, COMBAT, ...TURN, 'round');
  }
  play.read(hero, 'END_TURN');
  passTurn(play, hero, exhausted);
}
