import { Chapter } from '@rulewright/spec';
import type { CombatActionType, PartyParameters, TurnResources } from '../messages/index.js';
import type { PartyClause } from '../shapes.js';
import { type Fighter, isHero, stands } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import { dodgeLasts, type Stances } from './stances.js';

export const chapter = new Chapter<PartyParameters>();

export const queueOrder = chapter.clause({
  id: 'queue.order',
  title: 'Turns follow the queue',
  text: () =>
    'Turns go through the queue in order, one for each standing entity, and `activeEntityId` is ' +
    'the entry at `currentTurnIndex`.',
  /** Those whose turns in this round are still to come. */
  rule: (queue: Fighter[], active: Fighter): Fighter[] => queue.slice(queue.indexOf(active) + 1),
});

export const rounds = chapter.clause({
  id: 'queue.round',
  title: 'Rounds are counted',
  text: () => 'The round starts at 1, and goes up by 1 each time that the queue wraps.',
  rule: (roundsPlayed: number): number => roundsPlayed + 1,
  mistakes: { 'stays in round 1': () => 1 },
});

export const queueRemoval = chapter.clause({
  id: 'queue.removal',
  title: 'The fallen leave the queue',
  needs: ['attacks'],
  text: () => 'An entity that falls leaves the queue. Nobody else loses a turn or gains one.',
  rule: (queue: Fighter[], fallen: Fighter): Fighter[] => queue.filter((one) => one !== fallen),
  mistakes: { 'keeps the fallen in the queue': (queue) => queue },
});

export const onceARound = chapter.clause({
  id: 'queue.once-a-round',
  title: 'One turn in a round',
  origin: 'ruling',
  needs: ['knockout', 'rulings'],
  text: () => 'A revived hero has no second turn in one round.',
  /** Whether a revived hero who has had a turn in this round may have another. */
  rule: (_hero: Fighter): boolean => false,
});

export const freshResources = chapter.clause({
  id: 'turn.resources',
  title: 'What a turn starts with',
  text: () =>
    'A turn starts with the Action, the bonus action, and `movementPerTurn` as both ' +
    '`moveRemaining` and `moveBudget`.',
  rule: ({ movement }: Fighter): TurnResources => ({
    actionAvailable: true,
    bonusActionAvailable: true,
    moveRemaining: movement,
    moveBudget: movement,
  }),
});

export const clearsStances = chapter.clause({
  id: 'turn.clears-stances',
  title: 'A new turn clears stances',
  text: () =>
    "The start of a turn clears that entity's `defending` and `disengageActive`. Either flag lasts " +
    'until then, unless the start of every turn clears it for everyone.',
  rule: (_fighter: Fighter): Stances => ({ defending: false, disengaged: false }),
});

export const endTurn = chapter.clause({
  id: 'turn.end',
  title: 'Ending a turn',
  text: () => 'END_TURN passes the turn at once, whether sent as an action or by its own route.',
  rule: (type: CombatActionType): boolean => type === 'END_TURN',
});

export const deadline = chapter.clause({
  id: 'timeout.deadline',
  title: 'A turn has a deadline',
  needs: ['timeout'],
  text: (p) =>
    "A hero's turn gets a deadline when it starts: the clock plus `defaultTurnTimeoutMs`, which " +
    `is ${p.defaultTurnTimeoutMs} unless the start names one. Nothing moves it.`,
  rule: (now: number, timeoutMs: number): number => now + timeoutMs,
});

/** The fields that say whose turn it is. */
export const TURN = ['activeEntityId', 'currentTurnIndex'];
export const RESOURCES = ['actionAvailable', 'bonusActionAvailable', 'moveRemaining', 'moveBudget'];

export function beginRound({ encounter, trace }: Play): void {
  encounter.round = trace.decide(rounds, encounter.round);
}

export function beginTurn(play: Play, fighter: Fighter | undefined): void {
  const { encounter, trace } = play;
  if (!fighter) return;
  encounter.active = fighter;
  fighter.actedIn = encounter.round;
  play.turnBegan = play.changed = true;
  trace.cite(queueOrder, COMBAT, ...TURN);
  if (play.queueChangedBy) trace.cite(play.queueChangedBy, COMBAT, ...TURN);
  trace.cite(rounds, COMBAT, 'round');

  encounter.resources = { ...trace.decide(freshResources, fighter) };
  trace.cite(freshResources, fighter.id, ...RESOURCES);

  if (fighter.defending || fighter.disengaged) {
    Object.assign(fighter, trace.decide(clearsStances, fighter));
    trace.cite(clearsStances, fighter.id, 'defending', 'disengageActive', 'ac');
  }
  for (const other of encounter.queue) {
    if (other !== fighter) other.defending &&= trace.decide(dodgeLasts, other);
  }

  const { now, timeoutMs } = encounter;
  encounter.deadline = isHero(fighter) ? trace.decide(deadline, now, timeoutMs) : undefined;
  trace.cite(deadline, COMBAT, 'turnDeadlineAt');
}

/** Ends the turn, for the reason that a clause gives, and begins the next. */
export function passTurn(play: Play, from: Fighter, reason: PartyClause): void {
  const { encounter, trace } = play;
  trace.cite(reason, COMBAT);
  const before = stands(from) ? undefined : play.queueAtFall;
  const queue = before?.filter((one) => one === from || stands(one)) ?? encounter.queue;
  const waiting = trace.decide(queueOrder, queue, from);
  const next = trace.free(nextInRound, play, waiting, reason);
  if (!next) beginRound(play);
  beginTurn(play, next ?? encounter.queue[0]);
}

/** An engine may make a hero who was revived in this round wait for the next. */
export function nextInRound(
  { encounter, trace }: Play,
  waiting: Fighter[],
  _reason: PartyClause,
): Fighter | undefined {
  const { round } = encounter;
  return waiting.find(
    (one) => one.revivedIn !== round || one.actedIn !== round || trace.decide(onceARound, one),
  );
}
