import type { DiceTable } from '@rulewright/spec-party/messages';
import type { Dice } from './dice.js';

/** Dice that show what a table says. */
export interface ScriptedDice extends Dice {
  /** Replaces the table. A die that is not listed shows half its sides. */
  show(table?: DiceTable): void;
}

/** Makes dice with an empty table, and with these initiative faces by entity id, or else 10. */
export function scriptedDice(initiative: Record<string, number> = {}): ScriptedDice {
  const firstFaces = new Map(Object.entries(initiative));
  let faces = new Map<string, Record<string, number>>();
  return {
    show(table = {}): void {
      faces = new Map(Object.entries(table));
    },
    roll({ entityId, fatePoolIndex, sides }): number {
      const face =
        fatePoolIndex === 0 ? firstFaces.get(entityId) : faces.get(entityId)?.[`d${sides}`];
      return face ?? sides / 2;
    },
  };
}
