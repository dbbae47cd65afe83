import { defaultSteps as base, refuse, type Battle } from '@rulewright/engine-party';
import type { CombatEntity, DiceText } from '@rulewright/spec-party/messages';
import type { PartyVariant } from './variant.js';

/** Walks toward the best target, and gives that target. */
function approach(battle: Battle, actor: CombatEntity): CombatEntity | undefined {
  const target = base.chooseTarget(battle, actor);
  const route = target && base.findRoute(battle, actor, target.position);
  if (route && route.cost > 0) base.moveTo(battle, actor, route.end, route.cost);
  return target;
}

function average(dice: DiceText = '0d0'): number {
  const [count = 0, sides = 0] = dice.split('d').map(Number);
  return (count * (sides + 1)) / 2;
}

export const fallback: PartyVariant[] = [
  {
    id: 'party-basic-attack-is-melee',
    reading:
      'A fallback never shoots, and a turn is overdue at the very moment of its deadline. The source defines neither a basic attack nor that moment.',
    steps: {
      tryAttack: (battle, actor, target, type) =>
        type === 'MELEE_ATTACK' && base.tryAttack(battle, actor, target, type),
      isOverdue: (battle) => battle.deadline !== undefined && battle.clock() >= battle.deadline,
    },
  },
  {
    id: 'party-fallback-always-closes-in',
    reading:
      'A fallback first walks toward its target, even with the Action spent, and then strikes or shoots. The source puts the move first, and leaves open when it is useful.',
    steps: {
      playFallback(battle, hero) {
        battle.inFallback = true;
        const target = approach(battle, hero);
        const hasAttacked =
          target &&
          (base.tryAttack(battle, hero, target, 'MELEE_ATTACK') ||
            base.tryAttack(battle, hero, target, 'RANGED_ATTACK'));
        if (!hasAttacked) base.takeCover(battle, hero);
        base.writeLog(battle, hero, { actionType: 'TIMEOUT_END', timeoutTriggered: true });
        battle.inFallback = false;
      },
    },
  },
  {
    id: 'party-archer-fallback-stands-still',
    reading:
      'A fallback with a target in bow range and none adjacent shoots without moving. A move is not useful to one who can already attack.',
    steps: {
      fight(battle, actor) {
        const target = battle.inFallback ? base.chooseTarget(battle, actor) : undefined;
        const isApart = target && !base.isInRange(battle, actor.position, target.position, 'Close');
        if (isApart && base.tryAttack(battle, actor, target, 'RANGED_ATTACK')) return;
        base.fight(battle, actor);
      },
    },
  },
  {
    id: 'party-auto-action-is-server-only',
    reading:
      'A player who sends AUTO_ACTION is refused. The source lists the type, and gives players no use for it.',
    steps: { planAutoAction: () => refuse('Only the server acts automatically.') },
  },
  {
    id: 'party-auto-action-keeps-turn',
    reading:
      "AUTO_ACTION spends the Action as the AI would, and leaves the turn open. It is not among the source's ways to end a turn.",
    steps: {
      planAutoAction: (battle, actor) =>
        actor.turnResources.actionAvailable
          ? {
              cost: 'free',
              perform(): void {
                base.writeLog(battle, actor, { actionType: 'AUTO_ACTION' });
                base.fight(battle, actor);
              },
            }
          : refuse('The Action is spent.'),
    },
  },
  {
    id: 'party-fallback-picks-better-weapon',
    reading:
      'A fallback shoots even at a neighbour if the bow has the better dice, and walks only if an attack follows. The source defines neither a basic attack nor a useful move.',
    steps: {
      fight(battle, actor) {
        const target = battle.inFallback ? base.chooseTarget(battle, actor) : undefined;
        if (!target) return base.fight(battle, actor);
        const bow = base.weaponDice(battle, actor, 'RANGED_ATTACK');
        const prefersBow = average(bow) > average(base.weaponDice(battle, actor, 'MELEE_ATTACK'));
        const shoot = (): boolean => base.tryAttack(battle, actor, target, 'RANGED_ATTACK');
        if (prefersBow && shoot()) return;
        const { end, cost } = base.findRoute(battle, actor, target.position);
        if (base.isInRange(battle, end, target.position, 'Close')) return base.fight(battle, actor);
        if (shoot()) return;
        if (bow && base.isInRange(battle, end, target.position, battle.parameters.rangedRange)) {
          base.moveTo(battle, actor, end, cost);
        }
        if (!shoot()) base.takeCover(battle, actor);
      },
    },
  },
];
