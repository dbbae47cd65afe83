import type { Hurdle } from './deed.js';
import { atMost } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import { not, type Truth } from '../state/truth.js';
import type { Actor, Solid } from '../state/scene.js';
import type { ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';

/** The hurdle of a target whose edge is too far from the actor's. */
export function outOfReach(tick: Tick, clause: ScifiClause, actor: Actor, target?: Solid): Hurdle {
  const limit = tick.rules.reachMeters + actor.radius + (target?.radius ?? 0);
  const holds = target ? not(atMost(tick.apart(actor, target), limit, TOLERANCE.meters)) : false;
  return { clause, outcomes: ['out-of-range'], holds };
}

/** Whether there is nothing at all by an id. A unit that withdrew may have vanished. */
export function isMissing(target: Solid | undefined): Truth {
  return !target || (target.kind === 'unit' && target.withdrewAt !== undefined && 'maybe');
}
