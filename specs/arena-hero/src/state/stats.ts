import { numberOf } from '@rulewright/spec';
import type { ArenaParameters } from '../parameters.js';
import type { Cell, Entity, Unit, UnitType } from '../messages/index.js';
import { added } from './added.js';

/** The three kinds of Unit. */
export const UNIT_TYPES: readonly UnitType[] = ['WORKER', 'VANGUARD', 'RANGER'];

/** Those, and the types that proposals have added. */
export function unitTypes(p: ArenaParameters): UnitType[] {
  return [...UNIT_TYPES, ...(Object.keys(added(p).units) as UnitType[])];
}

/** The parameters that belong to each kind of object. */
const STATS = {
  CORE: { hp: 'coreHp', vision: 'coreVision' },
  WORKER: { hp: 'workerHp', vision: 'workerVision', price: 'workerPrice' },
  VANGUARD: { hp: 'vanguardHp', vision: 'vanguardVision', price: 'vanguardPrice' },
  RANGER: { hp: 'rangerHp', vision: 'rangerVision', price: 'rangerPrice' },
} as const;

/** `CORE`, or a Unit's type. */
export function roleOf(entity: Entity): UnitType | 'CORE' {
  return entity.kind === 'CORE' ? 'CORE' : entity.unit_type;
}

/** The HP of an unhurt object. */
export function maxHp(role: UnitType | 'CORE', p: ArenaParameters): number {
  return role in STATS ? p[STATS[role].hp] : numberOf(p, role, 'hp');
}

/** How far an object sees. */
export function vision(role: UnitType | 'CORE', p: ArenaParameters): number {
  return role in STATS ? p[STATS[role].vision] : numberOf(p, role, 'vision');
}

/** Whether friends can stand on one cell, as they must for a spawn or a deposit. */
export function sharesCells(p: ArenaParameters): boolean {
  return p.cellCapacity > 1;
}

/** What a Unit costs before prices rise. */
export function basePrice(type: UnitType, p: ArenaParameters): number {
  return type in STATS ? p[STATS[type].price] : numberOf(p, type, 'price');
}

/** An unhurt, unloaded Unit. */
export function newUnit(
  id: string,
  owner_id: string,
  unit_type: UnitType,
  position: Cell,
  p: ArenaParameters,
): Unit {
  const unit: Unit = { kind: 'UNIT', id, owner_id, position, hp: maxHp(unit_type, p), unit_type };
  if (unit_type === 'WORKER') unit.cargo = 0;
  return unit;
}
