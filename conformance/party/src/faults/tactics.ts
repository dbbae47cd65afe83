import { defaultSteps as base } from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { ann, bat, hero, mob, rat, scene } from './scene.js';

export const tactics: Recipe[] = [
  {
    id: 'party-ai-prefers-the-strong',
    mistake: 'Of two equally near targets, the AI picks the one with more HP.',
    claims: ['knockout'],
    breaks: ['ai.target'],
    steps: {
      chooseTarget(battle, actor) {
        const gap = ({ position }: CombatEntity): number =>
          base.distance(battle, actor.position, position);
        return base
          .hostilesOf(battle, actor)
          .toSorted((one, other) => gap(one) - gap(other) || other.hp - one.hp)
          .at(0);
      },
    },
    witness: scene([rat, { ...ann, hp: 3 }, hero('bob', 2, 0)]),
  },
  {
    id: 'party-ai-moves-or-attacks',
    mistake: 'An AI that has moved dodges, even if it has reached its target.',
    claims: ['ai'],
    breaks: ['ai.attack-after-move'],
    steps: {
      tryAttack: (battle, actor, target, type) =>
        !(
          actor.aiControlled && actor.turnResources.moveRemaining < actor.turnResources.moveBudget
        ) && base.tryAttack(battle, actor, target, type),
    },
    witness: scene([mob('rat', 3, 0), ann]),
  },
  {
    id: 'party-ai-always-moves-six',
    mistake: 'The AI plans its route with the default movement, whatever its own.',
    claims: ['ai'],
    breaks: ['ai.limits', 'ai.approach'],
    steps: {
      findRoute(battle, mover, goal) {
        const left = mover.turnResources;
        if (mover.aiControlled)
          mover.turnResources = base.freshResources(battle, battle.parameters.defaultMoveBudget);
        const route = base.findRoute(battle, mover, goal);
        mover.turnResources = left;
        return route;
      },
    },
    witness: scene([{ ...bat, movementPerTurn: 2 }, ann]),
  },
  {
    id: 'party-ai-walks-onto-friends',
    mistake: 'The AI steers round its hostiles only, and so can stop on a friend.',
    claims: ['ai'],
    breaks: ['occupancy.automatic', 'occupancy.exclusive'],
    steps: {
      blockedCells: (battle, mover, around, reach) =>
        mover.aiControlled && battle.queue.length > 0
          ? base
              .blockedCells(battle, mover, around, reach)
              .filter((cell) =>
                base.hostilesOf(battle, mover).some(({ position }) => position === cell),
              )
          : base.blockedCells(battle, mover, around, reach),
    },
    witness: scene([mob('bat', 3, 0), ann, rat]),
  },
  {
    id: 'party-ai-forgets-to-dodge',
    mistake: 'An AI that cannot attack ends its turn without DODGE_DEFEND.',
    claims: ['ai'],
    breaks: ['ai.sequence'],
    steps: {
      takeCover(battle, actor) {
        if (!actor.aiControlled) base.takeCover(battle, actor);
      },
    },
    witness: scene([bat, ann]),
  },
  {
    id: 'party-enemies-ignore-allies',
    mistake: 'Enemies look for targets among the heroes only.',
    claims: ['allies'],
    breaks: ['ai.allies', 'ai.target'],
    steps: {
      hostilesOf: (battle, actor) =>
        base.hostilesOf(battle, actor).filter(({ team }) => team !== 'ALLY'),
    },
    witness: scene([bat, ann, { ally: mob('dog', 21, 0) }]),
  },
];
