import { createEngine } from '@rulewright/engine-arena-hero';
import { parametersOf, type Output } from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { buildFault } from './fault.js';
import { impurity } from './impurity.js';
import { faults, type Fault } from './index.js';

const stateless = faults.filter((fault) => !fault.breaks.includes('law.determinism'));

// A difference in a part that the fault does not claim would prove nothing.
function claimed({ features }: Fault, output: Output): unknown {
  return {
    world: output.world,
    events: features.includes('events') && output.events,
    views: features.includes('views') && output.views,
    receipts: features.includes('plans') && output.receipts,
  };
}

describe('the faults', () => {
  it('have unique ids in kebab case', () => {
    const ids = faults.map((fault) => fault.id);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    expect(ids.filter((id) => !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id))).toEqual([]);
  });

  it.each(stateless)('$id differs from the reference engine on its witness', (fault) => {
    const parameters = parametersOf[fault.edition];
    const engine = fault.engine(parameters);
    const wrong = engine(fault.witness);
    const right = createEngine(parameters)(fault.witness);
    expect(claimed(fault, wrong)).not.toEqual(claimed(fault, right));
    expect(engine(fault.witness)).toEqual(wrong);
  });

  it.each(impurity)('$id answers its witness in more than one way', (recipe) => {
    const fault = buildFault(recipe);
    const parameters = parametersOf[fault.edition];
    const answer = (engine: ReturnType<Fault['engine']>): string =>
      JSON.stringify(claimed(fault, engine(fault.witness)));
    const first = answer(fault.engine(parameters));
    const used = fault.engine(parameters);
    if (recipe.before !== undefined) used(recipe.before);
    expect(Array.from({ length: 300 }, () => answer(used)).some((each) => each !== first)).toBe(
      true,
    );
    expect(answer(fault.engine(parameters))).toBe(first);
  });
});
