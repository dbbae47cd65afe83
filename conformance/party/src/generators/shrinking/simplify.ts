import { isInScope, simplifier } from '@rulewright/kit';
import type { Party } from '@rulewright/spec-party';
import { fewerEntities, fewerSteps, laterStarts, plainRoster } from './fewer.js';
import { fewerDetails, nearerCells, plainerNumbers, shorterMoves } from './plainer.js';
import { size } from './size.js';

export const simplify = simplifier<Party>({
  stages: [
    fewerSteps,
    fewerEntities,
    laterStarts,
    plainRoster,
    fewerDetails,
    shorterMoves,
    plainerNumbers,
    nearerCells,
  ],
  size,
  isValid: isInScope,
});
