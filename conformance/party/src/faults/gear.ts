import { defaultSteps as base, type Steps } from '@rulewright/engine-party';
import type { Equipment } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { deeds, timesKnocked } from './history.js';
import {
  act,
  ann,
  archer,
  bob,
  end,
  exposed,
  frail,
  hero,
  melee,
  mob,
  rat,
  rolling,
  scene,
  shoot,
  timeOut,
} from './scene.js';

const maul = { name: 'Maul', damage: '2d12' };
const easyRat = { ...rat, ...exposed };

/** Prepares every attack as if the snapshot held these values. */
function attackingWith(instead: Equipment): Partial<Steps> {
  return {
    prepareAttack(battle, actor, type, dice) {
      const equipmentSnapshot = { ...actor.equipmentSnapshot, ...instead };
      return base.prepareAttack(battle, { ...actor, equipmentSnapshot }, type, dice);
    },
  };
}

export const gear: Recipe[] = [
  {
    id: 'party-attack-bonus-unread',
    mistake: 'The attack bonus is in the snapshot, and no roll uses it.',
    claims: ['equipment'],
    breaks: ['law.gear'],
    steps: attackingWith({ attackBonus: 0 }),
    witness: scene([{ ...ann, equipment: { attackBonus: 3 } }, rat], [melee('ann', 'rat')]),
  },
  {
    id: 'party-damage-bonus-unread',
    mistake: 'The damage bonus is in the snapshot, and no hit uses it.',
    claims: ['equipment'],
    breaks: ['law.gear'],
    steps: attackingWith({ damageBonus: 0 }),
    witness: scene([{ ...ann, equipment: { damageBonus: 3 } }, easyRat], [melee('ann', 'rat')]),
  },
  {
    id: 'party-every-bow-rolls-baseline',
    mistake: 'A ranged attack rolls 1d6, whatever the weapon.',
    claims: ['equipment', 'ranged'],
    breaks: ['law.gear'],
    steps: {
      prepareAttack: (battle, actor, type, dice) =>
        base.prepareAttack(battle, actor, type, type === 'RANGED_ATTACK' ? '1d6' : dice),
    },
    witness: scene(
      [{ ...ann, equipment: { rangedWeapon: { name: 'Arbalest', damage: '2d10' } } }, easyRat],
      [shoot('ann', 'rat')],
    ),
  },
  {
    id: 'party-every-blade-rolls-baseline',
    mistake: "A hero's melee attack adds the gear's bonuses to 1d6, whatever the weapon.",
    claims: ['equipment'],
    breaks: ['law.gear'],
    steps: {
      weaponDice: (battle, actor, type) =>
        base.weaponDice(
          battle,
          type === 'MELEE_ATTACK' ? { ...actor, equipmentSnapshot: {} } : actor,
          type,
        ),
    },
    witness: scene([{ ...ann, equipment: { meleeWeapon: maul } }, easyRat], [melee('ann', 'rat')]),
  },
  {
    id: 'party-ac-bonus-only-shown',
    mistake: 'The AC bonus is part of the AC that is shown, and not of the one that attacks meet.',
    claims: ['equipment', 'ai'],
    breaks: ['law.gear'],
    steps: {
      armorClass: (battle, target) =>
        base.armorClass(battle, target) - (target.equipmentSnapshot?.acBonus ?? 0),
    },
    witness: scene([rat, { ...ann, ac: 10, equipment: { shield: 'Buckler', acBonus: 2 } }]),
  },
  {
    id: 'party-ac-base-unread',
    mistake: "The AC bonus is added to the hero's own AC, and the AC base is never read.",
    claims: ['equipment', 'ai'],
    breaks: ['law.gear'],
    steps: { equippedAc: (_battle, { ac, equipment }) => ac + (equipment?.acBonus ?? 0) },
    witness: scene([rat, { ...ann, ...exposed, equipment: { armor: 'Plate', acBase: 18 } }]),
  },
  {
    id: 'party-fallback-fights-bare-handed',
    mistake: 'The attack of a timeout rolls 1d6 with no bonus from gear.',
    claims: ['equipment', 'timeout'],
    breaks: ['law.gear', 'timeout.fallback'],
    steps: {
      prepareAttack: (battle, actor, type, dice) =>
        battle.inFallback
          ? base.prepareAttack(battle, { ...actor, equipmentSnapshot: {} }, type, '1d6')
          : base.prepareAttack(battle, actor, type, dice),
    },
    witness: scene([{ ...ann, equipment: { meleeWeapon: maul } }, easyRat], timeOut),
  },
  {
    id: 'party-timeout-shoots-with-melee-dice',
    mistake:
      'The fallback has one basic attack for both ranges, so its shot rolls the dice of the melee weapon.',
    claims: ['ranged', 'equipment', 'timeout'],
    breaks: ['law.gear'],
    steps: {
      weaponDice(battle, actor, type) {
        const dice = base.weaponDice(battle, actor, type);
        return dice && battle.inFallback ? base.weaponDice(battle, actor, 'MELEE_ATTACK') : dice;
      },
    },
    witness: scene(
      [
        hero('ann', 0, 0, {
          movementPerTurn: 0,
          equipment: { rangedWeapon: { name: 'Bow', damage: '3d10' } },
        }),
        mob('rat', 4, 0, exposed),
      ],
      timeOut,
    ),
  },
  {
    id: 'party-revived-hero-fights-unarmed',
    mistake:
      "A knockout discards the attack that was worked out from a hero's gear, so after a revival it rolls a bare 1d6.",
    claims: ['equipment', 'knockout'],
    breaks: ['law.gear'],
    steps: {
      prepareAttack: (battle, actor, type, dice) =>
        timesKnocked(battle, actor) > 0
          ? base.prepareAttack(battle, { ...actor, equipmentSnapshot: {} }, type, '1d6')
          : base.prepareAttack(battle, actor, type, dice),
    },
    witness: scene(
      [
        { ...rat, ...exposed },
        { ...bob, ...frail, equipment: { meleeWeapon: { name: 'Maul', damage: '3d10' } } },
        ann,
      ],
      [
        act('ann', 'REVIVE', { targetId: 'bob' }),
        rolling(end('ann'), { rat: { d20: 2 } }),
        melee('bob', 'rat'),
      ],
    ),
  },
  {
    id: 'party-bow-stays-in-hand',
    mistake:
      'A shot makes the ranged weapon the active one for good, so later melee attacks roll its dice.',
    claims: ['ranged', 'equipment'],
    breaks: ['law.gear'],
    steps: {
      weaponDice: (battle, actor, type) =>
        base.weaponDice(
          battle,
          actor,
          deeds(battle, actor, 'RANGED_ATTACK').length > 0 ? 'RANGED_ATTACK' : type,
        ),
    },
    witness: scene(
      [
        {
          ...ann,
          equipment: { ...archer.equipment, meleeWeapon: { name: 'Maul', damage: '3d10' } },
        },
        { ...rat, ...exposed },
      ],
      [shoot('ann', 'rat'), end('ann'), melee('ann', 'rat')],
    ),
  },
  {
    id: 'party-attack-bonus-helps-stabilize',
    mistake:
      "STABILIZE shares the d20 routine of attacks, and so adds the `attackBonus` of the rescuer's gear.",
    claims: ['equipment', 'knockout'],
    breaks: ['rescue.check'],
    steps: {
      rollStabilize: (battle, actor) =>
        base.rollStabilize(battle, actor) + (actor.equipmentSnapshot?.attackBonus ?? 0),
    },
    witness: scene(
      [rat, { ...bob, ...frail }, { ...ann, equipment: { attackBonus: 3 } }],
      [rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 13 } })],
    ),
  },
  {
    id: 'party-gear-needs-melee-weapon',
    mistake:
      'Gear counts as available only with a melee weapon, so a hero who has just a bow shoots the 1d6 baseline.',
    claims: ['equipment', 'ranged'],
    breaks: ['law.gear'],
    steps: {
      weaponDice(battle, actor, type) {
        const dice = base.weaponDice(battle, actor, type);
        const gear = actor.equipmentSnapshot;
        return dice !== undefined && gear && !gear.meleeWeapon ? '1d6' : dice;
      },
    },
    witness: scene(
      [
        { ...ann, equipment: { rangedWeapon: { name: 'Longbow', damage: '3d6' } } },
        { ...rat, ...exposed },
      ],
      [shoot('ann', 'rat')],
    ),
  },
  {
    id: 'party-stored-hero-wears-no-armor',
    mistake:
      'Gear is added to the AC of the heroes in a request, and not of those who come from the store.',
    claims: ['equipment', 'roster', 'ai'],
    breaks: ['law.gear'],
    steps: {
      equippedAc: (battle, character) =>
        battle.repository.character(character.id) === character
          ? character.ac
          : base.equippedAc(battle, character),
    },
    witness: scene([rat], [], {
      partyId: 'north',
      initiative: { rat: 20, ann: 2 },
      store: {
        characters: [{ ...ann, ...exposed, equipment: { acBase: 16 } }],
        parties: [{ id: 'north', characterIds: ['ann'] }],
      },
    }),
  },
  {
    id: 'party-bonuses-of-the-first-hero',
    mistake: 'The attack and damage bonus are those of the first hero with gear, whoever attacks.',
    claims: ['equipment'],
    breaks: ['law.gear'],
    steps: {
      prepareAttack(battle, attacker, type, dice) {
        const first = [...battle.entities.values()].find((one) => one.equipmentSnapshot);
        const equipmentSnapshot = attacker.equipmentSnapshot && first?.equipmentSnapshot;
        return base.prepareAttack(battle, { ...attacker, equipmentSnapshot }, type, dice);
      },
    },
    witness: scene(
      [
        { ...ann, equipment: { damageBonus: 1 } },
        { ...bob, equipment: { damageBonus: 5 } },
        { ...rat, ...exposed },
      ],
      [end('ann'), melee('bob', 'rat')],
    ),
  },
];
