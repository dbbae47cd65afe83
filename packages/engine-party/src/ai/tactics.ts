import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { AttackType } from '../actions/attacks.js';
import type { Battle } from '../state/battle.js';
import { activeEntity, everyone } from '../state/entities.js';
import { isRefusal } from '../state/refusal.js';

/** The distance within which a cell touches another, at a side or a corner. */
const NEXT_CELL = 1.5;

export function playAiTurns(battle: Battle): void {
  // A hero's turn or the result comes within one lap. The limit keeps replaced steps from hanging.
  for (let turns = 2 * battle.entities.size; turns > 0; turns--) {
    const actor = activeEntity(battle);
    if (battle.status !== 'IN_PROGRESS' || !actor?.aiControlled) return;
    battle.steps.playAiTurn(battle, actor);
    battle.steps.advanceTurn(battle);
  }
}

export function playAiTurn(battle: Battle, actor: CombatEntity): void {
  const { steps } = battle;
  steps.fight(battle, actor);
  steps.carryOut(battle, actor, steps.planEndTurn(battle, actor));
}

/** Strikes if it can get Close, else shoots from where it stands, else approaches and dodges. */
export function fight(battle: Battle, actor: CombatEntity): void {
  const { steps } = battle;
  const target = steps.chooseTarget(battle, actor);
  if (target) {
    const route = steps.findRoute(battle, actor, target.position);
    const arrives = steps.isInRange(battle, route.end, target.position, 'Close');
    if (!arrives && steps.tryAttack(battle, actor, target, 'RANGED_ATTACK')) return;
    if (route.cost > 0) steps.moveTo(battle, actor, route.end, route.cost);
    if (steps.tryAttack(battle, actor, target, 'MELEE_ATTACK')) return;
  }
  steps.takeCover(battle, actor);
}

export function tryAttack(
  battle: Battle,
  actor: CombatEntity,
  target: CombatEntity,
  type: AttackType,
): boolean {
  const plan = battle.steps.planAttack(battle, actor, target.id, type);
  return !isRefusal(plan) && battle.steps.carryOut(battle, actor, plan) === undefined;
}

export function takeCover(battle: Battle, actor: CombatEntity): void {
  battle.steps.carryOut(battle, actor, battle.steps.planDodge(battle, actor));
}

export function hostilesOf(battle: Battle, actor: CombatEntity): CombatEntity[] {
  return everyone(battle).filter((other) =>
    battle.steps.isTargetKind(battle, actor, other, 'standing enemy'),
  );
}

/** The nearest hostile, and of those the weakest. All that are Close on the next cell count as equally near. */
export function chooseTarget(battle: Battle, actor: CombatEntity): CombatEntity | undefined {
  const { steps } = battle;
  const close = Math.min(NEXT_CELL, steps.cellsInRange(battle, 'Close'));
  const gap = ({ position }: CombatEntity): number =>
    Math.max(close, steps.distance(battle, actor.position, position));
  let best: CombatEntity | undefined;
  let least = Infinity;
  for (const other of steps.hostilesOf(battle, actor)) {
    const far = gap(other);
    if (best && (far - least || other.hp - best.hp || best.maxHp - other.maxHp) >= 0) continue;
    best = other;
    least = far;
  }
  return best;
}
