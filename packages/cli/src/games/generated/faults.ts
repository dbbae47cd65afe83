// "npx nx sync" writes this file from each conformance/<game>/src/game.ts.
import { faults as arenaHero } from '@rulewright/conformance-arena-hero/faults';
import { faults as party } from '@rulewright/conformance-party/faults';
import { faults as scifi } from '@rulewright/conformance-scifi/faults';

export const faultsByGame = {
  'arena-hero': arenaHero,
  party,
  scifi,
};
