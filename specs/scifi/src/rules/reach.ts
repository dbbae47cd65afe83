import type { Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor, Solid } from '../state/scene.js';
import { exceeds, NOTHING, through } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';

// What `grab`, `transfer-energy` and `hack` share: a target within reach, and a link to it.

/** The gap between the edges of a unit and its target. */
export function gapTo(tick: Tick, actor: Actor, target: Solid | undefined): Span {
  return target
    ? through(tick.apart(actor, target), (meters) => meters - actor.radius - target.radius)
    : NOTHING;
}

export function isOutOfReach(gap: Span, p: ScifiParameters): Maybe {
  return exceeds(gap, p.reachMeters, TOLERANCE.meters);
}

/** The sentence of a clause whose rule is {@link isOutOfReach}. */
export function reachText(action: string, p: ScifiParameters): string {
  return (
    `${action} reaches ${p.reachMeters} m between edges, to within ${TOLERANCE.meters} m. Beyond ` +
    'that it is `out-of-range`.'
  );
}

/** Whether there is nothing at all by an id. A unit that withdrew may have vanished. */
export function isMissing(target: Solid | undefined): Maybe {
  return !target || (target.kind === 'unit' && target.withdrewAt !== undefined && 'maybe');
}

/** A target, if it is a unit other than the actor. */
export function otherUnit(target: Solid | undefined, actor: Actor): Actor | undefined {
  return target?.kind === 'unit' && target !== actor ? target : undefined;
}

/** The engine picks whether a link that is in doubt still holds. */
export function linkHolds(): boolean {
  return true;
}

export function stillHolds(tick: Tick, doubt: ScifiClause | undefined): boolean {
  return !doubt || tick.step.free(linkHolds);
}
