import type { Dice } from '@rulewright/spec';
import type { Cell } from '@rulewright/spec-party';
import { sameCell } from '@rulewright/spec-party/toolkit';

const AXES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** So many steps in one direction along an axis. */
export function straightPath(from: Cell, length: number, dice: Dice): Cell[] {
  const [dx, dy] = dice.pick(AXES);
  return Array.from({ length }, (_, n) => ({ x: from.x + dx * (n + 1), y: from.y + dy * (n + 1) }));
}

/** A walk that may bend, slant and double back. */
export function wander(from: Cell, length: number, dice: Dice): Cell[] {
  const path: Cell[] = [];
  for (let at = from; path.length < length;) {
    const next = { x: at.x + dice.between(-1, 1), y: at.y + dice.between(-1, 1) };
    if (sameCell(next, at) || sameCell(next, from)) continue;
    path.push((at = next));
  }
  return path;
}

/** The way to a cell or, if it may not slant, its first straight leg. It has at most so many steps. */
export function toward(from: Cell, to: Cell, slants: boolean, most: number): Cell[] {
  const path: Cell[] = [];
  const across = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  for (let at = from; path.length < most;) {
    const [dx, dy] = [Math.sign(to.x - at.x), Math.sign(to.y - at.y)];
    const next = { x: at.x + (slants || across ? dx : 0), y: at.y + (slants || !across ? dy : 0) };
    if (sameCell(next, at)) break;
    path.push((at = next));
  }
  return path;
}
