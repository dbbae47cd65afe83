import type { Cell } from '../messages/index.js';
import type { Action } from '../state/action.js';
import type { Fighter } from '../state/encounter.js';
import { distance, leastCost, sameCell } from '../state/grid.js';
import type { Play } from '../state/play.js';
import { meleeRange } from './attacks.js';
import { clausesFor } from './automatic.js';
import { automaticMoves, blockedBy, othersAt } from './occupancy.js';
import { fairTargets, hasToMove, inReach, pursue, type Situation, type Tactic } from './tactics.js';
import { hostilesOf } from './targets.js';

/** One way to play a turn that the clauses allow. Without the feature `ai`, the AI only passes. */
export function plainTurn(play: Play, actor: Fighter, by: Action['by']): Action[] {
  const { encounter, trace } = play;
  const { sequence } = clausesFor(by);
  if (by === 'ai' && !trace.applies(sequence)) return [];
  const { attack, otherwise, closing } = trace.decide(sequence);
  const situation = situationOf(play, actor, by);
  const [target] = fairTargets(trace, hostilesOf(trace, encounter, actor), situation);
  const { end = actor.position, attacked } = (target && tacticFor(play, situation, target)) ?? {};

  const actions: Action[] = [];
  const type = attacked ? attack : otherwise;
  if (!sameCell(end, actor.position)) actions.push({ actor, by, type: 'MOVE', targetCell: end });
  if (situation.limits.action) actions.push({ actor, by, type, targetId: attacked?.id });
  return [...actions, { actor, by, type: closing }];
}

export function situationOf(play: Play, actor: Fighter, by: Action['by']): Situation {
  const { encounter, trace } = play;
  const limits = trace.decide(clausesFor(by).limits, encounter.resources, trace.decide(meleeRange));
  return { actor, limits, everyone: encounter.everyone };
}

/**
 * The first tactic that the clauses allow. Where they are what makes it move or attack, doing less
 * is tried first, so that a laxer clause changes the turn.
 */
function tacticFor(play: Play, situation: Situation, target: Fighter): Tactic | undefined {
  const { actor, limits } = situation;
  const end = nearestCell(play, situation, target);
  const tactics: Tactic[] = [{ end }];
  if (!inReach(actor.position, target, limits) && hasToMove(situation, target)) {
    tactics.unshift({ end: actor.position });
  }
  if (inReach(end, target, limits)) tactics.push({ end, attacked: target });
  return tactics.find((tactic) => pursue(play.trace, tactic, target, situation).allowed);
}

/** The free cell within its movement that is nearest to having the target in reach, and the cheapest. */
function nearestCell(play: Play, { actor, limits }: Situation, target: Fighter): Cell {
  const { encounter, trace } = play;
  const from = actor.position;
  const gap = (cell: Cell): number => Math.max(limits.reach, distance(cell, target.position));
  const price = (cell: Cell): number => leastCost(from, cell, trace.parameters);
  const isBetter = (a: Cell, b: Cell): boolean =>
    (gap(a) - gap(b) || price(a) - price(b) || distance(from, a) - distance(from, b)) < 0;
  const isFree = (cell: Cell): boolean =>
    trace.decide(automaticMoves, !blockedBy(trace, actor, othersAt(encounter, actor, cell)));

  let best = from;
  const most = inReach(from, target, limits) ? 0 : Math.floor(limits.movement);
  for (let dx = -most; dx <= most; dx++) {
    for (let dy = -most; dy <= most; dy++) {
      const cell = { x: from.x + dx, y: from.y + dy };
      if (isBetter(cell, best) && price(cell) <= limits.movement && isFree(cell)) best = cell;
    }
  }
  return best;
}
