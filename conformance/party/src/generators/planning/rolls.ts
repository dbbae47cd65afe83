import type { Dice } from '@rulewright/spec';
import { type DiceTable, type DiceText, type Fighter, rules } from '@rulewright/spec-party';
import { distance } from '@rulewright/spec-party/toolkit';
import type { Planner } from './planner.js';

/** A d20 that lands on a threshold, next to it, on a natural, or anywhere. */
export function faceNear(needed: number, dice: Dice, eager: number): number {
  const faces = [needed, needed, needed - 1, needed - 1, needed + 1, 1, 20, dice.between(2, 19)];
  return Math.max(1, Math.min(20, dice.chance(eager) ? dice.between(16, 20) : dice.pick(faces)));
}

/** The face with which an attack would just hit. */
function faceToHit(
  { run, dice }: Planner,
  actor: Fighter,
  target: Fighter,
  stat: 'str' | 'dex',
): number {
  const guard = dice.chance(target.defending ? 0.7 : 0.1) ? run.decide(rules.dodgeBonus) : 0;
  const modifier = run.decide(rules.modifier, actor.sheet.stats[stat]);
  return run.decide(rules.armor, target) + guard - modifier - (actor.equipment?.attackBonus ?? 0);
}

/** The face with which a STABILIZE would just succeed. */
export function faceToStabilize({ run }: Planner, { sheet }: Fighter): number {
  return run.parameters.stabilizeDc - run.decide(rules.modifier, sheet.stats.int);
}

/** One entity's dice. Each kind shows a face of its own, so that rolling the wrong one shows. */
export function rollsOf(d20: number, dice: Dice): Record<string, number> {
  const face = (sides: number): number => dice.between(1, sides);
  return { d20, d4: face(4), d6: face(6), d8: face(8), d10: face(10), d12: face(12) };
}

export function attackRolls(
  planner: Planner,
  actor: Fighter,
  target: Fighter | undefined,
  stat: 'str' | 'dex',
): Record<string, number> {
  const needed = target ? faceToHit(planner, actor, target, stat) : 10;
  return rollsOf(faceNear(needed, planner.dice, planner.eager), planner.dice);
}

/** The same for an item or an ability. Its dice often come to just the HP that its target has left. */
export function effectRolls(
  planner: Planner,
  actor: Fighter,
  target: Fighter | undefined,
  dice: DiceText | undefined,
): Record<string, number> {
  const rolls = attackRolls(planner, actor, target, 'dex');
  const [count = 1, sides = 0] = dice?.split('d').map(Number) ?? [];
  const face = (target?.hp ?? 0) / count;
  const fits = Number.isInteger(face) && face >= 1 && face <= sides;
  return fits && planner.dice.chance(0.6) ? { ...rolls, [`d${sides}`]: face } : rolls;
}

/** Dice for everyone whom the server may play in a step, aimed at their nearest hostile. */
export function automaticRolls(planner: Planner, idle?: Fighter): DiceTable {
  const played = planner.encounter.queue.filter((one) => one.team !== 'PLAYER' || one === idle);
  const table = played.map((actor) => {
    const away = ({ position }: Fighter): number => distance(actor.position, position);
    const [target] = planner.hostilesOf(actor).sort((a, b) => away(a) - away(b));
    return [actor.id, attackRolls(planner, actor, target, 'str')] as const;
  });
  return Object.fromEntries(table);
}
