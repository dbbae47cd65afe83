import type { ScifiParameters } from '@rulewright/spec-scifi';
import { added } from '@rulewright/spec-scifi/toolkit';
import { anyAction, claimedOf } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { huddle } from './brawl.js';
import { volley } from './weapons.js';

/** Whether a proposal has added a type of unit or an action. */
export function hasNewTypes(p: ScifiParameters): boolean {
  const { units, actions } = added(p);
  return Object.keys({ ...units, ...actions }).length > 0;
}

/** Units take the actions that proposals have added, now and then beside a shield or a shot. */
function newActions(stage: Stage, types: string[]): void {
  const { dice, world } = stage;
  const hub = huddle(stage);
  for (let steps = dice.between(1, 4); steps > 0; steps--) {
    const usual = dice.chance(0.4) && dice.pickAny(claimedOf(stage, ['defend', 'project', 'aim']));
    const [actor, other] = [dice.pick([hub, ...world.units]), dice.pick(world.units)];
    if (usual) stage.act(other, anyAction(stage, other, usual));
    const type = dice.pick(types);
    const isAimed = added(stage.rules).actions[type]?.range !== undefined && dice.chance(0.9);
    stage.act(actor, { type, ...(isAimed && { targetId: other.id }) });
    if (dice.chance(0.2)) stage.wait(dice.pick([1, 10]));
  }
}

/** A scene with all that proposals have added. */
export function newTypes(stage: Stage): void {
  const { dice, rules, referee } = stage;
  const { units, actions } = added(rules);
  const types = Object.entries(actions).flatMap(([type, one]) =>
    referee.applies(one) ? type : [],
  );
  const shoots = stage.has('projectiles') && Object.keys(units).length > 0 && dice.chance(0.6);
  if (shoots) volley(stage);
  else newActions(stage, types.length > 0 ? types : ['withdraw']);
  for (const unit of stage.world.units) {
    const unitType = dice.chance(0.5) && dice.pickAny(Object.keys(units));
    if (unitType) Object.assign(unit, { unitType });
  }
}
