import { defaultSteps as base, everyone, isHero, isRefusal } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  asBonus,
  bob,
  bobDown,
  carrying,
  end,
  knowing,
  mob,
  rat,
  scene,
  useAbility,
  useItem,
} from './scene.js';

export const stock: Recipe[] = [
  {
    id: 'party-party-shares-items',
    mistake: "An item is looked up in every hero's inventory.",
    claims: ['items'],
    breaks: ['item.loaded'],
    steps: {
      findItem: (battle, actor, itemId) =>
        base.findItem(
          battle,
          everyone(battle).find((each) =>
            each.inventoryConsumables?.some(({ id }) => id === itemId),
          ) ?? actor,
          itemId,
        ),
    },
    witness: scene([bob, ann, rat], [useItem('bob', 'rat')], carrying('DAMAGE')),
  },
  {
    id: 'party-last-item-not-stored',
    mistake: 'A quantity of 0 is taken for no value, and never reaches the store.',
    claims: ['items'],
    breaks: ['item.stored'],
    steps: {
      storeQuantity(battle, item) {
        if (item.quantity) base.storeQuantity(battle, item);
      },
    },
    witness: scene([ann, rat], [useItem('ann', 'rat')], carrying('DAMAGE', { quantity: 1 })),
  },
  {
    id: 'party-item-used-before-paying',
    mistake: 'An item is used up before the check that the Action is left.',
    claims: ['items'],
    breaks: ['request.refusal', 'law.refusals'],
    steps: {
      planItem(battle, actor, action) {
        const plan = base.planItem(battle, actor, action);
        const item = base.findItem(battle, actor, action.itemId);
        if (!isRefusal(plan) && !isRefusal(item) && !base.canPay(battle, actor, plan.cost))
          base.consumeItem(battle, item);
        return plan;
      },
    },
    witness: scene(
      [ann, rat],
      [act('ann', 'DODGE_DEFEND'), useItem('ann', 'rat')],
      carrying('DAMAGE'),
    ),
  },
  {
    id: 'party-overheal',
    mistake: 'Healing is not stopped at maxHp.',
    claims: ['items'],
    breaks: ['item.heals'],
    steps: {
      gainHp(_battle, target, amount) {
        target.hp += amount;
      },
    },
    witness: scene([{ ...ann, hp: 19 }, rat], [useItem('ann', 'ann')], carrying('HEAL')),
  },
  {
    id: 'party-potion-heals-the-fallen',
    mistake: 'A healing item is accepted for a knocked hero, who gains HP and stays down.',
    claims: ['items', 'knockout', 'rulings'],
    breaks: ['item.patient'],
    steps: {
      isTargetKind: (battle, actor, target, kind) =>
        kind === 'standing hero' ? isHero(target) : base.isTargetKind(battle, actor, target, kind),
    },
    witness: scene(bobDown, [useItem('ann', 'bob')], carrying('HEAL')),
  },
  {
    id: 'party-hazard-lands-anywhere',
    mistake: "A hazard's range is never checked.",
    claims: ['items'],
    breaks: ['item.range'],
    steps: {
      aimItem: (battle, actor, item, action) =>
        base.aimItem(
          battle,
          actor,
          item,
          item.effect === 'HAZARD' && action.targetCell
            ? { ...action, targetCell: actor.position }
            : action,
        ),
    },
    witness: scene(
      [ann, rat],
      [act('ann', 'USE_ITEM', { itemId: 'flask', targetCell: { x: 7, y: 0 } })],
      carrying('HAZARD'),
    ),
  },
  {
    id: 'party-bonus-action-needs-action',
    mistake: 'A bonus action is refused once the Action is spent.',
    claims: ['items'],
    breaks: ['economy.bonus-action', 'law.commutation'],
    steps: {
      canPay: (battle, actor, cost) =>
        base.canPay(battle, actor, cost) &&
        (cost === 'free' || actor.turnResources.actionAvailable),
    },
    witness: scene(
      [ann, rat],
      [act('ann', 'DODGE_DEFEND'), useItem('ann', 'rat')],
      carrying('DAMAGE', asBonus),
    ),
  },
  {
    id: 'party-no-charges-means-unlimited',
    mistake: 'An ability with 0 charges left is taken for one without a limit.',
    claims: ['abilities'],
    breaks: ['ability.charges'],
    steps: {
      hasCharge: () => true,
      consumeCharge(battle, actor, ability) {
        if (ability.chargesRemaining) base.consumeCharge(battle, actor, ability);
      },
    },
    witness: scene(
      [ann, rat],
      [useAbility('ann', 'rat'), end('ann'), useAbility('ann', 'rat')],
      knowing({ charges: 1 }),
    ),
  },
  {
    id: 'party-charges-stored-for-everyone',
    mistake:
      'The update of the stored charges names the ability and not the character, so it hits every hero who knows it.',
    claims: ['abilities'],
    breaks: ['ability.stored'],
    steps: {
      storeCharges(battle, _actor, abilityId, charges) {
        for (const entity of everyone(battle))
          base.storeCharges(battle, entity, abilityId, charges);
      },
    },
    witness: scene(
      [ann, bob, rat],
      [useAbility('ann', 'rat')],
      knowing({ charges: 2 }, ['ann', 'bob']),
    ),
  },
  {
    id: 'party-far-is-near',
    mistake: 'Far has no case of its own, and reaches as far as Near.',
    claims: ['abilities'],
    breaks: ['ability.range'],
    parameters: ({ nearRange }) => ({ farRange: nearRange }),
    witness: scene([ann, mob('rat', 7, 0)], [useAbility('ann', 'rat')], knowing({ range: 'Far' })),
  },
];
