/**
 * How party engines are tried.
 * @packageDocumentation
 */
import { judgedBy } from '@rulewright/kit';
import { type Edition, ruleset, type Suite } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { playtest } from './bots/index.js';
import { generators } from './generators/index.js';
import { determinism, laws } from './properties/index.js';
import { possibleState } from './properties/possible-state.js';
import { picture } from './pictures/index.js';
import { rightAnswer } from './pictures/right-answer.js';
import { size } from './generators/shrinking/size.js';
import { wire } from './probes/index.js';

export type { PartyMove, PartyView } from './bots/captain.js';
export type { PartyBot } from './bots/index.js';

/** The suite for an edition of party combat, or for an overlay on one. */
export function partySuite(edition: Edition<Party>): Suite<Party> {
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
    picture: (input, _, judged) => picture(edition, input, judged && judgedBy(edition, judged)),
  });
}
