import type { ArenaParameters } from './parameters.js';
import type { Entity, UnitType } from './wire/index.js';

/** The three kinds of Unit. */
export const UNIT_TYPES: readonly UnitType[] = ['WORKER', 'VANGUARD', 'RANGER'];

const PREFIX = { CORE: 'core', WORKER: 'worker', VANGUARD: 'vanguard', RANGER: 'ranger' } as const;

/** `CORE`, or a Unit's type. */
export function roleOf(entity: Entity): UnitType | 'CORE' {
  return entity.kind === 'CORE' ? 'CORE' : entity.unit_type;
}

/** The HP of an unhurt object. */
export function maxHp(role: UnitType | 'CORE', p: ArenaParameters): number {
  return p[`${PREFIX[role]}Hp`];
}

/** How far an object sees. */
export function vision(role: UnitType | 'CORE', p: ArenaParameters): number {
  return p[`${PREFIX[role]}Vision`];
}

/** What a Unit costs before prices rise. */
export function basePrice(type: UnitType, p: ArenaParameters): number {
  return p[`${PREFIX[type]}Price`];
}
