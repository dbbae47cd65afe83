/**
 * How Arena Hero engines are tried.
 * @packageDocumentation
 */
import { judgedBy } from '@rulewright/kit';
import { type Edition, ruleset, type Suite } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { recordings } from '@rulewright/spec-arena-hero/toolkit';
import { generators } from './generators/index.js';
import { determinism } from './properties/determinism.js';
import { laws } from './properties/index.js';
import { picture } from './pictures/index.js';
import { isValid } from './generators/scenes/validity.js';
import { size } from './generators/shrinking/size.js';
import { wire } from './probes/index.js';

/** The suite for an edition of Arena Hero, or for an overlay on one. */
export function arenaHeroSuite(edition: Edition<Arena>): Suite<Arena> {
  return ruleset({
    ...edition,
    generators,
    laws,
    determinism,
    leastCases: 8000,
    size,
    admits: isValid,
    picture: (input, p, judged) => picture(input, p, judged && judgedBy(edition, judged)),
    partialVectors: true,
    recordings,
    wire,
  });
}
