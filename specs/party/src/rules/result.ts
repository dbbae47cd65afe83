import { Chapter } from '@rulewright/spec';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyParameters } from '../messages/index.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['attacks'] });

const victory = chapter.clause({
  id: 'result.victory',
  text: () => 'The encounter is a VICTORY as soon as every enemy is disabled, and no sooner.',
});

const defeat = chapter.clause({
  id: 'result.defeat',
  needs: ['knockout'],
  text: () =>
    'The encounter is a DEFEAT as soon as no hero stands, and no sooner. A stable hero is down, ' +
    'and an ally is no hero.',
});

export const final = chapter.clause({
  id: 'result.final',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'After the result, every request is refused and no deadline fires.',
});

export const noPermadeath = chapter.clause({
  id: 'result.no-death',
  needs: ['knockout', 'roster'],
  text: () => 'No character dies for good, not even in a defeat.',
});

export const questBranch = chapter.clause({
  id: 'quest.branch',
  needs: ['quests'],
  text: () =>
    "A quest takes its success branch on its encounter's VICTORY, its fail or recovery branch on " +
    'DEFEAT, and neither before.',
});

export const questCombatId = chapter.clause({
  id: 'quest.combat-id',
  needs: ['quests'],
  text: () => "A quest's record holds the `combatId` of the encounter that was started for it.",
});

/** After a fall: is it over? */
export function settleResult({ encounter, step }: Play): void {
  const stands = (team: string): boolean => encounter.queue.some((one) => one.team === team);
  if (!stands('ENEMY')) encounter.result = 'VICTORY';
  else if (!stands('PLAYER')) encounter.result = 'DEFEAT';
  const heroFell = encounter.active?.team === 'ENEMY';
  step.cite(heroFell ? defeat : victory, COMBAT, 'status', 'result');
  if (encounter.result === 'DEFEAT') step.cite(noPermadeath, 'the store', 'livingCharacters');
  if (encounter.result && encounter.input.start.questId)
    step.cite(questBranch, 'the quest', 'branch');
}
