import type { Dice } from '@rulewright/spec';
import type { DiceTable, Encounter, Fighter } from '@rulewright/spec-party';
import { armorClass, distance } from '@rulewright/spec-party/toolkit';

const modifier = (score: number): number => Math.max(-4, Math.min(4, Math.floor((score - 10) / 2)));

/** A d20 that lands on a threshold, next to it, on a natural, or anywhere. */
export function faceNear(needed: number, dice: Dice, eager: number): number {
  const faces = [needed, needed, needed - 1, needed - 1, needed + 1, 1, 20, dice.between(2, 19)];
  return Math.max(1, Math.min(20, dice.chance(eager) ? dice.between(16, 20) : dice.pick(faces)));
}

/** The face with which an attack would just hit. */
function faceToHit(
  encounter: Encounter,
  actor: Fighter,
  target: Fighter,
  stat: 'str' | 'dex',
  dice: Dice,
): number {
  const { stats, equipment } = actor.sheet;
  const guard = dice.chance(target.defending ? 0.7 : 0.1) ? encounter.rules.dodgeBonus : 0;
  return armorClass(target) + guard - modifier(stats[stat]) - (equipment?.attackBonus ?? 0);
}

/** The face with which a STABILIZE would just succeed. */
export function faceToStabilize({ rules }: Encounter, { sheet }: Fighter): number {
  return rules.stabilizeDc - modifier(sheet.stats.int);
}

/** One entity's dice. Each kind shows a face of its own, so that rolling the wrong one shows. */
export function rollsOf(d20: number, dice: Dice): Record<string, number> {
  const faces = [4, 6, 8, 10, 12].map((sides) => [`d${sides}`, dice.between(1, sides)] as const);
  return { d20, ...Object.fromEntries(faces) };
}

export function attackRolls(
  encounter: Encounter,
  [actor, target]: [Fighter, Fighter | undefined],
  stat: 'str' | 'dex',
  dice: Dice,
  eager: number,
): Record<string, number> {
  const needed = target ? faceToHit(encounter, actor, target, stat, dice) : 10;
  return rollsOf(faceNear(needed, dice, eager), dice);
}

/** Dice for everyone whom the server may play in a step, aimed at their nearest hostile. */
export function automaticRolls(
  encounter: Encounter,
  dice: Dice,
  eager: number,
  idle?: Fighter,
): DiceTable {
  const played = encounter.queue.filter((one) => one.team !== 'PLAYER' || one === idle);
  const table = played.map((actor) => {
    const away = ({ position }: Fighter): number => distance(actor.position, position);
    const [target] = encounter.hostilesOf(actor).sort((a, b) => away(a) - away(b));
    return [actor.id, attackRolls(encounter, [actor, target], 'str', dice, eager)] as const;
  });
  return Object.fromEntries(table);
}
