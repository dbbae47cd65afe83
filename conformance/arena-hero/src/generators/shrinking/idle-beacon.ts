import type { Cell, Input, World } from '@rulewright/spec-arena-hero';
import { sameCell } from '@rulewright/spec-arena-hero/toolkit';
import { cellsIn } from '../scenes/inputs.js';

/**
 * Where a Beacon is put that has no part in a scene. Scenes shrink toward the origin, so there it
 * could be the cause of a failure and not be drawn. Every engine's world has one of these cells.
 */
export const SIDELINES: readonly Cell[] = [
  [9, 9],
  [-9, -9],
];

export function isSidelined({ beacon }: World): boolean {
  return !beacon.carrier_id && SIDELINES.some((cell) => sameCell(cell, beacon.position));
}

/** The cells of a scene, with the Beacon's unless it is on the sidelines. */
export function cellsInPlay(input: Input): Cell[] {
  const { world } = input;
  return isSidelined(world) ? cellsIn(input) : [...cellsIn(input), world.beacon.position];
}
