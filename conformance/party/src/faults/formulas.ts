import { defaultSteps as base } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  archer,
  bobDown,
  end,
  exposed,
  knowing,
  melee,
  rat,
  rolling,
  scene,
  scores,
  shoot,
  useAbility,
} from './scene.js';

export const formulas: Recipe[] = [
  {
    id: 'party-modifier-truncated',
    mistake: 'A modifier is rounded toward zero, so a score of 9 gives 0.',
    claims: ['formulas'],
    breaks: ['formula.modifier'],
    steps: {
      modifier: (_battle, entity, stat) =>
        Math.max(-4, Math.min(4, Math.trunc((entity.stats[stat] - 10) / 2))),
    },
    witness: scene([ann, { ...rat, ...scores({ dex: 9 }) }]),
  },
  {
    id: 'party-equal-total-misses',
    mistake: 'An attack has to exceed AC.',
    claims: ['formulas', 'attacks'],
    breaks: ['formula.to-hit'],
    steps: { reachesArmor: (battle, total, target) => total > base.armorClass(battle, target) },
    witness: scene([ann, { ...rat, ac: 10 }], [melee('ann', 'rat')]),
  },
  {
    id: 'party-ranged-uses-strength',
    mistake: 'A ranged attack adds the STR modifier.',
    claims: ['formulas', 'ranged'],
    breaks: ['formula.to-hit', 'formula.damage'],
    steps: { attackStat: () => 'str' },
    witness: scene([{ ...ann, ...archer, ...scores({ dex: 14 }) }, rat], [shoot('ann', 'rat')]),
  },
  {
    id: 'party-damage-floor-zero',
    mistake: 'Damage is kept at 0 or more, where it should be at least 1.',
    claims: ['formulas', 'attacks'],
    breaks: ['formula.damage'],
    steps: { floorDamage: (_battle, damage) => Math.max(0, damage) },
    witness: scene(
      [
        { ...ann, ...scores({ str: 4 }) },
        { ...rat, ...exposed },
      ],
      [melee('ann', 'rat')],
    ),
  },
  {
    id: 'party-undeclared-naturals',
    mistake:
      'A 20 doubles only the dice and a 1 always misses, although other naturals are declared.',
    claims: ['formulas', 'attacks'],
    breaks: ['formula.naturals', 'formula.fumble'],
    parameters: ({ naturals }) => ({
      naturals: naturals === 'double-dice' ? 'double-total' : 'double-dice',
    }),
    witness: scene(
      [{ ...ann, ...scores({ str: 14 }) }, rat],
      [rolling(melee('ann', 'rat'), { ann: { d20: 20 } })],
    ),
  },
  {
    id: 'party-bow-rolls-sword-dice',
    mistake: 'A ranged attack rolls the dice of the melee weapon, if there is one.',
    claims: ['formulas', 'ranged', 'equipment'],
    breaks: ['formula.gear'],
    steps: {
      prepareAttack: (battle, actor, type, dice) =>
        base.prepareAttack(
          battle,
          actor,
          type,
          actor.equipmentSnapshot?.meleeWeapon?.damage ?? dice,
        ),
    },
    witness: scene(
      [
        {
          ...ann,
          equipment: { ...archer.equipment, meleeWeapon: { name: 'Axe', damage: '1d12' } },
        },
        { ...rat, ...exposed },
      ],
      [shoot('ann', 'rat')],
    ),
  },
  {
    id: 'party-shield-counted-twice',
    mistake: 'An attack adds acBonus to an AC that already holds it.',
    claims: ['formulas', 'equipment', 'ai'],
    breaks: ['formula.armor'],
    steps: {
      armorClass: (battle, target) =>
        base.armorClass(battle, target) + (target.equipmentSnapshot?.acBonus ?? 0),
    },
    witness: scene([rat, { ...ann, ac: 8, equipment: { shield: 'Buckler', acBonus: 2 } }]),
  },
  {
    id: 'party-undeclared-dodge-bonus',
    mistake: 'Defending adds 1 more to AC than is declared.',
    claims: ['formulas', 'ai'],
    breaks: ['formula.dodge'],
    parameters: ({ dodgeBonus }) => ({ dodgeBonus: dodgeBonus + 1 }),
    witness: scene([{ ...ann, ac: 8 }, rat], [act('ann', 'DODGE_DEFEND'), end('ann')]),
  },
  {
    id: 'party-effects-add-modifier',
    mistake: "Damage items and abilities add their user's modifier to the dice.",
    claims: ['formulas', 'abilities'],
    breaks: ['formula.effects'],
    steps: {
      effectDamage: (battle, actor, target, harm, dice) =>
        base.effectDamage(
          battle,
          actor,
          target,
          harm,
          Math.max(1, dice + base.modifier(battle, actor, harm.stat)),
        ),
    },
    witness: scene(
      [{ ...ann, ...scores({ int: 14 }) }, rat],
      [useAbility('ann', 'rat')],
      knowing(),
    ),
  },
  {
    id: 'party-equal-check-fails',
    mistake: 'A check has to exceed its difficulty.',
    claims: ['formulas', 'knockout'],
    breaks: ['formula.check'],
    steps: { meetsDifficulty: (_battle, total, difficulty) => total > difficulty },
    witness: scene(bobDown, [
      rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 15 } }),
    ]),
  },
];
