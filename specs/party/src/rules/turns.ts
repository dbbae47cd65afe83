import { Chapter } from '@rulewright/spec';
import type { Fighter } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';
import type { PartyParameters } from '../messages/index.js';
import { beginRound } from './bleedout.js';
import { occupiedKeys } from './occupancy.js';

export const chapter = new Chapter<PartyParameters>();

export const queueOrder = chapter.clause({
  id: 'queue.order',
  text: () =>
    'Turns go through the queue in order, one for each standing entity, and `activeEntityId` is ' +
    'the entry at `currentTurnIndex`.',
});

const rounds = chapter.clause({
  id: 'queue.round',
  text: () => 'The round starts at 1, and goes up by 1 each time that the queue wraps.',
});

export const queueRemoval = chapter.clause({
  id: 'queue.removal',
  needs: ['attacks'],
  text: () => 'An entity that falls leaves the queue. Nobody else loses a turn or gains one.',
});

const onceARound = chapter.clause({
  id: 'queue.once-a-round',
  origin: 'ruling',
  needs: ['knockout', 'rulings'],
  text: () => 'A revived hero has no second turn in one round.',
});

const freshResources = chapter.clause({
  id: 'turn.resources',
  text: () =>
    'A turn starts with the Action, the bonus action, and `movementPerTurn` as both ' +
    '`moveRemaining` and `moveBudget`.',
});

const clearsStances = chapter.clause({
  id: 'turn.clears-stances',
  text: () => "The start of a turn clears that entity's `defending` and `disengageActive`.",
});

export const endTurn = chapter.clause({
  id: 'turn.end',
  text: () => 'END_TURN passes the turn at once, whether sent as an action or by its own route.',
});

export const deadlines = chapter.clause({
  id: 'timeout.deadline',
  needs: ['timeout'],
  text: (p) =>
    "A hero's turn gets a deadline when it starts: the clock plus `defaultTurnTimeoutMs`, which " +
    `is ${p.defaultTurnTimeoutMs} unless the start names one. Nothing moves it.`,
});

/** The fields that say whose turn it is. */
export const TURN = ['activeEntityId', 'currentTurnIndex'];
export const RESOURCES = ['actionAvailable', 'bonusActionAvailable', 'moveRemaining', 'moveBudget'];

export function beginTurn(play: Play, fighter: Fighter): void {
  const { encounter, step } = play;
  encounter.active = fighter;
  fighter.actedIn = encounter.round;
  step.cite(queueOrder, COMBAT, ...TURN);
  if (play.reshuffle) step.cite(play.reshuffle, COMBAT, ...TURN);
  step.cite(rounds, COMBAT, 'round');

  encounter.resources = {
    actionAvailable: true,
    bonusActionAvailable: true,
    moveRemaining: fighter.movement,
    moveBudget: fighter.movement,
  };
  step.cite(freshResources, fighter.id, ...RESOURCES);

  if (fighter.defending || fighter.disengaged) {
    step.cite(clearsStances, fighter.id, 'defending', 'disengageActive', 'ac');
  }
  fighter.defending = fighter.disengaged = false;

  encounter.occupied = occupiedKeys(encounter);
  encounter.deadline = fighter.team === 'PLAYER' ? encounter.now + encounter.timeoutMs : undefined;
  step.cite(deadlines, COMBAT, 'turnDeadlineAt');
  play.turnBegan = play.changed = true;
}

/** Ends the turn, for the reason that a clause gives, and begins the next. */
export function passTurn(play: Play, from: Fighter, reason: PartyClause): void {
  const { encounter, step } = play;
  step.cite(reason, COMBAT);
  if (isShownActive(play, from) && !play.outcome?.state?.result) {
    step.fail(reason, { subject: from.id, field: 'turn', expected: 'over', actual: 'going on' });
  }
  let index = encounter.queue.indexOf(from);
  for (;;) {
    index = (index + 1) % encounter.queue.length;
    if (index === 0) beginRound(play);
    const next = encounter.queue[index] as Fighter;
    if (takesTurn(play, next)) return beginTurn(play, next);
  }
}

/** Whether the engine's step ends right here, with this entity's turn in this round. */
function isShownActive(play: Play, { id }: Fighter): boolean {
  const state = play.outcome?.state;
  const here = play.unread.length === 0 && state?.round === play.encounter.round;
  return here && state.activeEntityId === id;
}

/** A revived hero may have to wait for the next round. */
function takesTurn(play: Play, fighter: Fighter): boolean {
  const { round } = play.encounter;
  if (fighter.revivedIn !== round) return true;
  const again = fighter.actedIn === round;
  if (!play.outcome) return !again;
  const shown = isShownActive(play, fighter);
  if (again && shown && play.applies(onceARound)) {
    const field = `turns in round ${round}`;
    play.step.fail(onceARound, { subject: fighter.id, field, expected: 1, actual: 2 });
  }
  return shown;
}

/** Notes that a hero is back in a round in which it has had its turn. */
export function citeSecondChance(play: Play, hero: Fighter): void {
  if (hero.actedIn === play.encounter.round) play.step.cite(onceARound, hero.id);
}
