import type { Referee } from '@rulewright/spec';
import type { Input, Scifi } from '@rulewright/spec-scifi';
import { edited, isValid } from '../scenes/inputs.js';
import { fewerActions, fewerActors, fewerBodies, fewerSteps, fewerTicks } from './fewer.js';
import { plainerLayouts, plainerValues } from './plainer.js';
import { size } from './size.js';

const STAGES = [
  fewerSteps,
  fewerActions,
  fewerBodies,
  fewerActors,
  fewerTicks,
  plainerLayouts,
  plainerValues,
];

/** Valid inputs that are simpler than one, the boldest first. */
export function* simplify(input: Input, referee: Referee<Scifi>): Generator<Input> {
  const before = size(input);
  for (const stage of STAGES) {
    for (const draft of stage(input)) {
      const candidate = edited(draft, () => undefined);
      if (size(candidate) < before && isValid(candidate, referee)) yield candidate;
    }
  }
}
