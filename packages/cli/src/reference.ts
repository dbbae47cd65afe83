import { createEngine as arenaHeroEngine } from '@rulewright/engine-arena-hero';
import { createEngine as partyEngine } from '@rulewright/engine-party';
import { createEngine as scifiEngine } from '@rulewright/engine-scifi';
import type { Adapter, Implementation } from '@rulewright/protocol';
import { featuresOf, VERSION } from '@rulewright/runner';
import type { Edition, Shapes } from '@rulewright/spec';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';

function claim<S extends Shapes>(
  edition: Edition<S>,
  create: (parameters: S['parameters']) => (input: S['input']) => unknown,
): [string, Implementation] {
  return [edition.id, { features: featuresOf(edition), run: create(edition.parameters) }];
}

/** The reference engines, with every feature of every bundled edition. */
export function referenceAdapter(): Adapter {
  const claims = [
    claim(arenaHero01, arenaHeroEngine),
    claim(arenaHero014, arenaHeroEngine),
    claim(party1, partyEngine),
    claim(scifi1, scifiEngine),
  ];
  return { name: 'rulewright-reference', version: VERSION, rulesets: Object.fromEntries(claims) };
}
