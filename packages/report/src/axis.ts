import type { Spot } from '@rulewright/spec';

/** The rows or columns that are drawn. The rest are in the JSON. */
const MOST = 24;

/** The coordinates along one side of a board. `undefined` stands for an empty stretch, or the rest. */
export type Axis = (number | undefined)[];

/** @param widest - the widest gap between values that is drawn in full, by its whole numbers */
export function axis(values: readonly number[], widest: number): Axis {
  const used = [...new Set(values)].sort((a, b) => a - b);
  const all = used.flatMap((value, index) => {
    const first = Math.floor(value) + 1;
    const gap = Math.ceil(used[index + 1] ?? first) - first;
    return [
      value,
      ...(gap > widest ? [undefined] : Array.from({ length: gap }, (_, n) => first + n)),
    ];
  });
  return all.length > MOST ? [...all.slice(0, MOST), undefined] : all;
}

export const keyOf = ({ x, y }: Spot): string => `${x},${y}`;
