import { createEngine } from '@rulewright/engine-arena-hero';
import { type Adapter, type Implementation, serve } from '@rulewright/protocol';
import { featuresOf, unknownName, VERSION } from '@rulewright/runner';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';

function reference(): Adapter {
  const rulesets = [arenaHero01, arenaHero014].map((edition): [string, Implementation] => [
    edition.id,
    { features: featuresOf(edition), run: createEngine(edition.parameters) },
  ]);
  return { name: 'rulewright-reference', version: VERSION, rulesets: Object.fromEntries(rulesets) };
}

/** An adapter for one of the engines that are wrong on purpose, and the edition that it claims. */
export async function faulty(id: string): Promise<{ edition: string; create: () => Adapter }> {
  const { faults } = await import('@rulewright/conformance-arena-hero/faults');
  const fault = faults.find((one) => one.id === id);
  if (!fault)
    throw unknownName(
      'fault',
      id,
      faults.map((one) => one.id),
      'See "rulewright demo --list".',
    );
  const { id: edition, parameters } = fault.edition === '0.1' ? arenaHero01 : arenaHero014;
  const create = (): Adapter => ({
    name: id,
    version: '',
    rulesets: { [edition]: { features: [...fault.features], run: fault.engine(parameters) } },
  });
  return { edition, create };
}

export async function adapterCommand(flags: { fault?: string }): Promise<number> {
  await serve(flags.fault ? (await faulty(flags.fault)).create() : reference());
  return 0;
}
