import { createEngine } from '@rulewright/engine-party';
import { parameters1, type Output } from '@rulewright/spec-party/messages';
import { describe, expect, it } from 'vitest';
import { faults, type Fault } from './index.js';

const reference = createEngine(parameters1);
const stateful = faults.filter((fault) => fault.breaks.includes('law.determinism'));
const stateless = faults.filter((fault) => !stateful.includes(fault));

const UNJUDGED = ['reason', 'narrative', 'damageRoll', 'fatePoolIndex'];
const FIELDS_BY_FEATURE = {
  logs: ['roll', 'statusApplied', 'autoResolved', 'timeoutTriggered'],
  movement: ['occupiedCells'],
  quests: ['quests'],
  rulings: ['version'],
  timeout: ['turnDeadlineAt'],
};

// A difference in a part that the fault does not claim would prove nothing.
function claimed({ features }: Fault, output: Output): unknown {
  const unclaimed = Object.entries(FIELDS_BY_FEATURE).flatMap(([feature, fields]) =>
    features.includes(feature) ? [] : fields,
  );
  const hidden = new Set([...UNJUDGED, ...unclaimed]);
  return JSON.parse(
    JSON.stringify(output, (key, value: unknown) => (hidden.has(key) ? undefined : value)),
  );
}

describe('the faults', () => {
  it('have unique ids in kebab case', () => {
    const ids = faults.map((fault) => fault.id);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    expect(ids.filter((id) => !/^party(-[a-z0-9]+)+$/.test(id))).toEqual([]);
  });

  it.each(stateless)('$id differs from the reference engine on its witness', (fault) => {
    const engine = fault.engine(parameters1);
    const wrong = engine(fault.witness);
    expect(claimed(fault, wrong)).not.toEqual(claimed(fault, reference(fault.witness)));
    expect(engine(fault.witness)).toEqual(wrong);
  });

  it.each(stateful)(
    '$id differs from the reference engine when its witness is repeated',
    (fault) => {
      const right = claimed(fault, reference(fault.witness));
      const engine = fault.engine(parameters1);
      expect(claimed(fault, engine(fault.witness))).toEqual(right);
      expect(claimed(fault, engine(fault.witness))).not.toEqual(right);
      expect(claimed(fault, fault.engine(parameters1)(fault.witness))).toEqual(right);
    },
  );

  it("answer a share of each other's witnesses without throwing", () => {
    const short = faults.map(({ witness }) => witness).filter(({ steps }) => steps.length < 10);
    for (const [place, fault] of faults.entries()) {
      const engine = fault.engine(parameters1);
      const share = short.filter((_, n) => (n + place) % 8 === 0);
      expect(() => share.map((witness) => engine(witness)), fault.id).not.toThrow();
    }
  });
});
