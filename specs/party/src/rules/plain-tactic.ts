import type { Fighter } from '../state/encounter.js';
import { distance, leastCost, sameCell } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { AnswerLog, Cell } from '../messages/index.js';
import { blockedBy } from './occupancy.js';

/** One legal way to play a turn, as log entries, for when the model runs forward. */
export function plainTactic(play: Play, actor: Fighter, closing: string): AnswerLog[] {
  const { encounter, rules } = play;
  const away = ({ position }: Fighter): number => distance(actor.position, position);
  const [target] = encounter.hostilesOf(actor).sort((a, b) => away(a) - away(b) || a.hp - b.hp);
  if (!target) return [];
  const gap = (cell: Cell): number => Math.max(rules.closeRange, distance(cell, target.position));
  const price = (cell: Cell): number => leastCost(actor.position, cell, rules);
  const stride = (cell: Cell): number => distance(actor.position, cell);

  let end = actor.position;
  const { moveRemaining, actionAvailable } = encounter.resources;
  const reach = gap(end) > rules.closeRange ? Math.floor(moveRemaining) : 0;
  for (let dx = -reach; dx <= reach; dx++) {
    for (let dy = -reach; dy <= reach; dy++) {
      const cell = { x: actor.position.x + dx, y: actor.position.y + dy };
      const better =
        (gap(cell) - gap(end) || price(cell) - price(end) || stride(cell) - stride(end)) < 0;
      if (better && price(cell) <= moveRemaining && !blockedBy(play, actor, cell)) end = cell;
    }
  }

  const move = { actionType: 'MOVE', positionFrom: actor.position, positionTo: end };
  const strike = { actionType: 'MELEE_ATTACK', targetId: target.id };
  return [
    ...(sameCell(end, actor.position) ? [] : [move]),
    ...(actionAvailable
      ? [gap(end) > rules.closeRange ? { actionType: 'DODGE_DEFEND' } : strike]
      : []),
    { actionType: closing },
  ];
}
