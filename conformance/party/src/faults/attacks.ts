import {
  activeEntity,
  defaultSteps as base,
  entityOf,
  everyone,
  isHero,
  isStanding,
  refuse,
} from '@rulewright/engine-party';
import type { Cell, CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  archer,
  bat,
  bob,
  end,
  exposed,
  frail,
  melee,
  mob,
  move,
  rat,
  rolling,
  scene,
  shoot,
} from './scene.js';

export const attacks: Recipe[] = [
  {
    id: 'party-no-diagonal-melee',
    mistake: 'Close is 1 cell, so a diagonal neighbour is out of reach.',
    claims: ['attacks'],
    breaks: ['attack.melee-range'],
    parameters: () => ({ closeRange: 1 }),
    witness: scene([bob, rat], [melee('bob', 'rat')]),
  },
  {
    id: 'party-range-limit-exclusive',
    mistake: 'A target exactly at the limit of a range is out of it.',
    claims: ['ranged'],
    breaks: ['attack.ranged-range'],
    steps: {
      isInRange: (battle, from, to, range) =>
        base.distance(battle, from, to) < base.cellsInRange(battle, range),
    },
    witness: scene([{ ...ann, ...archer }, mob('rat', 6, 0)], [shoot('ann', 'rat')]),
  },
  {
    id: 'party-distance-rounded',
    mistake: 'A distance is rounded to whole cells before it is compared with a range.',
    claims: ['ranged', 'rulings'],
    breaks: ['target.distance', 'attack.ranged-range'],
    steps: {
      isInRange: (battle, from, to, range) =>
        Math.round(base.distance(battle, from, to)) <= base.cellsInRange(battle, range),
    },
    witness: scene([{ ...ann, ...archer }, mob('rat', 6, 1)], [shoot('ann', 'rat')]),
  },
  {
    id: 'party-disabled-enemy-attackable',
    mistake: "A player's target is checked for its side, and not for whether it still stands.",
    claims: ['attacks'],
    breaks: ['target.exists'],
    steps: {
      findTarget(battle, actor, targetId, kind, range) {
        const target = entityOf(battle, targetId);
        return kind === 'standing enemy' &&
          target?.team === 'ENEMY' &&
          base.isInRange(battle, actor.position, target.position, range)
          ? target
          : base.findTarget(battle, actor, targetId, kind, range);
      },
    },
    witness: scene(
      [ann, { ...rat, ...frail }, bat],
      [melee('ann', 'rat'), end('ann'), melee('ann', 'rat')],
    ),
  },
  {
    id: 'party-friendly-fire',
    mistake: 'A hero may attack any hero but itself.',
    claims: ['attacks', 'rulings'],
    breaks: ['target.hostile'],
    steps: {
      isHostile: (battle, one, other) =>
        (isHero(one) && isHero(other) && one !== other) || base.isHostile(battle, one, other),
    },
    witness: scene([ann, bob, rat], [melee('ann', 'bob')]),
  },
  {
    id: 'party-miss-keeps-action',
    mistake: 'The Action is spent only on the path of a hit.',
    claims: ['attacks'],
    breaks: ['attack.spends-action'],
    steps: {
      strike(battle, actor, target, attack) {
        base.strike(battle, actor, target, attack);
        if (battle.logs.at(-1)?.isHit === false) actor.turnResources.actionAvailable = true;
      },
    },
    witness: scene([ann, rat], [melee('ann', 'rat')]),
  },
  {
    id: 'party-hp-below-zero',
    mistake: "An enemy's HP is not stopped at 0.",
    claims: ['attacks'],
    breaks: ['damage.hp'],
    steps: {
      loseHp(battle, target, amount) {
        if (isHero(target)) base.loseHp(battle, target, amount);
        else target.hp -= amount;
      },
    },
    witness: scene([ann, { ...rat, ...frail }], [melee('ann', 'rat')]),
  },
  {
    id: 'party-damage-finds-namesake',
    mistake: 'Damage goes to the first standing entity with the name of the target.',
    claims: ['attacks'],
    breaks: ['damage.hp', 'state.untouched'],
    steps: {
      dealDamage: (battle, target, damage) =>
        base.dealDamage(
          battle,
          everyone(battle).find((each) => isStanding(each) && each.name === target.name) ?? target,
          damage,
        ),
    },
    witness: scene(
      [ann, { ...bat, name: rat.name }, { ...rat, ...exposed }],
      [melee('ann', 'rat')],
    ),
  },
  {
    id: 'party-twenty-wraps-to-zero',
    mistake: "An attack's d20 is taken modulo 20, so the best face counts as 0.",
    claims: ['attacks'],
    breaks: ['law.thresholds'],
    steps: {
      attackHits: (battle, attack, face, target) =>
        base.attackHits(battle, attack, face % 20, target),
    },
    witness: scene([ann, rat], [rolling(melee('ann', 'rat'), { ann: { d20: 20 } })]),
  },
  {
    id: 'party-weapons-are-cosmetic',
    mistake:
      'Weapons and their bonuses are in the snapshot, and every attack is made as if without them.',
    claims: ['equipment'],
    breaks: ['law.gear'],
    steps: {
      prepareAttack: (battle, actor, type, dice) =>
        base.prepareAttack(
          battle,
          { ...actor, equipmentSnapshot: {} },
          type,
          isHero(actor) ? '1d6' : dice,
        ),
    },
    witness: scene(
      [
        { ...ann, equipment: { meleeWeapon: { name: 'Maul', damage: '2d12' } } },
        { ...rat, ...exposed },
      ],
      [melee('ann', 'rat')],
    ),
  },
  {
    id: 'party-armor-is-cosmetic',
    mistake: 'Armor and shields are in the snapshot, and never reach AC.',
    claims: ['equipment', 'ai'],
    breaks: ['law.gear'],
    steps: { equippedAc: (_battle, character) => character.ac },
    witness: scene([rat, { ...ann, ...exposed, equipment: { armor: 'Plate', acBase: 18 } }]),
  },
  {
    id: 'party-dodge-is-cosmetic',
    mistake: 'DODGE_DEFEND sets its flag, which no attack reads.',
    claims: ['ai'],
    breaks: ['law.dodge-window'],
    steps: { armorClass: (_battle, target) => target.ac },
    witness: scene([{ ...ann, ac: 10 }, rat], [act('ann', 'DODGE_DEFEND'), end('ann')]),
  },
  {
    id: 'party-shot-measured-from-turn-start',
    mistake: 'The range of a shot is measured from the cell on which the hero began its turn.',
    claims: ['ranged', 'movement'],
    breaks: ['attack.ranged-range'],
    steps: () => {
      const origins = new WeakMap<CombatEntity, Cell>();
      return {
        startTurn(battle) {
          base.startTurn(battle);
          const actor = activeEntity(battle);
          if (actor) origins.set(actor, actor.position);
        },
        planAttack(battle, actor, targetId, type) {
          const { position } = actor;
          if (type === 'RANGED_ATTACK') actor.position = origins.get(actor) ?? position;
          const plan = base.planAttack(battle, actor, targetId, type);
          actor.position = position;
          return plan;
        },
      };
    },
    witness: scene(
      [{ ...ann, ...archer }, mob('rat', 7, 0)],
      [move('ann', [1, 0]), shoot('ann', 'rat')],
    ),
  },
  {
    id: 'party-near-leaves-out-close',
    mistake: 'Near is read as the band beyond Close, so a shot at a neighbour is refused.',
    claims: ['ranged'],
    breaks: ['attack.ranged-range'],
    steps: {
      planAttack(battle, actor, targetId, type) {
        const target = entityOf(battle, targetId);
        const isClose = target && base.isInRange(battle, actor.position, target.position, 'Close');
        if (type === 'RANGED_ATTACK' && isClose) return refuse('The target is not at Near range.');
        return base.planAttack(battle, actor, targetId, type);
      },
    },
    witness: scene([{ ...ann, ...archer }, rat], [shoot('ann', 'rat')]),
  },
  {
    id: 'party-attack-closes-the-move',
    mistake:
      'An attack closes a move that has begun, so a hero who walks and strikes loses the rest of its movement.',
    claims: ['attacks', 'movement'],
    breaks: ['attack.spends-action', 'turn.stays-open'],
    steps: {
      strike(battle, actor, target, attack) {
        base.strike(battle, actor, target, attack);
        const left = actor.turnResources;
        if (isHero(actor) && left.moveRemaining < left.moveBudget) left.moveRemaining = 0;
      },
    },
    witness: scene([ann, rat], [move('ann', [0, 1]), melee('ann', 'rat')]),
  },
];
