import type { Cell, CombatAction, CombatEntity } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { isCell, MOVEMENT_TOLERANCE, sameCell } from '../state/cells.js';
import { refuse } from '../state/refusal.js';
import type { Plan } from './plan.js';

export function planMove(
  battle: Battle,
  actor: CombatEntity,
  { path, targetCell }: CombatAction,
): Plan | Refusal {
  const { steps } = battle;
  if (!isCell(targetCell) || !Array.isArray(path) || !path.every(isCell)) {
    return refuse('A move needs a targetCell and a path of cells.');
  }
  if (!steps.pathConnects(battle, actor.position, path, targetCell)) {
    return refuse('The path must go from neighbour to neighbour, and end on targetCell.');
  }
  const cost = steps.pathCost(battle, actor.position, path);
  if (!steps.canAffordMove(battle, actor, cost)) {
    return refuse(`The path costs ${cost}, and ${actor.turnResources.moveRemaining} is left.`);
  }
  if (!steps.mayStopAt(battle, actor, targetCell)) return refuse('The end cell is taken.');
  if (!path.slice(0, -1).every((cell) => steps.mayPassThrough(battle, actor, cell))) {
    return refuse('The path crosses a cell that is taken.');
  }
  return { cost: 'free', perform: () => steps.moveTo(battle, actor, targetCell, cost) };
}

export function pathConnects(_battle: Battle, from: Cell, path: Cell[], to: Cell): boolean {
  let last = from;
  for (const cell of path) {
    if (Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y)) !== 1) return false;
    last = cell;
  }
  return path.length > 0 && sameCell(last, to);
}

export function pathCost(battle: Battle, from: Cell, path: Cell[]): number {
  return path.reduce(
    (cost, cell, index) => cost + battle.steps.stepCost(battle, path[index - 1] ?? from, cell),
    0,
  );
}

export function stepCost(battle: Battle, from: Cell, to: Cell): number {
  return from.x !== to.x && from.y !== to.y ? battle.parameters.diagonalCost : 1;
}

export function canAffordMove(_battle: Battle, actor: CombatEntity, cost: number): boolean {
  return cost <= actor.turnResources.moveRemaining + MOVEMENT_TOLERANCE;
}

export function spendMovement(_battle: Battle, actor: CombatEntity, cost: number): void {
  const left = actor.turnResources.moveRemaining - cost;
  actor.turnResources.moveRemaining = left > MOVEMENT_TOLERANCE ? left : 0;
}

export function moveTo(battle: Battle, actor: CombatEntity, to: Cell, cost: number): void {
  const positionFrom = actor.position;
  const positionTo = { x: to.x, y: to.y };
  actor.position = { ...positionTo };
  battle.steps.spendMovement(battle, actor, cost);
  battle.steps.writeLog(battle, actor, { actionType: 'MOVE', positionFrom, positionTo });
}

export function planDash(battle: Battle, actor: CombatEntity): Plan {
  return {
    cost: 'action',
    perform(): void {
      battle.steps.grantDashMovement(battle, actor);
      battle.steps.writeLog(battle, actor, { actionType: 'DASH' });
    },
  };
}

export function grantDashMovement(_battle: Battle, actor: CombatEntity): void {
  actor.turnResources.moveRemaining += actor.movementPerTurn;
  actor.turnResources.moveBudget += actor.movementPerTurn;
}
