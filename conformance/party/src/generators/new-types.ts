import type { PartyParameters } from '@rulewright/spec-party';
import { added } from '@rulewright/spec-party/toolkit';
import { type Behaviour, disengage, melee, stroll } from './planning/behaviours.js';
import { attackRolls } from './planning/rolls.js';
import type { Theme } from './planning/scripts.js';
import { creaturesIn } from './scenes/inputs.js';
import { skirmish } from './themes/index.js';

/** Whether a proposal has added a type of creature, an action or an event. */
export function hasNewTypes(p: PartyParameters): boolean {
  const { units, actions, events } = added(p);
  return Object.keys({ ...units, ...actions, ...events }).length > 0;
}

/** An action that a proposal has added, mostly at something that it can be aimed at. */
const newAction: Behaviour = (planner, hero) => {
  const { dice, encounter, parameters } = planner;
  const claimed = Object.entries(added(parameters).actions).filter(([, one]) =>
    planner.follows(one),
  );
  const [type, { target: aim = undefined } = {}] = dice.pickAny(claimed) ?? [];
  if (!type) return;
  const foes = planner.hostilesOf(hero);
  const fitting = aim === 'friend' ? encounter.queue.filter((one) => !foes.includes(one)) : foes;
  const target = (dice.chance(0.85) && dice.pickAny(fitting)) || dice.pick(encounter.everyone);
  const { x, y } = dice.pick([hero, target]).position;
  const targetCell = { x: x + dice.between(-2, 2), y: y + dice.between(-2, 2) };
  const aimed = aim === 'cell' ? { targetCell } : aim && { targetId: target.id };
  planner.act(hero, { type, ...aimed }, attackRolls(planner, hero, target, 'str'));
};

/** Close fights with all that proposals have added, and with moves that may set their rules off. */
export const newTypes: Theme = {
  ...skirmish,
  shape: { ...skirmish.shape, spread: [1, 1, 2, 4], stock: 0 },
  behaviours: [newAction, newAction, newAction, melee, melee, stroll, stroll, disengage],
  wrong: 0.05,
  stage(input, dice, { parameters }) {
    const types = Object.keys(added(parameters).units);
    for (const creature of creaturesIn(input)) {
      const unitType = dice.chance(0.5) && dice.pickAny(types);
      if (unitType) Object.assign(creature, { unitType });
    }
  },
};
