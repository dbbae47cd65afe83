import { activeEntity, defaultSteps as base, entityOf, isRefusal } from '@rulewright/engine-party';
import type { Item } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  asBonus,
  bob,
  bobDown,
  carrying,
  end,
  frail,
  rat,
  scene,
  useItem,
} from './scene.js';

const fullPack = ['a', 'b', 'c', 'd'].map((id): Item => ({
  id,
  characterId: 'ann',
  name: id,
  quantity: 1,
  effect: 'HEAL',
  dice: '1d4',
}));

export const consumables: Recipe[] = [
  {
    id: 'party-potion-heals-its-user',
    mistake: 'A healing item checks and logs its target, and gives the HP to its user.',
    claims: ['items'],
    breaks: ['item.heals'],
    steps: {
      aimItem(battle, actor, item, action) {
        const effect = base.aimItem(battle, actor, item, action);
        const { dice } = item;
        if (isRefusal(effect) || item.effect !== 'HEAL' || dice === undefined) return effect;
        return () => {
          base.gainHp(battle, actor, base.rollDice(battle, actor, dice));
          return { targetId: action.targetId };
        };
      },
    },
    witness: scene([ann, { ...bob, hp: 5 }, rat], [useItem('ann', 'bob')], carrying('HEAL')),
  },
  {
    id: 'party-last-potion-is-empty',
    mistake:
      'Healing needs a quantity above 0 after the item is taken, so the last one does nothing.',
    claims: ['items'],
    breaks: ['item.heals'],
    steps: {
      aimItem(battle, actor, item, action) {
        const effect = base.aimItem(battle, actor, item, action);
        if (isRefusal(effect) || item.effect !== 'HEAL' || item.quantity > 1) return effect;
        return () => ({ targetId: action.targetId });
      },
    },
    witness: scene(
      [{ ...ann, hp: 5 }, rat],
      [useItem('ann', 'ann')],
      carrying('HEAL', { quantity: 1 }),
    ),
  },
  {
    id: 'party-revive-item-skips-queue',
    mistake: 'A revive item stands a hero up, and does not put it back in the queue.',
    claims: ['items', 'knockout'],
    breaks: ['rescue.requeued'],
    steps: {
      aimItem(battle, actor, item, action) {
        const effect = base.aimItem(battle, actor, item, action);
        const target = entityOf(battle, action.targetId);
        if (isRefusal(effect) || item.effect !== 'REVIVE' || !target) return effect;
        return () => {
          const report = effect();
          base.leaveQueue(battle, target);
          return report;
        };
      },
    },
    witness: scene(bobDown, [useItem('ann', 'bob')], carrying('REVIVE')),
  },
  {
    id: 'party-revive-item-not-stored',
    mistake: 'The use of a revive item never reaches the store.',
    claims: ['items', 'knockout'],
    breaks: ['item.stored'],
    steps: {
      storeQuantity(battle, item) {
        if (item.effect !== 'REVIVE') base.storeQuantity(battle, item);
      },
    },
    witness: scene(bobDown, [useItem('ann', 'bob')], carrying('REVIVE')),
  },
  {
    id: 'party-hazard-never-runs-out',
    mistake: 'A hazard is thrown without being used up.',
    claims: ['items'],
    breaks: ['item.quantity', 'item.stored'],
    steps: {
      consumeItem(battle, item) {
        if (item.effect !== 'HAZARD') base.consumeItem(battle, item);
      },
    },
    witness: scene(
      [ann, rat],
      [act('ann', 'USE_ITEM', { itemId: 'flask', targetCell: { x: 2, y: 0 } })],
      carrying('HAZARD'),
    ),
  },
  {
    id: 'party-third-use-not-stored',
    mistake: "The store learns of a row's first two uses only.",
    claims: ['items'],
    breaks: ['item.stored'],
    steps: {
      storeQuantity(battle, item) {
        const uses = battle.logs.filter(({ itemId }) => itemId === item.id);
        if (uses.length < 2) base.storeQuantity(battle, item);
      },
    },
    witness: scene(
      [ann, rat],
      [useItem('ann', 'rat'), end('ann'), useItem('ann', 'rat'), end('ann'), useItem('ann', 'rat')],
      carrying('DAMAGE', { quantity: 4 }),
    ),
  },
  {
    id: 'party-thrown-item-never-bonus',
    mistake: 'A damage item costs the Action, even if it is marked as a bonus action.',
    claims: ['items'],
    breaks: ['economy.bonus-action'],
    steps: {
      costOfUse: (battle, used) =>
        'effect' in used && used.effect === 'DAMAGE' ? 'action' : base.costOfUse(battle, used),
    },
    witness: scene([ann, rat], [useItem('ann', 'rat')], carrying('DAMAGE', asBonus)),
  },
  {
    id: 'party-pack-holds-three-rows',
    mistake: "Only the first three rows of a hero's inventory are loaded.",
    claims: ['items'],
    breaks: ['item.loaded'],
    steps: {
      createHero(battle, character) {
        const entity = base.createHero(battle, character);
        return { ...entity, inventoryConsumables: entity.inventoryConsumables?.slice(0, 3) };
      },
    },
    witness: scene([ann, rat], [], { store: { inventory: fullPack } }),
  },
  {
    id: 'party-revival-passes-max-hp',
    mistake: "A revive item's roll is assigned to the hero's HP, with no look at maxHp.",
    claims: ['items', 'knockout'],
    breaks: ['rescue.revived', 'item.revives'],
    steps: {
      revive(battle, patient, hp) {
        base.revive(battle, patient, hp);
        patient.hp = hp;
      },
    },
    witness: scene(
      [rat, { ...bob, ...frail, maxHp: 2 }, ann],
      [useItem('ann', 'bob')],
      carrying('REVIVE'),
    ),
  },
  {
    id: 'party-quantity-stored-by-name',
    mistake:
      'A new quantity is stored by character and item name, so the use of a second stack is written to the first.',
    claims: ['items'],
    breaks: ['item.stored'],
    steps: {
      storeQuantity(battle, item) {
        const row = battle.repository
          .inventory(item.characterId)
          .find(({ name }) => name === item.name);
        base.storeQuantity(battle, { ...item, id: row?.id ?? item.id });
      },
    },
    witness: scene([ann, rat], [act('ann', 'USE_ITEM', { itemId: 'second', targetId: 'rat' })], {
      store: {
        inventory: ['first', 'second'].map((id): Item => ({
          id,
          characterId: 'ann',
          name: 'Flask',
          quantity: 2,
          effect: 'DAMAGE',
          dice: '1d6',
        })),
      },
    }),
  },
  {
    id: 'party-healing-capped-by-users-max',
    mistake: "A healing item stops at the maxHp of its user, and not at its target's.",
    claims: ['items'],
    breaks: ['item.heals'],
    steps: {
      gainHp(battle, target, amount) {
        if (target.conditionState.knocked) return base.gainHp(battle, target, amount);
        const { maxHp } = activeEntity(battle) ?? target;
        target.hp = Math.min(maxHp, target.hp + amount);
      },
    },
    witness: scene(
      [ann, { ...bob, hp: 9, maxHp: 10 }, rat],
      [useItem('ann', 'bob')],
      carrying('HEAL'),
    ),
  },
];
