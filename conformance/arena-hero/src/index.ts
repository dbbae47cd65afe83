/**
 * How Arena Hero engines are tried.
 * @packageDocumentation
 */
import { judgedBy } from '@rulewright/kit';
import { type Edition, ruleset, type Suite } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { recordings } from '@rulewright/spec-arena-hero/toolkit';
import { carry } from './carry.js';
import { playtest } from './bots/index.js';
import { generators } from './generators/index.js';
import { determinism } from './properties/determinism.js';
import { laws } from './properties/index.js';
import { possibleState } from './properties/possible-state.js';
import { picture } from './pictures/index.js';
import { isValid } from './generators/scenes/validity.js';
import { size } from './generators/shrinking/size.js';
import { wire } from './probes/index.js';

export type { ArenaBot } from './bots/index.js';
export { duel, type Layout } from './bots/scenarios.js';
export type { ArenaView } from './bots/outlook.js';

/** The suite for an edition of Arena Hero, or for an overlay on one. */
export function arenaHeroSuite(edition: Edition<Arena>): Suite<Arena> {
  return ruleset({
    ...edition,
    generators,
    laws,
    invariants: [possibleState],
    determinism,
    leastCases: 8000,
    size,
    admits: isValid,
    picture: (input, p, judged) => picture(input, p, judged && judgedBy(edition, judged)),
    carry,
    partialVectors: true,
    recordings,
    playtest,
    wire,
  });
}
