import type { Actor, Link } from '../state/scene.js';
import type { ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';

/** Whether a link that is in doubt still holds. A judge tries both. */
export function stillHolds(tick: Tick, doubt: ScifiClause | undefined): boolean {
  return !doubt || tick.step.pick([true, false]);
}

/**
 * Holds a link against the one that the engine shows, which settles any doubt.
 * @param endedBy - the clause that has ended the link since it was last shown
 */
export function checkLink(
  tick: Tick,
  actor: Actor,
  field: 'towing' | 'hacking',
  link: Link | undefined,
  actual: unknown,
  endedBy: ScifiClause | undefined,
  otherwise: ScifiClause,
): Link | undefined {
  if (link?.doubt && actual === undefined) return undefined;
  if (endedBy && !link) tick.step.cite(endedBy, actor.id, field);
  if (actual !== link?.targetId) {
    tick.step.differ({ subject: actor.id, field, expected: link?.targetId, actual }, otherwise);
  }
  return link && { ...link, doubt: undefined };
}
