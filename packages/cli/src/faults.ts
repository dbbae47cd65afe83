import { faults as arenaHeroFaults } from '@rulewright/conformance-arena-hero/faults';
import { faults as partyFaults } from '@rulewright/conformance-party/faults';
import { faults as scifiFaults } from '@rulewright/conformance-scifi/faults';
import type { Adapter, Implementation } from '@rulewright/protocol';
import { unknownName } from '@rulewright/runner';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';

interface Told {
  id: string;
  mistake: string;
  features: readonly string[];
  breaks: readonly string[];
  witness: unknown;
}

/** An engine that is wrong on purpose, of any bundled ruleset. */
export interface BundledFault extends Told {
  /** The id of the edition that it claims. */
  edition: string;
  create: () => Adapter;
}

function bundled<Parameters>(
  { engine, ...told }: Told & { engine: (parameters: Parameters) => Implementation['run'] },
  { id: edition, parameters }: { id: string; parameters: Parameters },
): BundledFault {
  const create = (): Adapter => ({
    name: told.id,
    version: '',
    rulesets: { [edition]: { features: [...told.features], run: engine(parameters) } },
  });
  return { ...told, edition, create };
}

export const faults: readonly BundledFault[] = [
  ...arenaHeroFaults.map((one) => bundled(one, one.edition === '0.1' ? arenaHero01 : arenaHero014)),
  ...partyFaults.map((one) => bundled(one, party1)),
  ...scifiFaults.map((one) => bundled(one, scifi1)),
];

/** @throws UsageError if there is no fault with that id. */
export function faultNamed(id: string): BundledFault {
  const fault = faults.find((one) => one.id === id);
  if (fault) return fault;
  const ids = faults.map((one) => one.id);
  throw unknownName('fault', id, ids, 'See "rulewright demo --list".');
}
