import type { Referee } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { copyOf } from '../scenes/inputs.js';
import { fewerEntities, fewerSteps, laterStarts, plainRoster } from './fewer.js';
import { fewerDetails, nearerCells, plainerNumbers, shorterMoves } from './plainer.js';
import { size } from './size.js';

/** Valid inputs that are simpler than one, the boldest first. */
export function* simplify(input: Input, referee: Referee<Party>): Generator<Input> {
  const { edition } = referee;
  const before = size(input);
  const stages = [
    fewerSteps(input),
    fewerEntities(input),
    laterStarts(input, referee),
    plainRoster(input),
    fewerDetails(input),
    shorterMoves(input),
    plainerNumbers(input),
    nearerCells(input),
  ];
  for (const stage of stages) {
    for (const candidate of stage) {
      if (size(candidate) >= before || edition.objection(candidate, referee)) continue;
      const claimed = edition
        .uses(candidate, referee.parameters)
        .every((one) => referee.features.has(one));
      if (claimed) yield copyOf(candidate);
    }
  }
}
