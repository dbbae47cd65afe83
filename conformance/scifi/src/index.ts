/**
 * How SciFi engines are tried.
 * @packageDocumentation
 */
import type { Edition, Suite } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { generators } from './generators.js';
import { cargo } from './laws/cargo.js';
import { determinism } from './laws/determinism.js';
import { energyConservation, noFreeEnergy } from './laws/energy.js';
import { batching, frames, rejection, symmetry } from './laws/twins.js';
import { picture } from './picture.js';
import { rightAnswer } from './pictures/right-answer.js';
import { size } from './shrinking/size.js';
import { wire } from './wire/index.js';

/** The suite for an edition of the SciFi arena, or for an overlay on one. */
export function scifiSuite(edition: Edition<Scifi>): Suite<Scifi> {
  return {
    edition,
    generators,
    laws: [energyConservation, noFreeEnergy, rejection, symmetry, frames, batching, cargo],
    determinism,
    leastCases: 2400,
    size,
    wire,
    rightAnswer,
    picture,
  };
}
