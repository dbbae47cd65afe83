import type { Cell, Direction, UnitAction } from '@rulewright/spec-arena-hero/messages';
import { neighbour } from '../state/cells.js';
import { byId } from '../state/order.js';
import { report } from '../state/events.js';
import type { EntityState, State, UnitState } from '../state/state.js';
import { isObstacle, occupantsAt, occupantsWho } from '../state/tiles.js';

/** Damage that one attack will deal to one entity. */
export interface Hit {
  attacker: UnitState;
  target: EntityState;
  damage: number;
}

/** A Ranger's action. */
export type ShootAction = Extract<UnitAction, { type: 'SHOOT' }>;

/** Judges and reports a Unit's attack, if it makes one. It deals no damage yet. */
export function attack(state: State, unit: UnitState): Hit[] {
  const { action } = unit;
  if (action.type === 'SWEEP') return state.steps.sweep(state, unit, action.direction);
  return action.type === 'SHOOT' ? state.steps.shoot(state, unit, action) : [];
}

/** Judges and reports one `SWEEP`. */
export function sweep(state: State, attacker: UnitState, direction: Direction): Hit[] {
  const position = neighbour(attacker.position, direction);
  const targets = state.steps.sweepTargets(state, attacker, position);
  report(state, attacker, 'SWEEP_RESOLVED', { position, values: { targets_hit: targets.length } });
  return targets.map((target) => ({ attacker, target, damage: state.parameters.sweepDamage }));
}

/** Whom a sweep of this cell hits. */
export function sweepTargets(
  state: State,
  attacker: UnitState,
  cell: Cell,
): readonly EntityState[] {
  return occupantsWho(state, cell, (each) => state.steps.mayHurt(state, attacker, each));
}

/** Whether an attacker's blows can land on an entity. */
export function mayHurt(_state: State, attacker: UnitState, target: EntityState): boolean {
  return target.owner !== attacker.owner;
}

/** Judges and reports one `SHOOT`. All misses look alike, so that none reveals a hidden cell. */
export function shoot(state: State, attacker: UnitState, action: ShootAction): Hit[] {
  const { steps } = state;
  const position = action.expected_cell;
  const clear =
    steps.isInRange(state, attacker.position, position) &&
    !steps.isShotBlocked(state, attacker, position);
  const target = clear ? steps.shotTarget(state, attacker, action) : undefined;
  if (target === undefined) {
    const { target_id } = action;
    report(state, attacker, 'SHOT_MISSED', { reason_code: 'SHOT_MISSED', position, target_id });
    return [];
  }
  const damage = state.parameters.shotDamage;
  report(state, attacker, 'SHOT_HIT', { target_id: target.id, position, values: { damage } });
  return [{ attacker, target, damage }];
}

/** Whether a cell lies on a line of fire, and near enough. */
export function isInRange(state: State, from: Cell, to: Cell): boolean {
  const across = Math.abs(to[0] - from[0]);
  const down = Math.abs(to[1] - from[1]);
  const lined = across === 0 || down === 0 || (state.parameters.diagonalShots && across === down);
  const reach = Math.max(across, down);
  return lined && reach >= 1 && reach <= state.parameters.shotRange;
}

/** Whether anything strictly between a Ranger and a cell in its range stops the shot. */
export function isShotBlocked(state: State, attacker: UnitState, to: Cell): boolean {
  const x = attacker.position[0];
  const y = attacker.position[1];
  const dx = to[0] - x;
  const dy = to[1] - y;
  const reach = Math.max(Math.abs(dx), Math.abs(dy));
  for (let step = 1; step < reach; step++) {
    const cell: Cell = [x + step * Math.sign(dx), y + step * Math.sign(dy)];
    if (state.steps.blocksShot(state, attacker, cell)) return true;
  }
  return false;
}

/** Whether one cell on the way stops a shot. */
export function blocksShot(state: State, _attacker: UnitState, cell: Cell): boolean {
  if (isObstacle(state, cell)) return true;
  return !state.parameters.piercingShots && occupantsAt(state, cell).length > 0;
}

/** Whom a shot hits once it has reached its cell. */
export function shotTarget(
  state: State,
  attacker: UnitState,
  action: ShootAction,
): EntityState | undefined {
  const { steps } = state;
  const enemies = occupantsWho(state, action.expected_cell, (each) =>
    steps.mayHurt(state, attacker, each),
  );
  if (action.target_id === undefined) return steps.cellShotTarget(state, enemies);
  return enemies.find((enemy) => enemy.id === action.target_id);
}

/** Whom a shot with no named target picks: the lowest HP, and then the lowest id. */
export function cellShotTarget(
  _state: State,
  enemies: readonly EntityState[],
): EntityState | undefined {
  return enemies.toSorted((a, b) => a.hp - b.hp || byId(a, b))[0];
}
