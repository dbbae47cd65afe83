import { defaultSteps as base, type Battle, type Steps } from '@rulewright/engine-party';
import type { Cell, CombatEntity } from '@rulewright/spec-party/messages';
import type { PartyVariant } from './variant.js';

const OFFSETS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

const lastTargets = new WeakMap<CombatEntity, CombatEntity | undefined>();

/** Chooses the first hostile with the lowest score. */
function choosingBy(
  score: (distance: number, target: CombatEntity, actor: CombatEntity) => number,
): Partial<Steps> {
  return {
    chooseTarget(battle, actor) {
      const rate = (other: CombatEntity): number =>
        score(base.distance(battle, actor.position, other.position), other, actor);
      return base
        .hostilesOf(battle, actor)
        .toSorted((one, other) => rate(one) - rate(other))
        .at(0);
    },
  };
}

/** The free and affordable neighbour that is nearest to the goal, if it is nearer than the mover. */
function nextCell(battle: Battle, mover: CombatEntity, goal: Cell): Cell | undefined {
  const from = mover.position;
  const gap = (cell: Cell): number => base.distance(battle, cell, goal);
  return OFFSETS.map(({ x, y }) => ({ x: from.x + x, y: from.y + y }))
    .filter((cell) => gap(cell) < gap(from) && base.mayStopAt(battle, mover, cell))
    .filter((cell) => base.canAffordMove(battle, mover, base.stepCost(battle, from, cell)))
    .toSorted((one, other) => gap(one) - gap(other))
    .at(0);
}

export const tactics: PartyVariant[] = [
  {
    id: 'party-ai-weighs-hp-against-cells',
    reading:
      'A target scores its distance plus half its HP, and the lowest is chosen. The source names both factors and no weights.',
    steps: choosingBy((distance, { hp }) => distance + hp / 2),
  },
  {
    id: 'party-ai-weighs-share-of-hp',
    reading:
      'A target scores its distance plus 4 times the share of its HP that is left. The source does not say how low HP is measured.',
    steps: choosingBy((distance, { hp, maxHp }) => distance + (4 * hp) / maxHp),
  },
  {
    id: 'party-ai-hunts-weakest-in-reach',
    reading:
      'Of the targets within one move the weakest is chosen, and else the nearest. The source does not rank its two factors.',
    steps: choosingBy((distance, { hp }, { turnResources }) =>
      distance <= turnResources.moveRemaining + 1
        ? hp + distance / 1000
        : 1e6 + distance + hp / 1e6,
    ),
  },
  {
    id: 'party-ai-steps-greedily',
    reading:
      'The server walks cell by cell, logs each step, and stops when no free neighbour is nearer. The source asks for a move toward the target, and for no search.',
    steps: {
      fight(battle, actor) {
        const target = base.chooseTarget(battle, actor);
        if (!target) return base.takeCover(battle, actor);
        while (!base.isInRange(battle, actor.position, target.position, 'Close')) {
          const cell = nextCell(battle, actor, target.position);
          if (!cell) break;
          base.moveTo(battle, actor, cell, base.stepCost(battle, actor.position, cell));
        }
        if (base.tryAttack(battle, actor, target, 'MELEE_ATTACK')) return;
        if (!base.tryAttack(battle, actor, target, 'RANGED_ATTACK')) base.takeCover(battle, actor);
      },
    },
  },
  {
    id: 'party-ai-settles-for-a-neighbour',
    reading:
      'The server goes for a weighted target, and if it falls short attacks whoever is adjacent. The source dodges only when no attack is useful.',
    steps: {
      ...choosingBy((distance, { hp }) => 2 * distance + hp),
      takeCover(battle, actor) {
        const hasAttacked = base
          .hostilesOf(battle, actor)
          .toSorted((one, other) => one.hp - other.hp)
          .some((other) => base.tryAttack(battle, actor, other, 'MELEE_ATTACK'));
        if (!hasAttacked) base.takeCover(battle, actor);
      },
    },
  },
  {
    id: 'party-ai-is-slow-to-switch',
    reading:
      'A target scores its distance plus 4 times its share of HP, and the last one is kept unless another is better by more than 1.5. The source names the two factors, and not how a close call is settled.',
    steps: {
      chooseTarget(battle, actor) {
        const rate = (other: CombatEntity): number =>
          base.distance(battle, actor.position, other.position) + (4 * other.hp) / other.maxHp;
        const hostiles = base.hostilesOf(battle, actor);
        const best = hostiles.toSorted((one, other) => rate(one) - rate(other)).at(0);
        const last = hostiles.find((other) => other === lastTargets.get(actor));
        const target = best && last && rate(last) - rate(best) <= 1.5 ? last : best;
        lastTargets.set(actor, target);
        return target;
      },
    },
  },
  {
    id: 'party-ai-pays-back-close-calls',
    reading:
      'Of the targets that are about as near and as weak as the best, the AI takes the last to attack it, or else the one with the lowest AC. The source does not say how a close call is settled.',
    steps: {
      chooseTarget(battle, actor) {
        const gap = ({ position }: CombatEntity): number =>
          base.distance(battle, actor.position, position);
        const hostiles = base.hostilesOf(battle, actor);
        const leastGap = Math.min(...hostiles.map(gap));
        const near = hostiles.filter((other) => gap(other) < leastGap + 0.5);
        const leastHp = Math.min(...near.map(({ hp }) => hp));
        const weak = near.filter(({ hp }) => hp < 1.5 * leastHp);
        const blow = battle.logs.findLast(
          ({ targetId, isHit }) => targetId === actor.id && isHit !== undefined,
        );
        return (
          weak.find(({ id }) => id === blow?.actorId) ??
          weak.toSorted((one, other) => one.ac - other.ac || gap(one) - gap(other)).at(0)
        );
      },
    },
  },
];
