import type { Cell, CombatEntity } from '@rulewright/spec-party/messages';
import type { Battle } from './battle.js';
import { cellKey } from './cells.js';
import { everyone, isHero } from './entities.js';

export function holdsCell(_battle: Battle, entity: CombatEntity): boolean {
  return !entity.statuses.includes('DISABLED');
}

export function mayShareCell(_battle: Battle, one: CombatEntity, other: CombatEntity): boolean {
  return isHero(one) && isHero(other);
}

/** The cells on which the mover may not stop, within so many steps of a cell. */
export function blockedCells(
  battle: Battle,
  mover: CombatEntity,
  around: Cell,
  reach: number,
): Cell[] {
  const { steps } = battle;
  const cells: Cell[] = [];
  for (const other of battle.entities.values()) {
    const { x, y } = other.position;
    if (Math.max(Math.abs(x - around.x), Math.abs(y - around.y)) > reach || other === mover)
      continue;
    if (steps.holdsCell(battle, other) && !steps.mayShareCell(battle, mover, other)) {
      cells.push(other.position);
    }
  }
  return cells;
}

export function mayStopAt(battle: Battle, mover: CombatEntity, cell: Cell): boolean {
  return battle.steps.blockedCells(battle, mover, cell, 0).length === 0;
}

export function mayPassThrough(battle: Battle, mover: CombatEntity, cell: Cell): boolean {
  return battle.steps.mayStopAt(battle, mover, cell);
}

/** The ids on each taken cell, by `x,y`. It is for show: moves are checked against positions. */
export function occupiedCells(battle: Battle): Map<string, string[]> {
  const cells = new Map<string, string[]>();
  for (const entity of everyone(battle)) {
    if (!battle.steps.holdsCell(battle, entity)) continue;
    const key = cellKey(entity.position);
    cells.set(key, [...(cells.get(key) ?? []), entity.id]);
  }
  return cells;
}
