import { Chapter } from '@rulewright/spec';
import type { Play } from '../state/play.js';
import type { PartyParameters } from '../messages/index.js';
import { type Deed, record } from './log.js';

export const chapter = new Chapter<PartyParameters>();

export const dodge = chapter.clause({
  id: 'stance.dodge',
  text: () => 'DODGE_DEFEND spends the Action and sets `defending`.',
});

export const disengage = chapter.clause({
  id: 'stance.disengage',
  text: () => 'DISENGAGE spends the Action and sets `disengageActive`. Nothing else comes of it.',
});

const dodgeLasts = chapter.clause({
  id: 'stance.dodge-lasts',
  origin: 'ruling',
  needs: [['formulas', 'rulings']],
  text: () => "An entity defends until its own next turn starts. Others' turns do not clear it.",
});

export function takeStance(play: Play, deed: Deed): void {
  const { actor, type } = deed;
  if (type === 'DODGE_DEFEND') {
    actor.defending = true;
    play.step.cite(dodge, actor.id, 'defending', 'ac');
  } else {
    actor.disengaged = true;
    play.step.cite(disengage, actor.id, 'disengageActive');
  }
  record(play, deed);
}

/** The source does not say whose flags the start of a turn clears, so an engine may clear all. */
export function settleStances(play: Play): void {
  if (!play.turnBegan) return;
  for (const fighter of play.encounter.queue) {
    const shown = play.shown(fighter)?.conditionState;
    if (fighter.defending && fighter.team === 'PLAYER') {
      play.step.cite(dodgeLasts, fighter.id, 'defending');
    }
    if (!play.outcome) continue;
    fighter.disengaged &&= shown?.disengageActive === true;
    if (!play.applies(dodgeLasts)) fighter.defending &&= shown?.defending === true;
  }
}
