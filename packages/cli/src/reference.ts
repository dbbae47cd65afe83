import { createEngine as arenaHeroEngine } from '@rulewright/engine-arena-hero';
import { createEngine as partyEngine } from '@rulewright/engine-party';
import { createEngine as scifiEngine } from '@rulewright/engine-scifi';
import type { Adapter, Implementation } from '@rulewright/protocol';
import { featuresOf, UsageError, VERSION } from '@rulewright/runner';
import { type Edition, type Shapes, shareCode } from '@rulewright/spec';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';

interface Reference {
  edition: Edition;
  create(parameters: unknown): Implementation['run'];
}

function reference<S extends Shapes>(
  edition: Edition<S>,
  create: (parameters: S['parameters']) => (input: S['input']) => unknown,
): Reference {
  return { edition, create };
}

const REFERENCES = [
  reference(arenaHero01, arenaHeroEngine),
  reference(arenaHero014, arenaHeroEngine),
  reference(party1, partyEngine),
  reference(scifi1, scifiEngine),
];

/**
 * The reference engines, with every feature of every bundled edition and of some proposals.
 * @throws UsageError if a proposal changes more than the parameters of a bundled edition.
 */
export function referenceAdapter(proposals: readonly Edition[] = []): Adapter {
  const claims = [...REFERENCES.map(({ edition }) => edition), ...proposals].map((edition) => {
    const engine = REFERENCES.find((one) => shareCode(one.edition, edition));
    if (!engine) {
      throw new UsageError(
        `No reference engine can play ${edition.id}: it has clauses or phases of its own, and those engines take only parameters. "diff" and "vectors" need no engine.`,
      );
    }
    return [edition.id, { features: featuresOf(edition), run: engine.create(edition.parameters) }];
  });
  return {
    name: 'rulewright-reference',
    version: VERSION,
    rulesets: Object.fromEntries(claims) as Adapter['rulesets'],
  };
}
