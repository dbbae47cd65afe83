import { emit } from '../state/events.js';
import type { CoreState, State, UnitState } from '../state/state.js';

/** What can hurt an entity. */
export type DamageCause = 'ATTACK' | 'UPKEEP_DEFICIT';

/** What a Core loses to some damage. */
export interface CoreDamage {
  shield: number;
  hp: number;
}

/** Takes damage off a Unit. It stays in the world, even at 0 HP. */
export function damageUnit(
  state: State,
  unit: UnitState,
  damage: number,
  cause: DamageCause = 'ATTACK',
): void {
  unit.hp = Math.max(0, unit.hp - damage);
  emit(state, unit.owner, {
    event_type: 'UNIT_DAMAGED',
    reason_code: cause,
    target_id: unit.id,
    position: unit.position,
    values: { damage, hp: unit.hp },
  });
}

/** Takes damage off a Core. It stays in the world, even at 0 HP. */
export function damageCore(
  state: State,
  core: CoreState,
  damage: number,
  cause: DamageCause,
): void {
  const loss = state.steps.splitDamage(state, core, damage);
  core.shield -= loss.shield;
  core.hp -= loss.hp;
  emit(state, core.owner, {
    event_type: 'CORE_DAMAGED',
    reason_code: cause,
    target_id: core.id,
    position: core.position,
    values: { damage, shield_damage: loss.shield, hp_damage: loss.hp },
  });
}

/** The shield absorbs what it can and HP takes the rest. Neither loses more than it has. */
export function splitDamage(_state: State, core: CoreState, damage: number): CoreDamage {
  const shield = Math.min(core.shield, damage);
  return { shield, hp: Math.min(core.hp, damage - shield) };
}
