import { distance, EPSILON } from '../geometry/points.js';
import type { State, UnitState } from '../state/state.js';
import { isAlive } from '../state/units.js';

/** Whether a unit can pay a cost and live. */
export function canAfford(_state: State, unit: UnitState, cost: number): boolean {
  return cost === 0 || unit.energyReserve - cost > EPSILON;
}

/** Adds to a living unit's reserve. What does not fit is lost. */
export function gain(state: State, unit: UnitState, amount: number): void {
  if (!isAlive(unit)) return;
  unit.energyReserve = Math.min(unit.energyReserve + amount, state.parameters.energyMax);
}

/** Takes from a reserve, at most what is there. An empty reserve eliminates. */
export function drain(state: State, unit: UnitState, amount: number): void {
  if (amount <= 0 || !isAlive(unit)) return;
  unit.energyReserve = Math.max(0, unit.energyReserve - amount);
  if (unit.energyReserve <= EPSILON) state.steps.eliminate(state, unit);
}

/** Makes a unit a corpse where it stands. */
export function eliminate(state: State, unit: UnitState): void {
  unit.eliminatedAt = state.tick;
  unit.energyReserve = 0;
  unit.velocity = { x: 0, y: 0 };
  unit.move = undefined;
  unit.blocked = false;
  unit.scan = undefined;
  unit.shield = 0;
  state.steps.dropLinks(state, unit);
}

/** Takes damage off the shield, and the rest off the reserve. */
export function damage(state: State, unit: UnitState, amount: number): void {
  state.steps.drain(state, unit, amount - state.steps.absorb(state, unit, amount));
}

/** Wears the shield down, and tells how much of the damage it took. */
export function absorb(_state: State, unit: UnitState, amount: number): number {
  const absorbed = Math.min(unit.shield, amount);
  unit.shield -= absorbed;
  return absorbed;
}

/** Gives each unit one tick's recovery. */
export function recoverEnergy(state: State): void {
  const { steps, parameters } = state;
  for (const unit of state.units) {
    const rate = steps.recoveryPerSecond(state, unit);
    if (rate > 0) steps.gain(state, unit, rate / parameters.ticksPerSecond);
  }
}

/** What a unit gains in a second where it stands. */
export function recoveryPerSecond(state: State, unit: UnitState): number {
  const { steps, parameters } = state;
  const fromZone = steps.isInZone(state, unit) ? parameters.recoveryStationEnergyPerSecond : 0;
  return state.energyRegenPerSecond + fromZone;
}

/** Whether a unit's centre is in a recovery zone. */
export function isInZone(state: State, unit: UnitState): boolean {
  return state.zones.some((zone) => distance(zone, unit) <= zone.radiusMeters + EPSILON);
}
