import type { Action, ArenaParameters, Entity } from '@rulewright/spec-arena-hero';
import {
  added,
  DIRECTIONS,
  maxHp,
  neighbour,
  unitTypes,
} from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { assault } from './combat.js';

/** Whether a proposal has added a Unit type or an action. */
export function hasNewTypes(p: ArenaParameters): boolean {
  const { units, actions } = added(p);
  return Object.keys({ ...units, ...actions }).length > 0;
}

/** Makes some Units of the scene over into the types that proposals have added, where they keep their action. */
export function newUnits({ entities, actions, dice, p }: Scene): void {
  for (const unit of entities.filter((one) => one.kind === 'UNIT')) {
    const doing = actions.get(unit.id)?.type ?? 'WAIT';
    const fitting = unitTypes(p).filter((type) => {
      const declared = added(p).units[type];
      return declared && ['WAIT', 'MOVE', declared.attack].includes(doing);
    });
    const type = dice.chance(0.5) && dice.pickAny(fitting);
    if (!type) continue;
    delete unit.cargo;
    unit.unit_type = type;
    unit.hp = dice.pick([maxHp(type, p), dice.between(1, maxHp(type, p))]);
  }
}

/** Has idle objects take the actions that proposals have added, often under fire. */
export function newActions(scene: Scene): void {
  const { dice, p } = scene;
  for (const [type, { by = unitTypes(p) }] of Object.entries(added(p).actions)) {
    const [role, owner, cell] = [dice.pick(by), scene.player(), scene.vacant()];
    const unitType = unitTypes(p).find((one) => one === role);
    const own = unitType ? scene.unit(owner, cell, unitType) : scene.home(owner, cell);
    const others = scene.entities.filter(() => dice.chance(0.5));
    for (const actor of own ? [own, ...others] : others) {
      const acts = scene.act(actor, someAction(scene, actor, type));
      if (acts && actor === own && scene.has('combat') && dice.chance(0.6)) assault(scene, actor);
    }
  }
}

function someAction(scene: Scene, actor: Entity, type: string): Action {
  const { dice, p } = scene;
  const direction = dice.pick(DIRECTIONS);
  const other = dice.pick(scene.entities);
  const values = {
    direction,
    target_id: other.id,
    expected_cell: dice.pick([other.position, neighbour(actor.position, direction)]),
    unit_type: dice.pick(unitTypes(p)),
  };
  const fields = added(p).actions[type]?.fields?.map((field) => [field, values[field]]);
  return { type, ...Object.fromEntries(fields ?? []) } as Action;
}
