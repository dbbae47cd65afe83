/**
 * How Arena Hero engines are tried.
 * @packageDocumentation
 */
import type { Edition, Suite } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { recordings } from '@rulewright/spec-arena-hero/toolkit';
import { generators } from './generators.js';
import { mutualDestruction, sharedDestruction, shieldBeforeHp } from './laws/combat.js';
import { cellCapacity, conservation } from './laws/conservation.js';
import { determinism } from './laws/determinism.js';
import { anonymity, fog } from './laws/fog.js';
import { locality, noInitiative, orderIndependence, symmetry } from './laws/invariance.js';
import { missAmbiguity } from './laws/miss-ambiguity.js';
import {
  blindAcceptance,
  lastPlanStands,
  noSourceInitiative,
  rejectionChangesNothing,
} from './laws/plans.js';
import { picture } from './picture.js';
import { isValid } from './scenes/validity.js';
import { size } from './shrinking/size.js';
import { wire } from './wire/index.js';

/** The suite for an edition of Arena Hero, or for an overlay on one. */
export function arenaHeroSuite(edition: Edition<Arena>): Suite<Arena> {
  return {
    edition,
    generators,
    laws: [
      orderIndependence,
      noInitiative,
      mutualDestruction,
      shieldBeforeHp,
      missAmbiguity,
      sharedDestruction,
      symmetry,
      locality,
      cellCapacity,
      conservation,
      noSourceInitiative,
      lastPlanStands,
      rejectionChangesNothing,
      blindAcceptance,
      fog,
      anonymity,
    ],
    determinism,
    leastCases: 8000,
    size,
    admits: isValid,
    picture,
    partialVectors: true,
    recordings,
    wire,
  };
}
