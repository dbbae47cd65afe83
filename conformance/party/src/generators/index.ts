import type { CaseGenerator } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { scripts } from './planning/scripts.js';
import * as themes from './themes.js';

export const generators: CaseGenerator<Party>[] = [
  { id: 'skirmish', weight: 4, ...scripts(themes.skirmish) },
  { id: 'openings', weight: 3, ...scripts(themes.openings) },
  { id: 'march', weight: 2, needs: ['movement'], ...scripts(themes.march) },
  { id: 'duel', weight: 3, needs: ['attacks'], ...scripts(themes.duel) },
  { id: 'rout', weight: 3, needs: ['attacks'], ...scripts(themes.rout) },
  { id: 'sniping', weight: 3, needs: ['attacks'], ...scripts(themes.sniping) },
  { id: 'archery', weight: 1, needs: ['ranged'], ...scripts(themes.archery) },
  { id: 'hunt', weight: 3, needs: [['ai', 'timeout']], ...scripts(themes.hunt) },
  { id: 'rescue', weight: 5, needs: ['knockout'], ...scripts(themes.rescue) },
  { id: 'last-stand', weight: 2, needs: ['knockout'], ...scripts(themes.lastStand) },
  { id: 'provisions', weight: 3, needs: [['items', 'abilities']], ...scripts(themes.provisions) },
  { id: 'vigil', weight: 3, needs: ['timeout'], ...scripts(themes.vigil) },
];
