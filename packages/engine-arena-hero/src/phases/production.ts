import type { Cell, UnitType, Uuid } from '@rulewright/spec-arena-hero/messages';
import { addUnit, livingCores } from '../state/entities.js';
import { report } from '../state/events.js';
import { HashStream } from '../state/hash-stream.js';
import type { CoreState, PlayerState, State, UnitState } from '../state/state.js';
import { occupantsAt } from '../state/tiles.js';

const repairCost = 1;
const statsOf = {
  WORKER: { hp: 'workerHp', price: 'workerPrice' },
  VANGUARD: { hp: 'vanguardHp', price: 'vanguardPrice' },
  RANGER: { hp: 'rangerHp', price: 'rangerPrice' },
} as const;

/** Phase: Cores spawn Units and repair their shields. */
export function resolveProduction(state: State): void {
  for (const core of livingCores(state)) {
    if (core.action.type === 'SPAWN') state.steps.spawn(state, core, core.action.unit_type);
    else if (core.action.type === 'REPAIR_SHIELD') state.steps.repairShield(state, core);
  }
}

/** Carries out one `SPAWN`. */
export function spawn(state: State, core: CoreState, type: UnitType): void {
  const { steps } = state;
  const { owner } = core;
  if (!steps.hasRoomToSpawn(state, core)) {
    const values = { limit: state.parameters.cellCapacity };
    report(state, core, 'CORE_SPAWN_FAILED', { reason_code: 'CELL_UNIT_LIMIT', values });
    return;
  }
  const cost = steps.unitPrice(state, type, owner.units.size);
  if (owner.resources < cost) {
    // The price for a huge fleet outgrows the integers that an answer may hold.
    const values = { required: Math.min(cost, Number.MAX_SAFE_INTEGER) };
    report(state, core, 'CORE_SPAWN_FAILED', { reason_code: 'INSUFFICIENT_RESOURCES', values });
    return;
  }
  owner.resources -= cost;
  const unit = steps.createUnit(state, owner, type, core.position);
  const values = { unit_type: type, cost };
  report(state, core, 'CORE_SPAWN_SUCCEEDED', { target_id: unit.id, values });
}

/** Whether a Core's cell has a free slot. */
export function hasRoomToSpawn(state: State, core: CoreState): boolean {
  return occupantsAt(state, core.position).length < state.parameters.cellCapacity;
}

/** The price of one more Unit for a player with this population. */
export function unitPrice(state: State, type: UnitType, population: number): number {
  const base = state.parameters[statsOf[type].price];
  const rises = BigInt(state.steps.priceRises(state, population));
  if (rises === 0n) return base;
  // Floating point misses exact halves. Millionths of a percent let the growth be a fraction.
  const growth = BigInt(Math.round((100 + state.parameters.priceGrowthPercent) * 1e6));
  const numerator = BigInt(base) * growth ** rises;
  const denominator = 100_000_000n ** rises;
  return Number((2n * numerator + denominator) / (2n * denominator));
}

/** How many times prices have grown at this population. */
export function priceRises(state: State, population: number): number {
  const { risingPrices, priceThreshold, priceStep } = state.parameters;
  if (!risingPrices || population < priceThreshold) return 0;
  return Math.floor((population - priceThreshold) / priceStep) + 1;
}

/** Puts a new Unit on a cell, unhurt and empty. */
export function createUnit(
  state: State,
  owner: PlayerState,
  type: UnitType,
  position: Cell,
): UnitState {
  const id = state.steps.newId(state, owner, 'UNIT');
  const hp = state.steps.maxHp(state, type);
  return addUnit(state, { id, owner, type, position, hp, cargo: 0 });
}

/** An id for a player's new entity, which nothing in this Tick has had. */
export function newId(state: State, owner: PlayerState, kind: 'UNIT' | 'CORE'): Uuid {
  const ids = new HashStream(kind, state.tick, owner.id);
  for (;;) {
    const id = ids.uuid();
    if (!state.entities.has(id) && !state.retiredIds.has(id)) return id;
  }
}

/** The HP of an unhurt entity. */
export function maxHp(state: State, type: UnitType | 'CORE'): number {
  return type === 'CORE' ? state.parameters.coreHp : state.parameters[statsOf[type].hp];
}

/** Carries out one `REPAIR_SHIELD`. */
export function repairShield(state: State, core: CoreState): void {
  const reason_code = state.steps.repairFailure(state, core);
  if (reason_code !== undefined) {
    report(state, core, 'CORE_REPAIR_FAILED', { reason_code });
    return;
  }
  core.owner.resources -= repairCost;
  core.shield += 1;
  const values = { shield: core.shield, cost: repairCost };
  report(state, core, 'CORE_REPAIR_SUCCEEDED', { values });
}

/** Why a Core cannot repair its shield, if there is a reason. */
export function repairFailure(state: State, core: CoreState): string | undefined {
  if (core.shield >= state.steps.shieldCap(state, core.owner)) return 'SHIELD_FULL';
  return core.owner.resources < repairCost ? 'INSUFFICIENT_RESOURCES' : undefined;
}
