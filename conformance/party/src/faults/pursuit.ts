import { defaultSteps as base, everyone, isHero, type Battle } from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { deeds } from './history.js';
import { ann, bat, bob, end, frail, hero, mob, move, rat, scene } from './scene.js';

/** The first of the hostiles with the lowest score. */
function lowest(
  battle: Battle,
  actor: CombatEntity,
  score: (other: CombatEntity) => number,
): CombatEntity | undefined {
  return base
    .hostilesOf(battle, actor)
    .toSorted((one, other) => score(one) - score(other))
    .at(0);
}

export const pursuit: Recipe[] = [
  {
    id: 'party-ai-waits-behind-a-file',
    mistake:
      'A route goes straight through other mobs and is cut back to its last free cell, which behind a file of them is its first.',
    claims: ['ai'],
    breaks: ['ai.detour'],
    steps: {
      findRoute(battle, mover, goal) {
        const { x, y } = mover.position;
        const steps = Math.floor(mover.turnResources.moveRemaining);
        const way = Array.from({ length: steps }, (_, n) => ({
          x: x + Math.sign(goal.x - x) * (n + 1),
          y: y + Math.sign(goal.y - y) * (n + 1),
        }));
        return steps > 2 && way.every((cell) => !base.mayStopAt(battle, mover, cell))
          ? { end: mover.position, cost: 0 }
          : base.findRoute(battle, mover, goal);
      },
    },
    witness: scene([
      mob('imp', 7, 0, { movementPerTurn: 3 }),
      ann,
      ...[4, 5, 6].map((x) => mob(`rat${x}`, x, 0, { movementPerTurn: 0 })),
    ]),
  },
  {
    id: 'party-ai-blind-to-wounds',
    mistake: 'An enemy picks the nearest target, and never looks at HP.',
    claims: ['knockout'],
    breaks: ['ai.target'],
    steps: {
      chooseTarget: (battle, actor) =>
        actor.team === 'ENEMY'
          ? lowest(battle, actor, ({ position }) => base.distance(battle, actor.position, position))
          : base.chooseTarget(battle, actor),
    },
    witness: scene([rat, ann, hero('bob', 2, 0, { hp: 1 })]),
  },
  {
    id: 'party-ai-blind-to-distance',
    mistake: 'An enemy picks the target with the least HP, and never looks at distance.',
    claims: ['ai'],
    breaks: ['ai.target'],
    steps: {
      chooseTarget: (battle, actor) =>
        actor.team === 'ENEMY'
          ? lowest(battle, actor, ({ hp }) => hp)
          : base.chooseTarget(battle, actor),
    },
    witness: scene([rat, hero('bob', 30, 0), ann]),
  },
  {
    id: 'party-ai-keeps-first-victim',
    mistake:
      'An enemy that has attacked keeps that target while it stands, whoever is nearer or weaker.',
    claims: ['ai'],
    breaks: ['ai.target'],
    steps: {
      chooseTarget(battle, actor) {
        const victim =
          actor.team === 'ENEMY' && deeds(battle, actor, 'MELEE_ATTACK').at(-1)?.targetId;
        return (
          base.hostilesOf(battle, actor).find(({ id }) => id === victim) ??
          base.chooseTarget(battle, actor)
        );
      },
    },
    witness: scene(
      [rat, ann, hero('bob', 3, 0, { hp: 9 })],
      [move('ann', [-1, 0], [-2, 0]), end('ann'), move('bob', [2, 0]), end('bob')],
    ),
  },
  {
    id: 'party-ai-sleeps-when-far',
    mistake: 'An enemy does not move toward a target that is beyond Far range.',
    claims: ['ai'],
    breaks: ['ai.approach', 'ai.detour'],
    steps: {
      findRoute: (battle, mover, goal) =>
        mover.team === 'ENEMY' && !base.isInRange(battle, mover.position, goal, 'Far')
          ? { end: mover.position, cost: 0 }
          : base.findRoute(battle, mover, goal),
    },
    witness: scene([bat, ann]),
  },
  {
    id: 'party-ai-skips-single-step',
    mistake: 'An AI drops a route of one step that would bring it into melee, and dodges.',
    claims: ['ai'],
    breaks: ['ai.approach', 'ai.attack-after-move', 'ai.detour'],
    steps: {
      findRoute(battle, mover, goal) {
        const route = base.findRoute(battle, mover, goal);
        const isOneStep = route.cost === 1 && base.isInRange(battle, route.end, goal, 'Close');
        return mover.aiControlled && isOneStep ? { end: mover.position, cost: 0 } : route;
      },
    },
    witness: scene([mob('rat', 2, 0), ann]),
  },
  {
    id: 'party-third-attacker-holds-back',
    mistake: 'An enemy dodges beside a hero whom two others have attacked in this round.',
    claims: ['ai'],
    breaks: ['ai.adjacent', 'ai.sequence'],
    steps: {
      tryAttack(battle, actor, target, type) {
        const blows = battle.logs.filter(
          (entry) =>
            entry.round === battle.round &&
            entry.targetId === target.id &&
            entry.actionType === 'MELEE_ATTACK',
        );
        return (
          !(isHero(target) && blows.length >= 2) && base.tryAttack(battle, actor, target, type)
        );
      },
    },
    witness: scene([rat, mob('bat', -1, 0), mob('elk', 0, 1), ann]),
  },
  {
    id: 'party-chasers-pick-one-cell',
    mistake: 'An AI does not see the cells to which other AI entities have moved in this round.',
    claims: ['ai'],
    breaks: ['occupancy.automatic', 'occupancy.exclusive'],
    steps: {
      mayShareCell: (battle, one, other) =>
        (one.aiControlled &&
          other.aiControlled &&
          deeds(battle, other, 'MOVE').at(-1)?.round === battle.round) ||
        base.mayShareCell(battle, one, other),
    },
    witness: scene([mob('rat', 3, 0), mob('bat', 4, 0), ann]),
  },
  {
    id: 'party-ai-knockout-skips-end-turn',
    mistake: 'An enemy that knocks a hero out passes the turn on without END_TURN.',
    claims: ['knockout', 'logs'],
    breaks: ['ai.sequence', 'log.entries'],
    steps: {
      playAiTurn(battle, actor) {
        base.fight(battle, actor);
        if (battle.logs.at(-1)?.statusApplied === 'KNOCKED' && battle.status === 'IN_PROGRESS')
          return;
        base.carryOut(battle, actor, base.planEndTurn(battle, actor));
      },
    },
    witness: scene([rat, { ...bob, ...frail }, ann]),
  },
  {
    id: 'party-ai-sees-three-heroes',
    mistake:
      'While one of the first three heroes in the order stands, enemies overlook the others.',
    claims: ['ai'],
    breaks: ['ai.target'],
    steps: {
      hostilesOf(battle, actor) {
        const unseen = everyone(battle).filter(isHero).slice(3);
        const all = base.hostilesOf(battle, actor);
        const seen = all.filter((other) => !unseen.includes(other));
        return seen.some(isHero) ? seen : all;
      },
    },
    witness: scene([rat, hero('bob', 9, 0), hero('cat', 9, 1), hero('dan', 9, 2), ann]),
  },
];
