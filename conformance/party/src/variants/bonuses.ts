import { defaultSteps as base, entityOf, isRefusal, type Attack } from '@rulewright/engine-party';
import type { DiceText } from '@rulewright/spec-party/messages';
import type { PartyVariant } from './variant.js';

/** The scores at which the modifier rises by 1, from -3. */
const BANDS = [4, 6, 9, 13, 16, 18];
const RUN_UP = 3;

const againstArmor = new WeakSet<Attack>();

function highest(dice: DiceText): number {
  const [count = 0, sides = 0] = dice.split('d').map(Number);
  return count * sides;
}

export const bonuses: PartyVariant[] = [
  {
    id: 'party-banded-modifiers',
    reading:
      'Modifiers run from -3 to 3 in uneven bands, with 0 for the scores 9 to 12. The source uses modifiers, and never defines them.',
    steps: {
      modifier: (_battle, { stats }, stat) =>
        BANDS.filter((least) => stats[stat] >= least).length - 3,
    },
  },
  {
    id: 'party-dodge-grows-with-skill',
    reading:
      'A dodge adds 2 plus the DEX modifier and at least 1, and 2 more behind a shield. The source gives the bonus no size.',
    steps: {
      armorClass(battle, target) {
        if (!target.conditionState.defending) return target.ac;
        const shield = target.equipmentSnapshot?.shield === undefined ? 0 : 2;
        return target.ac + Math.max(1, 2 + base.modifier(battle, target, 'dex')) + shield;
      },
    },
  },
  {
    id: 'party-armor-soaks-a-quarter',
    reading:
      'Besides its AC, armor takes a quarter off the damage of a blow, rounded down. The source says that gear counts for defence, and not how.',
    steps: {
      strike(battle, actor, target, attack) {
        if (target.equipmentSnapshot?.armor !== undefined) againstArmor.add(attack);
        base.strike(battle, actor, target, attack);
      },
      attackDamage(battle, attack, face, dice) {
        const damage = base.attackDamage(battle, attack, face, dice);
        return againstArmor.has(attack) ? damage - Math.floor(damage / 4) : damage;
      },
    },
  },
  {
    id: 'party-critical-hits-deal-maximum',
    reading:
      "A hit with a 19 or a 20 adds the most that the weapon's dice can show, and no face hits by itself. The source knows no critical hits, and has no formula for damage.",
    declared: { naturals: 'ordinary' },
    steps: {
      attackDamage: (battle, attack, face, dice) =>
        base.attackDamage(battle, attack, face, dice) + (face >= 19 ? highest(attack.dice) : 0),
    },
  },
  {
    id: 'party-run-up-strengthens-blow',
    reading:
      'A melee attack after 3 or more movement in the same turn has +1 to hit and +2 damage. The source gives no modifiers for an attack.',
    steps: {
      prepareAttack(battle, actor, type, dice) {
        const attack = base.prepareAttack(battle, actor, type, dice);
        const { moveBudget, moveRemaining } = actor.turnResources;
        return type === 'MELEE_ATTACK' && moveBudget - moveRemaining >= RUN_UP
          ? { ...attack, hitBonus: attack.hitBonus + 1, damageBonus: attack.damageBonus + 2 }
          : attack;
      },
    },
  },
  {
    id: 'party-potions-heal-their-maximum',
    reading:
      'A healing item is not rolled, and gives the most that its dice can show. The source names no amount.',
    steps: {
      aimItem(battle, actor, item, action) {
        const effect = base.aimItem(battle, actor, item, action);
        const { dice } = item;
        const target = entityOf(battle, action.targetId);
        if (isRefusal(effect) || item.effect !== 'HEAL' || !dice || !target) return effect;
        return () => {
          base.gainHp(battle, target, highest(dice));
          return { targetId: target.id };
        };
      },
    },
  },
];
