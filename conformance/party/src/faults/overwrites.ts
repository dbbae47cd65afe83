import { defaultSteps as base } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  asBonus,
  bob,
  carrying,
  end,
  frail,
  knowing,
  rat,
  scene,
  useAbility,
  useItem,
} from './scene.js';

export const overwrites: Recipe[] = [
  {
    id: 'party-revival-resets-movement',
    mistake: "A revival gives back the default movement, and not the hero's own.",
    claims: ['knockout'],
    breaks: ['state.untouched', 'turn.resources', 'rescue.revived'],
    steps: {
      revive(battle, hero, hp) {
        base.revive(battle, hero, hp);
        hero.movementPerTurn = battle.parameters.defaultMoveBudget;
      },
    },
    witness: scene(
      [rat, { ...bob, ...frail, movementPerTurn: 4 }, ann],
      [act('ann', 'REVIVE', { targetId: 'bob' })],
    ),
  },
  {
    id: 'party-dash-returns-bonus-action',
    mistake:
      'DASH builds its resources from those of a new turn, which gives back a spent bonus action.',
    claims: ['movement', 'items'],
    breaks: ['economy.bonus-action', 'move.dash'],
    steps: {
      grantDashMovement(battle, actor) {
        base.grantDashMovement(battle, actor);
        actor.turnResources.bonusActionAvailable = true;
      },
    },
    witness: scene(
      [ann, rat],
      [useItem('ann', 'rat'), act('ann', 'DASH')],
      carrying('DAMAGE', asBonus),
    ),
  },
  {
    id: 'party-healing-ends-stances',
    mistake:
      "Healing resets the whole `conditionState` as a revival does, which ends its target's dodge.",
    claims: ['items'],
    breaks: ['turn.clears-stances', 'stance.dodge', 'state.untouched'],
    steps: {
      gainHp(battle, target, amount) {
        base.gainHp(battle, target, amount);
        if (!target.conditionState.knocked) target.conditionState = {};
      },
    },
    witness: scene(
      [{ ...bob, hp: 10 }, ann, rat],
      [act('bob', 'DODGE_DEFEND'), end('bob'), useItem('ann', 'bob')],
      carrying('HEAL'),
    ),
  },
  {
    id: 'party-focus-overwrites-stances',
    mistake:
      'An ability with focus replaces the whole `conditionState`, so as a bonus action it ends the dodge of that turn.',
    claims: ['abilities'],
    breaks: ['turn.clears-stances', 'stance.dodge', 'state.untouched'],
    steps: {
      consumeCharge(battle, actor, ability) {
        base.consumeCharge(battle, actor, ability);
        if (ability.focus) actor.conditionState = { focusAbilityId: ability.id };
      },
    },
    witness: scene(
      [ann, rat],
      [act('ann', 'DODGE_DEFEND'), useAbility('ann', 'rat')],
      knowing({ ...asBonus, focus: true }),
    ),
  },
];
