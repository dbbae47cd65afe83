import { defaultSteps as base, isHero, type Attack } from '@rulewright/engine-party';
import type { PartyVariant } from './variant.js';

const PROFICIENCY = 2;

const margins = new WeakMap<Attack, number>();

export const arithmetic: PartyVariant[] = [
  {
    id: 'party-tabletop-attacks',
    reading:
      'Attacks add a proficiency bonus, melee takes the better of STR and DEX, and a 20 doubles the dice. The source has no formula for an attack.',
    declared: { naturals: 'double-dice', dodgeBonus: 5 },
    steps: {
      prepareAttack(battle, actor, type, dice) {
        const stats = { ...actor.stats, str: Math.max(actor.stats.str, actor.stats.dex) };
        const attack = base.prepareAttack(battle, { ...actor, stats }, type, dice);
        return { ...attack, hitBonus: attack.hitBonus + PROFICIENCY };
      },
    },
  },
  {
    id: 'party-defender-wins-ties',
    reading:
      'An attack must beat AC, no face is special, and a feeble hit can deal 0. The source names no comparison and no least damage.',
    declared: { naturals: 'ordinary', dodgeBonus: 1 },
    steps: {
      reachesArmor: (battle, total, target) => total > base.armorClass(battle, target),
      floorDamage: (_battle, damage) => Math.max(0, damage),
    },
  },
  {
    id: 'party-mobs-deal-average-damage',
    reading:
      "A mob's hit deals the average of its dice, and no stat adds to anyone's damage. The source does not say how a mob's damage is used.",
    declared: { naturals: 'ordinary' },
    steps: {
      prepareAttack: (battle, actor, type, dice) => ({
        ...base.prepareAttack(battle, actor, type, dice),
        damageBonus: actor.equipmentSnapshot?.damageBonus ?? 0,
      }),
      rollDice(battle, roller, dice) {
        if (isHero(roller)) return base.rollDice(battle, roller, dice);
        const [count = 0, sides = 0] = dice.split('d').map(Number);
        return Math.floor((count * (sides + 1)) / 2);
      },
    },
  },
  {
    id: 'party-armor-adds-dexterity',
    reading:
      'The DEX modifier is added to the AC base of armor. The source says that the gear counts for defence, and not how.',
    steps: {
      equippedAc: (battle, character) =>
        base.equippedAc(battle, character) +
        (character.equipment?.acBase === undefined
          ? 0
          : Math.floor((character.stats.dex - 10) / 2)),
    },
  },
  {
    id: 'party-shots-suffer-at-extremes',
    reading:
      'A bow reaches Far, at -2 to hit beyond Near and on an adjacent target. The source gives no modifiers for an attack.',
    declared: { rangedRange: 'Far' },
    steps: {
      strike(battle, actor, target, attack) {
        const [from, to] = [actor.position, target.position];
        const isAwkward =
          attack.type === 'RANGED_ATTACK' &&
          (base.isInRange(battle, from, to, 'Close') || !base.isInRange(battle, from, to, 'Near'));
        base.strike(battle, actor, target, {
          ...attack,
          hitBonus: attack.hitBonus - (isAwkward ? 2 : 0),
        });
      },
    },
  },
  {
    id: 'party-save-negates-damage',
    reading:
      "Items and abilities add their user's modifier to the dice, and a save against 13 makes them miss. The source only lists `save` as a field.",
    steps: {
      inflict(battle, actor, target, harm) {
        const isSaved = harm.save !== undefined && base.rollCheck(battle, target, harm.save) >= 13;
        return isSaved
          ? { targetId: target.id, isHit: false }
          : base.inflict(battle, actor, target, harm);
      },
      effectDamage: (battle, actor, _target, harm, dice) =>
        Math.max(1, dice + base.modifier(battle, actor, harm.stat)),
    },
  },
  {
    id: 'party-bare-initiative',
    reading:
      'Initiative is the bare d20, and ties go to the higher DEX and then to the one listed later. The source fixes only the descending order.',
    steps: {
      rollInitiative: (battle, entity) => base.rollDie(battle, entity, 20),
      orderByInitiative: (_battle, listed) =>
        listed
          .toReversed()
          .toSorted(
            (one, other) => other.initiative - one.initiative || other.stats.dex - one.stats.dex,
          ),
    },
  },
  {
    id: 'party-alert-initiative',
    reading:
      'Initiative adds the modifiers of both DEX and WIS, and ties go by id. The source names no stat for it.',
    steps: {
      rollInitiative: (battle, entity) =>
        base.rollInitiative(battle, entity) + base.modifier(battle, entity, 'wis'),
      orderByInitiative: (_battle, listed) =>
        listed.toSorted(
          (one, other) => other.initiative - one.initiative || (one.id < other.id ? -1 : 1),
        ),
    },
  },
  {
    id: 'party-ganging-up-helps',
    reading:
      'A melee attack has +2 to hit while another standing foe of the target is next to it. The source gives no modifiers for an attack.',
    steps: {
      strike(battle, actor, target, attack) {
        const isHelped =
          attack.type === 'MELEE_ATTACK' &&
          base
            .hostilesOf(battle, target)
            .some(
              (other) =>
                other !== actor && base.isInRange(battle, other.position, target.position, 'Close'),
            );
        base.strike(battle, actor, target, {
          ...attack,
          hitBonus: attack.hitBonus + (isHelped ? 2 : 0),
        });
      },
    },
  },
  {
    id: 'party-clean-hits-deal-more',
    reading:
      'A hit deals 1 more for every 5 by which its total beats AC, and no face is special. The source has no formula for damage.',
    declared: { naturals: 'ordinary' },
    steps: {
      attackHits(battle, attack, face, target) {
        margins.set(attack, face + attack.hitBonus - base.armorClass(battle, target));
        return base.attackHits(battle, attack, face, target);
      },
      attackDamage: (battle, attack, face, dice) =>
        base.attackDamage(battle, attack, face, dice) + Math.floor((margins.get(attack) ?? 0) / 5),
    },
  },
];
