import { defaultSteps as base } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  archer,
  bat,
  bob,
  bobDown,
  carrying,
  end,
  exposed,
  frail,
  knowing,
  melee,
  mob,
  rat,
  rolling,
  scene,
  scores,
  shoot,
  useAbility,
  useItem,
} from './scene.js';

const stabilize = (d20: number): ReturnType<typeof act> =>
  rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20 } });

/** Engines with formulas of their own, in which something that the source names counts for nothing. */
export const noEffect: Recipe[] = [
  {
    id: 'party-initiative-ignores-die',
    mistake: 'Initiative is 10 plus the DEX modifier, whatever the die shows.',
    claims: [],
    breaks: ['law.initiative'],
    steps: {
      rollInitiative(battle, entity) {
        base.rollDie(battle, entity, 20);
        return 10 + base.modifier(battle, entity, 'dex');
      },
    },
    witness: scene([ann, rat]),
  },
  {
    id: 'party-enemies-share-initiative',
    mistake: 'All enemies take the initiative of the first of them.',
    claims: [],
    breaks: ['law.initiative'],
    steps: {
      rollInitiative(battle, entity) {
        const own = base.rollInitiative(battle, entity);
        const first = [...battle.entities.values()].find(({ team }) => team === 'ENEMY');
        return entity.team === 'ENEMY' && first && first !== entity ? first.initiative : own;
      },
    },
    witness: scene([ann, rat, bat]),
  },
  {
    id: 'party-ac-is-always-twelve',
    mistake: "An attack is held against 12, whatever its target's AC.",
    claims: ['attacks'],
    breaks: ['law.thresholds'],
    steps: { armorClass: (battle, target) => base.armorClass(battle, { ...target, ac: 12 }) },
    witness: scene([ann, { ...rat, ...exposed }], [melee('ann', 'rat')]),
  },
  {
    id: 'party-strength-hinders',
    mistake: 'The modifier is taken off an attack roll.',
    claims: ['attacks'],
    breaks: ['law.thresholds'],
    steps: {
      attackHits: (battle, attack, face, target) =>
        base.attackHits(battle, { ...attack, hitBonus: -attack.hitBonus }, face, target),
    },
    witness: scene([{ ...ann, ...scores({ str: 18 }) }, rat], [melee('ann', 'rat')]),
  },
  {
    id: 'party-logged-roll-is-constant',
    mistake: 'The log gives every roll as 10.',
    claims: ['logs', 'attacks'],
    breaks: ['law.thresholds'],
    steps: {
      writeLog: (battle, actor, draft) =>
        base.writeLog(battle, actor, { ...draft, roll: draft.roll && 10 }),
    },
    witness: scene([ann, rat], [rolling(melee('ann', 'rat'), { ann: { d20: 3 } })]),
  },
  {
    id: 'party-damage-ignores-die',
    mistake: 'Every hit of a hero deals damage as if its dice showed 3.',
    claims: ['attacks'],
    breaks: ['law.dice'],
    steps: { attackDamage: (battle, attack, face) => base.attackDamage(battle, attack, face, 3) },
    witness: scene([ann, rat], [rolling(melee('ann', 'rat'), { ann: { d20: 15, d6: 6 } })]),
  },
  {
    id: 'party-mobs-ignore-their-dice',
    mistake: 'A mob rolls 1d4, whatever its `damage`.',
    claims: ['ai'],
    breaks: ['law.dice'],
    steps: {
      weaponDice: (battle, actor, type) =>
        base.weaponDice(battle, { ...actor, damage: undefined }, type),
    },
    witness: scene([
      { ...rat, damage: '1d12' },
      { ...ann, ...exposed },
    ]),
  },
  {
    id: 'party-abilities-roll-one-die',
    mistake: 'An ability rolls one die, however many it has.',
    claims: ['abilities'],
    breaks: ['law.dice'],
    steps: {
      inflict: (battle, actor, target, harm) =>
        base.inflict(battle, actor, target, { ...harm, dice: `1${harm.dice.slice(1)}` }),
    },
    witness: scene([ann, rat], [useAbility('ann', 'rat')], knowing({ damage: '3d6' })),
  },
  {
    id: 'party-potions-heal-one',
    mistake: 'A healing item gives 1 HP, whatever its dice.',
    claims: ['items'],
    breaks: ['law.dice'],
    steps: { gainHp: (battle, target) => base.gainHp(battle, target, 1) },
    witness: scene([{ ...ann, hp: 5 }, rat], [useItem('ann', 'ann')], carrying('HEAL')),
  },
  {
    id: 'party-client-names-damage',
    mistake: "An attack deals the damage that the action's metadata claims.",
    claims: ['attacks'],
    breaks: ['law.server-decides'],
    steps: {
      planAction(battle, actor, action) {
        const claimed = action.metadata?.damage;
        if (typeof claimed !== 'number') return base.planAction(battle, actor, action);
        const steps = { ...battle.steps, attackDamage: () => claimed };
        return base.planAction(
          Object.create(battle, { steps: { value: steps } }) as typeof battle,
          actor,
          action,
        );
      },
    },
    witness: scene(
      [ann, { ...rat, ...exposed }],
      [act('ann', 'MELEE_ATTACK', { targetId: 'rat', metadata: { damage: 9 } })],
    ),
  },
  {
    id: 'party-shield-lost-under-armor',
    mistake: 'A shield counts only for a hero without armor.',
    claims: ['equipment', 'ai'],
    breaks: ['law.gear'],
    steps: {
      equippedAc: (battle, hero) => hero.equipment?.acBase ?? base.equippedAc(battle, hero),
    },
    witness: scene([rat, { ...ann, equipment: { acBase: 9, acBonus: 2 } }]),
  },
  {
    id: 'party-shots-lose-attack-bonus',
    mistake: 'The attack bonus counts only in melee.',
    claims: ['equipment', 'ranged'],
    breaks: ['law.gear'],
    steps: {
      prepareAttack(battle, actor, type, dice) {
        const attack = base.prepareAttack(battle, actor, type, dice);
        const lost = type === 'RANGED_ATTACK' ? (actor.equipmentSnapshot?.attackBonus ?? 0) : 0;
        return { ...attack, hitBonus: attack.hitBonus - lost };
      },
    },
    witness: scene(
      [{ ...ann, equipment: { ...archer.equipment, attackBonus: 3 } }, rat],
      [shoot('ann', 'rat')],
    ),
  },
  {
    id: 'party-dodge-stops-one-attack',
    mistake: 'A dodge counts only against the first attack that follows it.',
    claims: ['ai'],
    breaks: ['law.dodge-window'],
    steps: {
      armorClass(battle, target) {
        const last = battle.logs.findLast(({ actorId, targetId }) =>
          [actorId, targetId].includes(target.id),
        );
        return last?.targetId === target.id ? target.ac : base.armorClass(battle, target);
      },
    },
    witness: scene(
      [{ ...ann, ac: 10 }, rat, mob('imp', -1, 0)],
      [act('ann', 'DODGE_DEFEND'), end('ann')],
    ),
  },
  {
    id: 'party-dodge-ends-with-turn',
    mistake:
      'A dodge is cleared when its own turn ends, so it adds to no AC that is shown or attacked.',
    claims: ['ai'],
    breaks: ['law.dodge-window'],
    steps: {
      advanceTurn(battle) {
        for (const entity of battle.entities.values()) base.clearStances(battle, entity);
        base.advanceTurn(battle);
      },
    },
    witness: scene([{ ...ann, ac: 10 }, rat], [act('ann', 'DODGE_DEFEND'), end('ann')]),
  },
  {
    id: 'party-bleedout-ignores-bonus',
    mistake: 'Bleedout is 1 round, whatever the CON modifier.',
    claims: ['knockout'],
    breaks: ['fall.bleedout'],
    steps: { bleedoutRounds: () => 1 },
    witness: scene([rat, { ...bob, ...frail, ...scores({ con: 18 }) }, ann]),
  },
  {
    id: 'party-stabilize-ignores-bonus',
    mistake: 'STABILIZE takes an INT penalty, and no INT bonus.',
    claims: ['knockout'],
    breaks: ['rescue.check'],
    steps: {
      rollStabilize: (battle, actor) =>
        base.rollDie(battle, actor, 20) + Math.min(0, base.modifier(battle, actor, 'int')),
    },
    witness: scene([...bobDown.slice(0, 2), { ...ann, ...scores({ int: 18 }) }], [stabilize(13)]),
  },
  {
    id: 'party-stabilize-ignores-penalty',
    mistake: 'STABILIZE takes an INT bonus, and no INT penalty.',
    claims: ['knockout'],
    breaks: ['rescue.check'],
    steps: {
      rollStabilize: (battle, actor) =>
        base.rollDie(battle, actor, 20) + Math.max(0, base.modifier(battle, actor, 'int')),
    },
    witness: scene([...bobDown.slice(0, 2), { ...ann, ...scores({ int: 4 }) }], [stabilize(15)]),
  },
  {
    id: 'party-stabilize-doubles-modifier',
    mistake: 'STABILIZE adds the INT modifier twice.',
    claims: ['knockout'],
    breaks: ['rescue.check', 'fall.bleedout'],
    steps: {
      rollStabilize: (battle, actor) =>
        base.rollStabilize(battle, actor) + base.modifier(battle, actor, 'int'),
    },
    witness: scene(
      [rat, { ...bob, ...frail, ...scores({ con: 18 }) }, { ...ann, ...scores({ int: 18 }) }],
      [stabilize(9)],
    ),
  },
];
