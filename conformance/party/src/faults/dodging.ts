import { activeEntity, type Battle, defaultSteps as base, isHero } from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { deeds } from './history.js';
import {
  act,
  ann,
  archer,
  bat,
  bob,
  end,
  exposed,
  melee,
  mob,
  move,
  rat,
  rolling,
  scene,
  shoot,
  timeOut,
  wait,
} from './scene.js';

/** An unlisted d20 hits such a creature, unless it defends. */
const borderline = { ac: 10 };
const rooted = { movementPerTurn: 0 };
const dodge = act('ann', 'DODGE_DEFEND');

export const dodging: Recipe[] = [
  {
    id: 'party-enemy-dodge-adds-nothing',
    mistake: 'Defending raises the AC of heroes only.',
    claims: ['ai'],
    breaks: ['law.dodge-window'],
    steps: {
      armorClass: (battle, target) =>
        isHero(target) ? base.armorClass(battle, target) : target.ac,
    },
    witness: scene(
      [mob('rat', 2, 0, { ...rooted, ...borderline }), ann],
      [move('ann', [1, 0]), melee('ann', 'rat')],
    ),
  },
  {
    id: 'party-fallback-dodge-adds-nothing',
    mistake: 'The dodge of a timeout sets the flag and gives no AC.',
    claims: ['timeout', 'ai'],
    breaks: ['law.dodge-window', 'timeout.fallback'],
    steps: {
      armorClass: (battle, target) =>
        deeds(battle, target, 'DODGE_DEFEND').at(-1)?.autoResolved
          ? target.ac
          : base.armorClass(battle, target),
    },
    witness: scene([{ ...ann, ...rooted, ...borderline }, mob('rat', 3, 0)], timeOut),
  },
  {
    id: 'party-only-first-dodge-protects',
    mistake: "Only an entity's first DODGE_DEFEND of the encounter raises its AC.",
    claims: ['ai'],
    breaks: ['law.dodge-window'],
    steps: {
      armorClass: (battle, target) =>
        deeds(battle, target, 'DODGE_DEFEND').length > 1
          ? target.ac
          : base.armorClass(battle, target),
    },
    witness: scene([{ ...ann, ...borderline }, rat], [dodge, end('ann'), dodge, end('ann')]),
  },
  {
    id: 'party-dodge-bonus-outlives-flag',
    mistake: 'The flag of a dodge is cleared, and its AC stays for the rest of the encounter.',
    claims: ['ai'],
    breaks: ['law.dodge-window'],
    steps: {
      armorClass: (battle, target) =>
        target.ac +
        (deeds(battle, target, 'DODGE_DEFEND').length > 0 ? battle.parameters.dodgeBonus : 0),
    },
    witness: scene([{ ...ann, ...borderline }, rat], [dodge, end('ann'), end('ann')]),
  },
  {
    id: 'party-arrows-ignore-dodge',
    mistake: 'A ranged attack is compared with the AC without the bonus for defending.',
    claims: ['ai', 'ranged'],
    breaks: ['law.dodge-window'],
    steps: {
      attackHits: (battle, attack, face, target) =>
        base.attackHits(
          battle,
          attack,
          face,
          attack.type === 'RANGED_ATTACK' ? { ...target, conditionState: {} } : target,
        ),
    },
    witness: scene(
      [mob('rat', 3, 0, { ...rooted, ...borderline }), { ...ann, ...archer }],
      [shoot('ann', 'rat')],
    ),
  },
  {
    id: 'party-armored-dodge-adds-nothing',
    mistake:
      'The AC of a hero in armor comes from the gear alone, so defending adds nothing to it.',
    claims: ['ai', 'equipment'],
    breaks: ['law.dodge-window'],
    steps: {
      armorClass: (battle, target) =>
        target.equipmentSnapshot?.acBase === undefined
          ? base.armorClass(battle, target)
          : target.ac,
    },
    witness: scene(
      [{ ...ann, equipment: { armor: 'Hide', acBase: 10 } }, rat],
      [dodge, end('ann')],
    ),
  },
  {
    id: 'party-enemy-defends-for-good',
    mistake: 'The start of a turn clears the stances of heroes only.',
    claims: ['ai'],
    breaks: ['turn.clears-stances'],
    steps: {
      clearStances(battle, actor) {
        if (isHero(actor)) base.clearStances(battle, actor);
      },
    },
    witness: scene([mob('rat', 9, 0), ann], [end('ann')]),
  },
  {
    id: 'party-mobs-share-condition-state',
    mistake:
      'All mobs are given one `conditionState` object, so a dodge begins and ends for all of them at once.',
    claims: ['ai'],
    breaks: ['stance.dodge', 'turn.clears-stances', 'state.untouched'],
    steps: () => {
      const shared = new WeakMap<Battle, CombatEntity['conditionState']>();
      return {
        createMob(battle, template, team) {
          const entity = base.createMob(battle, template, team);
          if (team === 'ALLY') return entity;
          entity.conditionState = shared.get(battle) ?? entity.conditionState;
          shared.set(battle, entity.conditionState);
          return entity;
        },
      };
    },
    witness: scene([bat, ann, rat]),
  },
  {
    id: 'party-fallen-dodger-keeps-bonus',
    mistake:
      'A knockout loses track of the bonus of a dodge, so a hero who fell while defending keeps it for good.',
    claims: ['knockout'],
    breaks: ['law.dodge-window', 'stance.dodge'],
    steps: () => {
      const guarded = new WeakSet<object>();
      return {
        knockOut(battle, fallen) {
          if (fallen.conditionState.defending) guarded.add(fallen);
          base.knockOut(battle, fallen);
        },
        armorClass: (battle, target) =>
          base.armorClass(battle, target) +
          (guarded.has(target) ? battle.parameters.dodgeBonus : 0),
      };
    },
    witness: scene(
      [{ ...ann, ...borderline, hp: 1 }, rat, bob],
      [
        dodge,
        rolling(end('ann'), { rat: { d20: 18 } }),
        act('bob', 'REVIVE', { targetId: 'ann' }),
        end('bob'),
        end('ann'),
      ],
    ),
  },
  {
    id: 'party-dodge-ends-without-armor',
    mistake:
      "The end of a dodge sets the AC that attacks meet back to the character's own, without its gear.",
    claims: ['equipment', 'ai'],
    breaks: ['law.gear', 'law.dodge-window'],
    steps: () => {
      const bareAc = new WeakMap<CombatEntity, number>();
      return {
        createHero(battle, character) {
          const entity = base.createHero(battle, character);
          bareAc.set(entity, character.ac);
          return entity;
        },
        armorClass(battle, target) {
          const isReset =
            !target.conditionState.defending && deeds(battle, target, 'DODGE_DEFEND').length > 0;
          return isReset ? (bareAc.get(target) ?? target.ac) : base.armorClass(battle, target);
        },
      };
    },
    witness: scene(
      [{ ...ann, ...exposed, equipment: { armor: 'Plate', acBase: 16 } }, rat],
      [act('ann', 'DODGE_DEFEND'), end('ann'), end('ann')],
    ),
  },
  {
    id: 'party-ally-dodges-in-vain',
    mistake: 'The bonus for defending has a case for heroes and one for mobs, and none for allies.',
    claims: ['allies'],
    breaks: ['formula.dodge', 'stance.dodge', 'law.dodge-window'],
    steps: {
      armorClass: (battle, target) =>
        target.type === 'ALLY' ? target.ac : base.armorClass(battle, target),
    },
    witness: scene(
      [{ ally: mob('dog', 10, 0, { movementPerTurn: 0 }) }, mob('rat', 13, 0), ann],
      [],
      { dice: { rat: { d20: 12 } } },
    ),
  },
  {
    id: 'party-timeout-ignores-dodge',
    mistake:
      "The attack of a timeout is held against its target's AC without the bonus for defending.",
    claims: ['timeout', 'ai'],
    breaks: ['stance.dodge', 'law.dodge-window'],
    steps: {
      armorClass: (battle, target) =>
        battle.inFallback ? target.ac : base.armorClass(battle, target),
    },
    witness: scene(
      [mob('rat', 3, 0, { movementPerTurn: 0 }), ann],
      [wait(30_001), { op: 'watchdog', dice: { ann: { d20: 12 } } }],
    ),
  },
  {
    id: 'party-ally-ignores-a-dodge',
    mistake: "An ally's attack is held against the AC without the bonus for defending.",
    claims: ['allies'],
    breaks: ['law.dodge-window'],
    steps: {
      armorClass: (battle, target) =>
        activeEntity(battle)?.team === 'ALLY' ? target.ac : base.armorClass(battle, target),
    },
    witness: scene([
      mob('rat', 10, 0, { ac: 10, movementPerTurn: 0 }),
      { ally: mob('pal', 7, 0) },
      ann,
    ]),
  },
  {
    id: 'party-move-drops-dodge-bonus',
    mistake:
      'A move after DODGE_DEFEND works AC out anew, which drops the bonus and leaves the flag.',
    claims: ['ai'],
    breaks: ['law.dodge-window'],
    steps: {
      armorClass(battle, target) {
        const last = battle.logs.findLast(
          ({ actorId, actionType }) => actorId === target.id && actionType !== 'END_TURN',
        );
        return last?.actionType === 'MOVE' ? target.ac : base.armorClass(battle, target);
      },
    },
    witness: scene(
      [{ ...ann, ac: 10 }, rat],
      [act('ann', 'DODGE_DEFEND'), move('ann', [0, 1]), end('ann')],
    ),
  },
];
