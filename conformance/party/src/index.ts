/**
 * How party engines are tried.
 * @packageDocumentation
 */
import type { Edition, Suite } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { generators } from './generators.js';
import { commutation, determinism, symmetry } from './laws/invariance.js';
import { liveness, ownership, refusals } from './laws/requests.js';
import { dodgeWindow, gear, thresholds } from './laws/sweeps.js';
import { picture } from './picture.js';
import { rightAnswer } from './pictures/right-answer.js';
import { size } from './shrinking/size.js';
import { wire } from './wire/index.js';

/** The suite for an edition of party combat, or for an overlay on one. */
export function partySuite(edition: Edition<Party>): Suite<Party> {
  return {
    edition,
    generators,
    laws: [ownership, refusals, liveness, symmetry, commutation, thresholds, gear, dodgeWindow],
    determinism,
    leastCases: 2400,
    size,
    wire,
    rightAnswer,
    picture: (input, _, judged) => picture(edition, input, judged?.answer),
  };
}
