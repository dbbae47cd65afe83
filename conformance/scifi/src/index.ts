/**
 * How SciFi engines are tried.
 * @packageDocumentation
 */
import { judgedBy } from '@rulewright/kit';
import { type Edition, ruleset, type Suite } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { playtest } from './bots/index.js';
import { generators } from './generators/index.js';
import { determinism } from './properties/determinism.js';
import { laws } from './properties/index.js';
import { possibleState } from './properties/possible-state.js';
import { picture } from './pictures/index.js';
import { rightAnswer } from './pictures/right-answer.js';
import { size } from './generators/shrinking/size.js';
import { wire } from './probes/index.js';

export type { ScifiBot } from './bots/index.js';
export type { ScifiMove, ScifiView, Sighting } from './bots/pilot.js';

/** The suite for an edition of the SciFi arena, or for an overlay on one. */
export function scifiSuite(edition: Edition<Scifi>): Suite<Scifi> {
  return ruleset({
    ...edition,
    generators,
    laws,
    invariants: [possibleState],
    determinism,
    leastCases: 2400,
    size,
    playtest,
    wire,
    rightAnswer,
    picture: (input, p, judged) => picture(input, p, judged && judgedBy(edition, judged)),
  });
}
