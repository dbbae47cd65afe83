import { fewerFields, simplifier } from '@rulewright/kit';
import type { Scifi } from '@rulewright/spec-scifi';
import { isValid } from '../scenes/inputs.js';
import { fewerActions, fewerActors, fewerBodies, fewerSteps, fewerTicks } from './fewer.js';
import { plainerLayouts, plainerValues } from './plainer.js';
import { size } from './size.js';

export const simplify = simplifier<Scifi>({
  stages: [
    fewerSteps,
    fewerActions,
    fewerBodies,
    fewerActors,
    fewerTicks,
    plainerLayouts,
    (input, { edition }) => fewerFields(edition.schemas.input, input),
    plainerValues,
  ],
  size,
  isValid,
});
