import { createEngine as arenaHeroEngine } from '@rulewright/engine-arena-hero';
import { createEngine as partyEngine } from '@rulewright/engine-party';
import { createEngine as scifiEngine } from '@rulewright/engine-scifi';
import type { Adapter } from '@rulewright/protocol';
import { featuresOf, UsageError, VERSION } from '@rulewright/runner/pure';
import { type Edition, type Shapes, shareCode } from '@rulewright/spec';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';

interface Reference {
  edition: Edition;
  create(parameters: unknown, declared?: unknown): (input: unknown) => unknown;
}

function reference<S extends Shapes>(
  edition: Edition<S>,
  create: (parameters: S['parameters'], declared?: S['declared']) => (input: S['input']) => unknown,
): Reference {
  return { edition, create };
}

const REFERENCES = [
  reference(arenaHero01, arenaHeroEngine),
  reference(arenaHero014, arenaHeroEngine),
  reference(party1, (parameters, declared) => partyEngine({ ...parameters, ...declared })),
  reference(scifi1, (parameters, declared) => scifiEngine({ ...parameters, ...declared })),
];

/**
 * The reference engine of a bundled edition, or of a proposal.
 * @param declared - values that it takes where the ruleset allows a choice
 * @throws UsageError if a proposal changes more than the parameters of a bundled edition.
 */
export function referenceEngine(edition: Edition, declared?: unknown): (input: unknown) => unknown {
  const engine = REFERENCES.find((one) => shareCode(one.edition, edition));
  if (engine) return engine.create(edition.parameters, declared);
  throw new UsageError(
    `No reference engine can play ${edition.id}: it has clauses or phases of its own, and those engines take only parameters. "diff" and "vectors" need no engine.`,
  );
}

/** The reference engines, with every feature of every bundled edition and of some proposals. */
export function referenceAdapter(proposals: readonly Edition[] = []): Adapter {
  const claims = [...REFERENCES.map(({ edition }) => edition), ...proposals].map((edition) => [
    edition.id,
    { features: featuresOf(edition), run: referenceEngine(edition) },
  ]);
  return {
    name: 'rulewright-reference',
    version: VERSION,
    rulesets: Object.fromEntries(claims) as Adapter['rulesets'],
  };
}
