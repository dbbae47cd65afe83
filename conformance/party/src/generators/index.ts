import type { CaseGenerator } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { hasNewTypes, newTypes } from './new-types.js';
import { anyOf, scripts } from './planning/scripts.js';
import * as themes from './themes/index.js';

export const generators: CaseGenerator<Party>[] = [
  { id: 'skirmish', weight: 3, ...scripts(themes.skirmish) },
  { id: 'openings', weight: 3, ...anyOf(themes.openings, themes.openings, themes.musters) },
  { id: 'march', weight: 2, needs: ['movement'], ...scripts(themes.march) },
  { id: 'duel', weight: 2, needs: ['attacks'], ...scripts(themes.duel) },
  { id: 'rout', weight: 2, needs: ['attacks'], ...scripts(themes.rout) },
  { id: 'sniping', weight: 2, needs: ['attacks'], ...scripts(themes.sniping) },
  { id: 'archery', weight: 1, needs: ['ranged'], ...scripts(themes.archery) },
  { id: 'casting', weight: 1, needs: ['abilities'], ...scripts(themes.casting) },
  { id: 'lunge', weight: 1, needs: [['ai', 'timeout']], ...scripts(themes.lunge) },
  {
    id: 'choice',
    weight: 2,
    needs: [['ai', 'timeout']],
    ...anyOf(themes.manyHeroes, themes.manyMobs),
  },
  { id: 'cure', weight: 1, needs: ['ai', 'items', 'knockout'], ...scripts(themes.cure) },
  { id: 'hunt', weight: 2, needs: [['ai', 'timeout']], ...scripts(themes.hunt) },
  {
    id: 'blockade',
    weight: 1,
    needs: ['ai'],
    ...anyOf(themes.blockade, themes.blockade, themes.wall),
  },
  { id: 'rescue', weight: 2, needs: ['knockout'], ...scripts(themes.rescue) },
  { id: 'relapse', weight: 1, needs: ['knockout'], ...scripts(themes.relapse) },
  { id: 'first-aid', weight: 1, needs: ['knockout'], ...scripts(themes.firstAid) },
  { id: 'last-aid', weight: 1, needs: ['knockout'], ...anyOf(themes.lastAid, themes.vainAid) },
  { id: 'dear-victory', weight: 1, needs: ['knockout'], ...scripts(themes.dearVictory) },
  { id: 'last-stand', weight: 1, needs: ['knockout'], ...scripts(themes.lastStand) },
  { id: 'triage', weight: 2, needs: ['items'], ...scripts(themes.triage) },
  { id: 'provisions', weight: 2, needs: [['items', 'abilities']], ...scripts(themes.provisions) },
  { id: 'finishers', weight: 1, needs: [['items', 'abilities']], ...scripts(themes.finishers) },
  { id: 'frenzy', weight: 1, needs: [['items', 'abilities']], ...scripts(themes.frenzy) },
  { id: 'doorway', weight: 1, needs: ['allies'], ...scripts(themes.doorway) },
  { id: 'pile-up', weight: 1, needs: ['ai'], ...scripts(themes.pileUp) },
  { id: 'vigil', weight: 2, needs: ['timeout'], ...scripts(themes.vigil) },
  {
    id: 'long-fights',
    weight: 2,
    ...anyOf(
      themes.battle,
      themes.battle,
      themes.marathon,
      themes.marathon,
      themes.neglect,
      themes.stalemate,
    ),
  },
  { id: 'outposts', weight: 1, needs: [['ai', 'timeout']], ...scripts(themes.outposts) },
  {
    id: 'medley',
    weight: 1,
    needs: [['items', 'abilities', 'knockout']],
    ...scripts(themes.medley),
  },
  { id: 'onslaught', weight: 1, needs: ['attacks'], ...scripts(themes.onslaught) },
  {
    id: 'rarities',
    weight: 1,
    ...anyOf(
      ...[themes.aliases, themes.bottleneck, themes.file, themes.gate].flatMap((one) => [one, one]),
      themes.ring,
      themes.horde,
    ),
  },
  { id: 'new-types', weight: 8, when: hasNewTypes, ...scripts(newTypes) },
];
