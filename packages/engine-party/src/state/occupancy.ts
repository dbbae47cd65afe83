import type { Cell, CombatEntity } from '@rulewright/spec-party/wire';
import type { Battle } from './battle.js';
import { cellKey, sameCell } from './cells.js';
import { everyone, isHero } from './entities.js';

export function holdsCell(_battle: Battle, entity: CombatEntity): boolean {
  return !entity.statuses.includes('DISABLED');
}

export function mayShareCell(_battle: Battle, one: CombatEntity, other: CombatEntity): boolean {
  return isHero(one) && isHero(other);
}

/** The cells on which the mover may not stop. */
export function blockedCells(battle: Battle, mover: CombatEntity): Cell[] {
  const { steps } = battle;
  return [...battle.entities.values()]
    .filter((other) => other !== mover && steps.holdsCell(battle, other))
    .filter((other) => !steps.mayShareCell(battle, mover, other))
    .map((other) => other.position);
}

export function mayStopAt(battle: Battle, mover: CombatEntity, cell: Cell): boolean {
  return !battle.steps.blockedCells(battle, mover).some((blocked) => sameCell(blocked, cell));
}

export function mayPassThrough(battle: Battle, mover: CombatEntity, cell: Cell): boolean {
  return battle.steps.mayStopAt(battle, mover, cell);
}

export function rebuildOccupiedCells(battle: Battle): void {
  const cells = new Map<string, string[]>();
  for (const entity of everyone(battle)) {
    if (!battle.steps.holdsCell(battle, entity)) continue;
    const key = cellKey(entity.position);
    cells.set(key, [...(cells.get(key) ?? []), entity.id]);
  }
  battle.occupiedCells = cells;
}
