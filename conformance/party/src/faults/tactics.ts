import {
  type Battle,
  defaultSteps as base,
  everyone,
  isHero,
  isKnocked,
  type Route,
} from '@rulewright/engine-party';
import type { Cell, CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { ann, bat, bobDown, carrying, end, hero, mob, rat, scene, useItem } from './scene.js';

/** Heads straight for a cell, diagonally while it can, and stops short of whoever is in the way. */
function beeline(battle: Battle, mover: CombatEntity, goal: Cell): Route & { barred: boolean } {
  let route = { end: mover.position, cost: 0 };
  while (!base.isInRange(battle, route.end, goal, 'Close')) {
    const { x, y } = route.end;
    const end = { x: x + Math.sign(goal.x - x), y: y + Math.sign(goal.y - y) };
    const cost = route.cost + base.stepCost(battle, route.end, end);
    if (!base.canAffordMove(battle, mover, cost)) break;
    if (!base.mayStopAt(battle, mover, end)) return { ...route, barred: true };
    route = { end, cost };
  }
  return { ...route, barred: false };
}

const stay = ({ position }: CombatEntity): Route => ({ end: position, cost: 0 });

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
  {
    id: 'party-ai-freezes-behind-others',
    mistake: 'An AI with someone in its direct way does not move, although the way round is free.',
    claims: ['ai'],
    breaks: ['ai.detour'],
    steps: {
      findRoute: (battle, mover, goal) =>
        beeline(battle, mover, goal).barred ? stay(mover) : base.findRoute(battle, mover, goal),
    },
    witness: scene([mob('bat', 3, 0), ann, rat]),
  },
  {
    id: 'party-ai-halts-behind-others',
    mistake: 'An AI that meets someone on its way ends its move there, with movement to spare.',
    claims: ['ai'],
    breaks: ['ai.detour'],
    steps: {
      findRoute(battle, mover, goal) {
        const route = beeline(battle, mover, goal);
        return route.cost > 0 ? route : base.findRoute(battle, mover, goal);
      },
    },
    witness: scene([mob('bat', 3, 0), ann, rat]),
  },
  {
    id: 'party-slow-ai-stays',
    mistake: 'An AI with 1 movement takes its step only if it can then attack.',
    claims: ['ai'],
    breaks: ['ai.approach'],
    steps: {
      findRoute(battle, mover, goal) {
        const route = base.findRoute(battle, mover, goal);
        const arrives = base.isInRange(battle, route.end, goal, 'Close');
        return mover.movementPerTurn === 1 && !arrives ? stay(mover) : route;
      },
    },
    witness: scene([{ ...bat, movementPerTurn: 1 }, ann]),
  },
  {
    id: 'party-ai-kicks-the-fallen',
    mistake: 'An enemy next to a knocked hero attacks that hero again.',
    claims: ['knockout'],
    breaks: ['ai.hostiles'],
    steps: {
      fight(battle, actor) {
        const body = everyone(battle).find(
          (one) => isKnocked(one) && base.isInRange(battle, actor.position, one.position, 'Close'),
        );
        if (isHero(actor) || !body) return base.fight(battle, actor);
        base.writeLog(battle, actor, {
          actionType: 'MELEE_ATTACK',
          targetId: body.id,
          isHit: false,
        });
      },
    },
    witness: scene(bobDown, [end('ann')]),
  },
  {
    id: 'party-ai-attacks-short-of-target',
    mistake: 'An AI that has moved attacks without checking that it has reached its target.',
    claims: ['ai'],
    breaks: ['ai.limits', 'attack.melee-range'],
    steps: {
      tryAttack(battle, actor, target, type) {
        const { steps } = battle;
        const { moveRemaining, moveBudget } = actor.turnResources;
        const dice = steps.weaponDice(battle, actor, type);
        if (!actor.aiControlled || moveRemaining === moveBudget || dice === undefined) {
          return base.tryAttack(battle, actor, target, type);
        }
        const attack = steps.prepareAttack(battle, actor, type, dice);
        const perform = (): void => steps.strike(battle, actor, target, attack);
        return steps.carryOut(battle, actor, { cost: 'action', perform }) === undefined;
      },
    },
    witness: scene([bat, ann]),
  },
  {
    id: 'party-ai-overlooks-healing',
    mistake:
      "The AI's table of HP is updated by damage only, so it takes a hero who has been healed to be as weak as before.",
    claims: ['ai', 'items', 'knockout'],
    breaks: ['ai.target'],
    steps: () => {
      const noted = new WeakMap<CombatEntity, number>();
      return {
        gainHp(battle, target, amount) {
          if (!noted.has(target)) noted.set(target, target.hp);
          base.gainHp(battle, target, amount);
        },
        loseHp(battle, target, amount) {
          noted.delete(target);
          base.loseHp(battle, target, amount);
        },
        hostilesOf: (battle, actor) =>
          base
            .hostilesOf(battle, actor)
            .map((other) => ({ ...other, hp: noted.get(other) ?? other.hp })),
      };
    },
    witness: scene(
      [{ ...ann, hp: 1 }, rat, hero('bob', 2, 0, { hp: 2 })],
      [useItem('ann', 'ann'), end('ann')],
      carrying('HEAL', { dice: '4d10' }),
    ),
  },
  {
    id: 'party-ally-ignores-hp',
    mistake: 'An ally goes for the nearest enemy, and never looks at HP.',
    claims: ['allies'],
    breaks: ['ai.target'],
    steps: {
      chooseTarget(battle, actor) {
        if (actor.team !== 'ALLY') return base.chooseTarget(battle, actor);
        const away = ({ position }: CombatEntity): number =>
          base.distance(battle, actor.position, position);
        return base.hostilesOf(battle, actor).toSorted((a, b) => away(a) - away(b))[0];
      },
    },
    witness: scene([
      { ally: mob('pal', 5, 5) },
      mob('rat', 6, 5),
      mob('bat', 4, 5, { hp: 1 }),
      ann,
    ]),
  },
];
