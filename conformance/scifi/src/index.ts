/**
 * How SciFi engines are tried.
 * @packageDocumentation
 */
import { judgedBy } from '@rulewright/kit';
import { type Edition, ruleset, type Suite } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { generators } from './generators/index.js';
import { determinism } from './properties/determinism.js';
import { laws } from './properties/index.js';
import { picture } from './pictures/index.js';
import { rightAnswer } from './pictures/right-answer.js';
import { size } from './generators/shrinking/size.js';
import { wire } from './probes/index.js';

/** The suite for an edition of the SciFi arena, or for an overlay on one. */
export function scifiSuite(edition: Edition<Scifi>): Suite<Scifi> {
  return ruleset({
    ...edition,
    generators,
    laws,
    determinism,
    leastCases: 2400,
    size,
    wire,
    rightAnswer,
    picture: (input, p, judged) => picture(input, p, judged && judgedBy(edition, judged)),
  });
}
