import { faults as arenaHeroFaults } from '@rulewright/conformance-arena-hero/faults';
import { faults as partyFaults } from '@rulewright/conformance-party/faults';
import { faults as scifiFaults } from '@rulewright/conformance-scifi/faults';
import type { Adapter } from '@rulewright/protocol';
import { unknownName } from '@rulewright/runner/pure';
import { type Edition, shareCode } from '@rulewright/spec';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';
import { suiteOf } from './catalogue.js';

/** An engine. Its input has the type of its own ruleset. */
type Run = { run(input: unknown): unknown }['run'];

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
  /** Makes it for other parameters, such as those of another edition of its game. */
  engine(parameters: unknown): Run;
  create: () => Adapter;
}

function bundled<Parameters>(
  { engine, ...told }: Told & { engine(parameters: Parameters): Run },
  { id: edition, parameters }: { id: string; parameters: Parameters },
): BundledFault {
  const create = (): Adapter => ({
    name: told.id,
    version: '',
    rulesets: { [edition]: { features: [...told.features], run: engine(parameters) } },
  });
  return { ...told, edition, engine, create };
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

/** The faults that can play an edition, or a proposal that changes only parameters. */
export function faultsFor(edition: Edition): BundledFault[] {
  const homes = [...new Set(faults.map((one) => one.edition))];
  const akin = homes.filter((id) => shareCode(suiteOf(id).edition, edition));
  return faults.filter((one) => akin.includes(one.edition));
}
