import { Chapter } from '@rulewright/spec';
import type { PartyParameters, QuestFlow } from '../messages/index.js';
import { type Encounter, type Fighter, isHero, stands } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['attacks'] });

export const victory = chapter.clause({
  id: 'result.victory',
  title: 'Victory',
  text: () =>
    'The encounter is a VICTORY as soon as every enemy is disabled, and no sooner. It stays one.',
  rule: (everyone: Fighter[]): boolean =>
    everyone.every(({ team, health }) => team !== 'ENEMY' || health === 'disabled'),
});

export const defeat = chapter.clause({
  id: 'result.defeat',
  title: 'Defeat',
  needs: ['knockout'],
  text: () =>
    'The encounter is a DEFEAT as soon as no hero stands, and no sooner. A stable hero is down, ' +
    'and an ally is no hero. It stays a DEFEAT.',
  rule: (everyone: Fighter[]): boolean => !everyone.filter(isHero).some(stands),
  mistakes: {
    'counts a stable hero as standing': (everyone) =>
      !everyone.filter(isHero).some((one) => stands(one) || one.health === 'stable'),
    'counts an ally as a hero': (everyone) =>
      !everyone.some((one) => one.team !== 'ENEMY' && stands(one)),
  },
});

export const final = chapter.clause({
  id: 'result.final',
  title: 'The result is final',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'After the result, every request is refused.',
  /** Whether play has stopped. */
  rule: (result: Encounter['result']): boolean => result !== undefined,
});

export const noDeath = chapter.clause({
  id: 'result.no-death',
  title: 'Nobody dies for good',
  needs: ['knockout', 'roster'],
  text: () => 'No character dies for good, not even in a defeat.',
  /** Whether the hero's character is still alive in the store. */
  rule: (_hero: Fighter, _encounter: Encounter): boolean => true,
  mistakes: { 'kills the party in a defeat': (_, { result }) => result !== 'DEFEAT' },
});

export const questBranch = chapter.clause({
  id: 'quest.branch',
  title: 'The quest follows the result',
  needs: ['quests'],
  text: () =>
    "A quest takes its success branch on its encounter's VICTORY, its fail or recovery branch on " +
    'DEFEAT, and neither before.',
  rule: (result: Encounter['result']): QuestFlow['branch'] =>
    result && (result === 'VICTORY' ? 'success' : 'fail'),
  mistakes: {
    'takes no branch': () => undefined,
    'succeeds in a defeat': (result) => result && 'success',
  },
});

export const questCombatId = chapter.clause({
  id: 'quest.combat-id',
  title: 'A quest remembers its encounter',
  needs: ['quests'],
  text: () => "A quest's record holds the `combatId` of the encounter that was started for it.",
  rule: (combatId: string, _result: Encounter['result']): string | undefined => combatId,
  mistakes: { 'forgets it at the end': (combatId, result) => (result ? undefined : combatId) },
});

/** After a fall, the encounter may be over. */
export function settleResult({ encounter, trace }: Play): void {
  const { everyone, active, input } = encounter;
  if (trace.decide(victory, everyone)) encounter.result = 'VICTORY';
  else if (trace.decide(defeat, everyone)) encounter.result = 'DEFEAT';
  trace.cite(active?.team === 'ENEMY' ? defeat : victory, COMBAT, 'status', 'result');
  if (encounter.result === 'DEFEAT') trace.cite(noDeath, 'the store', 'livingCharacters');
  if (encounter.result && input.start.questId) trace.cite(questBranch, 'the quest', 'branch');
}
