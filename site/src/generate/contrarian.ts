// An adapter for the second engine of each game, which takes other readings than the reference does.
import { type Implementation, serve } from '@rulewright/cli';
import * as arenaHero from '@rulewright/conformance-arena-hero/contrarian';
import * as party from '@rulewright/conformance-party/contrarian';
import * as scifi from '@rulewright/conformance-scifi/contrarian';
import { featuresOf, VERSION } from '@rulewright/runner/pure';
import type { Edition } from '@rulewright/spec';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';

const mix = 1;
const claim = (edition: Edition, run: Implementation['run']): [string, Implementation] => [
  edition.id,
  { features: featuresOf(edition), run },
];

await serve({
  name: 'contrarian',
  version: VERSION,
  rulesets: Object.fromEntries([
    ...[arenaHero01, arenaHero014].map((edition) =>
      claim(edition, arenaHero.createContrarian(edition.parameters, { take: { mix } })),
    ),
    claim(party1, party.createContrarian(party1.parameters, { mix })),
    claim(scifi1, scifi.createContrarian(scifi1.parameters, { mix })),
  ]),
});
