import type { Cell, Input, Mob } from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';

/** Everyone who takes part. */
export function creaturesIn(input: Input): Mob[] {
  return [...(heroesOf(input) ?? []), ...(input.start.allies ?? []), ...input.start.mobs];
}

/** A copy with every cell mapped. */
export function mapCells(input: Input, map: (cell: Cell) => Cell): Input {
  const isCell = (value: unknown): value is Cell => typeof (value as Cell | null)?.x === 'number';
  return JSON.parse(
    JSON.stringify(input, (_, value: unknown) => (isCell(value) ? map(value) : value)),
  ) as Input;
}
