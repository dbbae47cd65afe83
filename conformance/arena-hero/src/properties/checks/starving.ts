import type { Referee } from '@rulewright/spec';
import { type Arena, type Input, rules } from '@rulewright/spec-arena-hero';
import { Board } from '@rulewright/spec-arena-hero/toolkit';

/** Whether some player cannot pay the upkeep, which then damages a Core or its Units. */
export function isStarving({ world }: Input, referee: Referee<Arena>): boolean {
  const p = referee.parameters;
  const board = new Board(world);
  const due = (id: string): number => referee.decide(rules.upkeep, board.population(id));
  return p.upkeep && world.players.some(({ id, resources }) => resources < due(id));
}
