import { defaultSteps as base, entityOf, isRefusal } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  asBonus,
  bat,
  bob,
  carrying,
  end,
  frail,
  knowing,
  mob,
  rat,
  scene,
  useAbility,
} from './scene.js';

export const abilities: Recipe[] = [
  {
    id: 'party-harmless-ability-keeps-charge',
    mistake: 'Only an ability with damage spends a charge.',
    claims: ['abilities'],
    breaks: ['ability.charges', 'ability.stored'],
    steps: {
      consumeCharge(battle, actor, ability) {
        if (ability.damage !== undefined) base.consumeCharge(battle, actor, ability);
      },
    },
    witness: scene(
      [ann, rat],
      [act('ann', 'USE_ABILITY', { abilityId: 'bolt' })],
      knowing({ damage: undefined, charges: 2 }),
    ),
  },
  {
    id: 'party-bonus-charge-not-stored',
    mistake: 'The charge of an ability that is a bonus action never reaches the store.',
    claims: ['abilities'],
    breaks: ['ability.stored'],
    steps: {
      storeCharges(battle, actor, abilityId, charges) {
        const ability = actor.abilityLoadout?.find(({ id }) => id === abilityId);
        if (!ability?.metadata?.bonusAction) base.storeCharges(battle, actor, abilityId, charges);
      },
    },
    witness: scene([ann, rat], [useAbility('ann', 'rat')], knowing({ ...asBonus, charges: 2 })),
  },
  {
    id: 'party-killing-blow-keeps-charge',
    mistake: 'An ability that fells its target returns before it spends its charge.',
    claims: ['abilities'],
    breaks: ['ability.charges', 'ability.stored'],
    steps: {
      aimAbility(battle, actor, ability, action) {
        const effect = base.aimAbility(battle, actor, ability, action);
        if (isRefusal(effect)) return effect;
        return () => {
          const report = effect();
          if (report.statusApplied && ability.chargesRemaining !== undefined) {
            ability.chargesRemaining += 1;
            base.storeCharges(battle, actor, ability.id, ability.chargesRemaining);
          }
          return report;
        };
      },
    },
    witness: scene(
      [ann, { ...rat, ...frail }, bat],
      [useAbility('ann', 'rat')],
      knowing({ charges: 2 }),
    ),
  },
  {
    id: 'party-ability-overkill-needed',
    mistake: 'An ability that takes exactly the last HP leaves the enemy standing at 0.',
    claims: ['abilities'],
    breaks: ['fall.disabled', 'damage.hp', 'queue.removal'],
    steps: {
      aimAbility(battle, actor, ability, action) {
        const effect = base.aimAbility(battle, actor, ability, action);
        const target = entityOf(battle, action.targetId);
        if (isRefusal(effect) || !target) return effect;
        return () => {
          const { hp } = target;
          const report = effect();
          if (!report.statusApplied || report.damage !== hp) return report;
          target.statuses = ['ACTIVE'];
          base.rejoinQueue(battle, target);
          return { ...report, statusApplied: undefined };
        };
      },
    },
    witness: scene([ann, { ...rat, hp: 3 }], [useAbility('ann', 'rat')], knowing()),
  },
  {
    id: 'party-close-ability-reaches-two',
    mistake: 'An ability of Close range reaches 2 cells.',
    claims: ['abilities'],
    breaks: ['ability.range'],
    steps: {
      aimAbility(battle, actor, ability, action) {
        const target = entityOf(battle, action.targetId);
        const stretches =
          ability.range === 'Close' &&
          target &&
          base.distance(battle, actor.position, target.position) <= 2;
        return base.aimAbility(
          battle,
          actor,
          stretches ? { ...ability, range: 'Near' } : ability,
          action,
        );
      },
    },
    witness: scene(
      [ann, mob('rat', 2, 0)],
      [useAbility('ann', 'rat')],
      knowing({ range: 'Close' }),
    ),
  },
  {
    id: 'party-charge-taken-from-first-ability',
    mistake:
      'A charge is taken from the first ability in the loadout that has one, and not from the one that was used.',
    claims: ['abilities'],
    breaks: ['ability.charges', 'ability.stored'],
    steps: {
      consumeCharge(battle, actor, ability) {
        if (ability.chargesRemaining === undefined) return;
        const first = actor.abilityLoadout?.find(
          ({ chargesRemaining = 0 }) => chargesRemaining > 0,
        );
        base.consumeCharge(battle, actor, first ?? ability);
      },
    },
    witness: scene([ann, rat], [useAbility('ann', 'rat')], {
      store: {
        abilities: ['blaze', 'bolt'].flatMap(
          (id) => knowing({ id, charges: 1 }).store.abilities ?? [],
        ),
        characterAbilities: ['blaze', 'bolt'].map((abilityId) => ({
          characterId: 'ann',
          abilityId,
          chargesRemaining: 1,
        })),
      },
    }),
  },
  {
    id: 'party-revival-refills-charges',
    mistake: 'A revival sets a hero up as new, with all the charges of its abilities.',
    claims: ['abilities', 'knockout'],
    breaks: ['ability.charges', 'state.untouched'],
    steps: {
      revive(battle, fallen, hp) {
        base.revive(battle, fallen, hp);
        for (const ability of fallen.abilityLoadout ?? []) {
          if (ability.charges !== undefined) ability.chargesRemaining = ability.charges;
        }
      },
    },
    witness: scene(
      [{ ...ann, ...frail }, rat, bob],
      [useAbility('ann', 'rat'), end('ann'), act('bob', 'REVIVE', { targetId: 'ann' })],
      knowing({ charges: 1 }),
    ),
  },
  {
    id: 'party-renewed-focus-is-free',
    mistake:
      'An ability that still holds the focus is only renewed by another use, which takes no charge.',
    claims: ['abilities'],
    breaks: ['ability.charges', 'ability.stored'],
    steps: () => {
      const held = new WeakMap<object, { abilityId: string; until: number }>();
      return {
        consumeCharge(battle, actor, ability) {
          const focus = held.get(actor);
          const isRenewal = focus?.abilityId === ability.id && battle.round < focus.until;
          if (!isRenewal) base.consumeCharge(battle, actor, ability);
          if (!ability.focus) return;
          held.set(actor, { abilityId: ability.id, until: battle.round + (ability.duration ?? 1) });
        },
      };
    },
    witness: scene(
      [ann, rat],
      [useAbility('ann', 'rat'), end('ann'), useAbility('ann', 'rat')],
      knowing({ charges: 2, focus: true, duration: 3 }),
    ),
  },
  {
    id: 'party-ability-priced-as-item-of-same-id',
    mistake:
      'Items and abilities share one table of bonus-action marks, so an ability costs what an item with the same id does.',
    claims: ['abilities', 'items'],
    breaks: ['ability.spends-action', 'economy.bonus-action'],
    steps: {
      planAbility(battle, actor, action) {
        const plan = base.planAbility(battle, actor, action);
        const item = actor.inventoryConsumables?.find(({ id }) => id === action.abilityId);
        return item && !isRefusal(plan) ? { ...plan, cost: base.costOfUse(battle, item) } : plan;
      },
    },
    witness: scene([ann, rat], [useAbility('ann', 'rat')], {
      store: { ...knowing().store, ...carrying('HEAL', { id: 'bolt', ...asBonus }).store },
    }),
  },
  {
    id: 'party-ability-loses-its-texts',
    mistake: 'An ability is loaded without `usage` and `mechanics`, which no calculation reads.',
    claims: ['abilities'],
    breaks: ['ability.loaded'],
    steps: {
      createHero(battle, character) {
        const entity = base.createHero(battle, character);
        for (const ability of entity.abilityLoadout ?? []) {
          delete ability.usage;
          delete ability.mechanics;
        }
        return entity;
      },
    },
    witness: scene([ann, rat], [], knowing({ usage: 'At will', mechanics: 'A dart of light.' })),
  },
  {
    id: 'party-stored-charges-from-maximum',
    mistake: 'The store is given the full charges less one after every use, however few are left.',
    claims: ['abilities'],
    breaks: ['ability.stored'],
    steps: {
      storeCharges(battle, actor, abilityId, left) {
        const full = actor.abilityLoadout?.find(({ id }) => id === abilityId)?.charges;
        base.storeCharges(battle, actor, abilityId, full === undefined ? left : full - 1);
      },
    },
    witness: scene(
      [ann, rat],
      [useAbility('ann', 'rat'), end('ann'), useAbility('ann', 'rat')],
      knowing({ charges: 2 }),
    ),
  },
];
