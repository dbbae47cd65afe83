import { arenaHeroSuite } from '@rulewright/conformance-arena-hero';
import type { Suite } from '@rulewright/spec';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';

export const suites: readonly Suite[] = [arenaHeroSuite(arenaHero01), arenaHeroSuite(arenaHero014)];
