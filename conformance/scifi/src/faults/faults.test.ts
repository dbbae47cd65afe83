import { createEngine } from '@rulewright/engine-scifi';
import { parameters1, type Output } from '@rulewright/spec-scifi/messages';
import { describe, expect, it } from 'vitest';
import { faults, type Fault } from './index.js';

const reference = createEngine(parameters1);
const stateful = faults.filter((fault) => fault.breaks.includes('law.determinism'));
const stateless = faults.filter((fault) => !stateful.includes(fault));

const FIELDS_BY_FEATURE = {
  debug: ['events', 'lastActionDebug'],
  drones: ['drones', 'dronesRemaining', 'visibleDrones'],
  hacking: ['hacking', 'interceptedSignals'],
  heat: ['projectOverheatSecondsRemaining'],
  signals: ['signals'],
  towing: ['towing', 'objects', 'allowsTow'],
  vision: [
    'visiblePlayers',
    'wasScanned',
    'resolvedMaxSightRangeMeters',
    'activeVisionArcDegrees',
    'activeVisionRangeMeters',
    'visionExpiresAtMs',
  ],
};
const FEATURE_BY_ACTION: Record<string, string> = {
  move: 'movement',
  scan: 'vision',
  siphon: 'siphon',
  project: 'projectiles',
  defend: 'shields',
  'deploy-drone': 'drones',
  grab: 'towing',
  'allow-tow': 'towing',
  signal: 'signals',
  'transfer-energy': 'transfer',
  hack: 'hacking',
};

// A difference in a part that the fault does not claim would prove nothing.
function claimed({ features }: Fault, output: Output): unknown {
  const hidden = Object.entries(FIELDS_BY_FEATURE).flatMap(([feature, fields]) =>
    features.includes(feature) ? [] : fields,
  );
  return JSON.parse(
    JSON.stringify(output, (key, value: unknown) => (hidden.includes(key) ? undefined : value)),
  );
}

describe('the faults', () => {
  it('have unique ids in kebab case', () => {
    const ids = faults.map((fault) => fault.id);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    expect(ids.filter((id) => !/^scifi(-[a-z0-9]+)+$/.test(id))).toEqual([]);
  });

  it('claim every action that their witnesses send', () => {
    for (const { id, features, witness } of faults) {
      const needed = witness.steps
        .flatMap((step) => (step.op === 'tick' ? (step.commands ?? []) : []))
        .flatMap(({ actions }) => actions.map(({ type }) => FEATURE_BY_ACTION[type] ?? 'frames'));
      expect(features, id).toEqual(expect.arrayContaining(needed));
    }
  });

  it.each(stateless)('$id differs from the reference engine on its witness', (fault) => {
    const engine = fault.engine(parameters1);
    const wrong = engine(fault.witness);
    expect(claimed(fault, wrong)).not.toEqual(claimed(fault, reference(fault.witness)));
    expect(engine(fault.witness)).toEqual(wrong);
  });

  it.each(stateful)('$id gives another wrong answer when its witness is repeated', (fault) => {
    const engine = fault.engine(parameters1);
    const first = claimed(fault, engine(fault.witness));
    const second = claimed(fault, engine(fault.witness));
    expect(second).not.toEqual(first);
    expect(second).not.toEqual(claimed(fault, reference(fault.witness)));
    expect(claimed(fault, fault.engine(parameters1)(fault.witness))).toEqual(first);
  });

  it("answer a share of each other's witnesses without throwing", () => {
    for (const [place, fault] of faults.entries()) {
      const engine = fault.engine(parameters1);
      const share = faults.filter((_, n) => (n + place) % 8 === 0);
      expect(() => share.map(({ witness }) => engine(witness)), fault.id).not.toThrow();
    }
  });
});
