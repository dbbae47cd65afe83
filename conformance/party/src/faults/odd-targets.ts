import {
  activeEntity,
  defaultSteps as base,
  entityOf,
  isHero,
  isKnocked,
  isStanding,
  type Battle,
  type Steps,
} from '@rulewright/engine-party';
import type { CombatEntity, Item } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bat,
  bob,
  bobDown,
  carrying,
  frail,
  melee,
  mob,
  rat,
  scene,
  useItem,
} from './scene.js';

// Engines that take a request which the source does not forbid, and then make a mess of it.

/** Steps under which one kind of item is also taken for some other targets, with an effect of its own. */
function alsoFor(
  effect: Item['effect'],
  isTaken: (target: CombatEntity, user: CombatEntity) => boolean,
  use: (battle: Battle, target: CombatEntity, rolled: number) => void,
): Partial<Steps> {
  return {
    aimItem(battle, user, item, action) {
      const target = entityOf(battle, action.targetId);
      const isNear = target && base.isInRange(battle, user.position, target.position, 'Close');
      if (item.effect !== effect || !isNear || !isTaken(target, user))
        return base.aimItem(battle, user, item, action);
      return () => {
        use(battle, target, base.rollDice(battle, user, item.dice ?? '1d4'));
        return { targetId: target.id };
      };
    },
  };
}

const palDown = [rat, { ally: mob('pal', 0, 1, frail) }, ann];

export const oddTargets: Recipe[] = [
  {
    id: 'party-revive-item-queues-twice',
    mistake: 'A revive item is taken for a standing hero, who is then in the queue twice.',
    claims: ['items', 'knockout'],
    breaks: ['law.odd-requests'],
    steps: alsoFor('REVIVE', (one) => isHero(one) && isStanding(one), base.revive),
    witness: scene([ann, bat], [useItem('ann', 'ann')], carrying('REVIVE')),
  },
  {
    id: 'party-potion-raises-without-queue',
    mistake: 'A healing item makes a knocked hero ACTIVE, and leaves it out of the queue.',
    claims: ['items', 'knockout'],
    breaks: ['law.odd-requests'],
    steps: alsoFor('HEAL', isKnocked, (battle, hero, rolled) => {
      base.gainHp(battle, hero, rolled);
      [hero.statuses, hero.conditionState] = [['ACTIVE'], {}];
    }),
    witness: scene(bobDown, [useItem('ann', 'bob')], carrying('HEAL')),
  },
  {
    id: 'party-friendly-fire-disables',
    mistake: 'A player may attack a hero, and one who falls to that is DISABLED as an enemy is.',
    claims: ['knockout'],
    breaks: ['law.odd-requests'],
    steps: {
      isTargetKind: (battle, actor, target, kind) =>
        kind === 'standing enemy' && isHero(actor) && !battle.inFallback
          ? target !== actor && isStanding(target)
          : base.isTargetKind(battle, actor, target, kind),
      knockOut(battle, hero) {
        const attacker = activeEntity(battle);
        (attacker && isHero(attacker) ? base.disable : base.knockOut)(battle, hero);
      },
    },
    witness: scene([ann, { ...bob, ...frail }, bat], [melee('ann', 'bob')]),
  },
  {
    id: 'party-own-knockout-starts-no-turn',
    mistake: 'A hero may throw an item at itself. If it falls, the next turn is never started.',
    claims: ['items', 'knockout'],
    breaks: ['law.odd-requests'],
    steps: {
      aimItem: (battle, user, item, action) =>
        item.effect === 'DAMAGE' && action.targetId === user.id
          ? () => base.inflict(battle, user, user, { dice: item.dice ?? '1d4', stat: 'dex' })
          : base.aimItem(battle, user, item, action),
    },
    witness: scene([{ ...ann, ...frail }, bat, bob], [useItem('ann', 'ann')], carrying('DAMAGE')),
  },
  {
    id: 'party-revives-a-disabled-ally',
    mistake: 'REVIVE takes any friend at 0 HP, and so brings a DISABLED ally back.',
    claims: ['allies', 'knockout'],
    breaks: ['law.odd-requests'],
    steps: {
      isTargetKind: (battle, actor, target, kind) =>
        kind === 'knocked hero'
          ? target.team !== 'ENEMY' && target.hp === 0
          : base.isTargetKind(battle, actor, target, kind),
    },
    witness: scene(palDown, [act('ann', 'REVIVE', { targetId: 'pal' })]),
  },
  {
    id: 'party-heals-a-disabled-ally',
    mistake: 'A healing item takes any ally, so a DISABLED one gains HP.',
    claims: ['allies', 'items', 'knockout'],
    breaks: ['law.odd-requests'],
    steps: alsoFor('HEAL', ({ team }) => team === 'ALLY', base.gainHp),
    witness: scene(palDown, [useItem('ann', 'pal')], carrying('HEAL')),
  },
];
