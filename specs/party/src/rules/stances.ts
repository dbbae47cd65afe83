import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import type { Action, Effect } from '../state/action.js';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { charge, type Cost, THE_ACTION } from './economy.js';
import { record } from './log.js';
import { clearsStances } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

/** What DODGE_DEFEND and DISENGAGE set. */
export type Stances = Pick<Fighter, 'defending' | 'disengaged'>;

export const dodge = chapter.clause({
  id: 'stance.dodge',
  title: 'Dodging',
  text: () => 'DODGE_DEFEND spends the Action and sets `defending`, which raises AC.',
  rule: (): Cost & { defending: boolean } => ({ defending: true, ...THE_ACTION }),
});

export const disengage = chapter.clause({
  id: 'stance.disengage',
  title: 'Disengaging',
  text: () => 'DISENGAGE spends the Action and sets `disengageActive`. Nothing else comes of it.',
  rule: (): Cost & { disengaged: boolean } => ({ disengaged: true, ...THE_ACTION }),
});

export const dodgeLasts = chapter.clause({
  id: 'stance.dodge-lasts',
  title: 'A dodge lasts a round',
  echoOf: ['turn.clears-stances'],
  origin: 'ruling',
  needs: [['formulas', 'rulings']],
  text: () => "An entity defends until its own next turn starts. Others' turns do not clear it.",
  /** Whether it still defends when another's turn starts. */
  rule: (_defender: Fighter): boolean => true,
});

export function tryStance(play: Play, attempt: Conditions, action: Action): Effect {
  const { trace } = play;
  const pay =
    action.type === 'DODGE_DEFEND'
      ? charge(play, attempt, action, dodge, trace.decide(dodge))
      : charge(play, attempt, action, disengage, trace.decide(disengage));
  return () => {
    pay();
    takeStance(play, action);
  };
}

export function takeStance(play: Play, action: Action): void {
  const { trace } = play;
  const { actor } = action;
  if (action.type === 'DODGE_DEFEND') {
    actor.defending = trace.decide(dodge).defending;
    trace.cite(dodge, actor.id, 'defending', 'ac');
  } else {
    actor.disengaged = trace.decide(disengage).disengaged;
    trace.cite(disengage, actor.id, 'disengageActive');
  }
  record(play, action);
}

export function settleStances({ encounter, trace, turnBegan }: Play): void {
  if (!turnBegan) return;
  for (const fighter of encounter.queue) {
    if (!fighter.defending && !fighter.disengaged) continue;
    trace.cite(clearsStances, fighter.id, 'defending', 'disengageActive');
    if (fighter.defending) trace.cite(dodgeLasts, fighter.id, 'defending');
    Object.assign(fighter, trace.free(stancesKept, fighter));
  }
}

/** The source does not say whose stances the start of a turn clears, so an engine may clear all. */
export const stancesKept = ({ defending, disengaged }: Fighter): Stances => ({
  defending,
  disengaged,
});
