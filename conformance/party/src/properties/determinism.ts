import { type Determinism, factsOf } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { inputsOf, opening } from '../generators/planning/scripts.js';
import { hunt, rescue, skirmish, vigil } from '../generators/themes/index.js';
import { comparable, labelOf, outcomesOf } from './outcomes.js';

export const determinism: Determinism<Party> = {
  except: 'made-up ids and texts',
  weight: 2,
  inputs: inputsOf((dice, referee) =>
    opening({ ...dice.pick([skirmish, hunt, hunt, rescue, vigil]), turns: 3 }, dice, referee),
  ),
  between: (_input, dice, referee) => opening(skirmish, dice, referee),
  facts: (run) => outcomesOf(run).flatMap((one, n) => factsOf(labelOf(n), comparable(one))),
};
