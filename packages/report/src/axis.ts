import type { Grid, Spot } from '@rulewright/spec';

/** The rows or columns that are drawn. The rest are in the JSON. */
const MOST = 24;

/** The coordinates along one side of a board. `undefined` stands for an empty stretch, or the rest. */
export type Axis = (number | undefined)[];

/** @param widest - the widest gap between values that is drawn in full, by its whole numbers */
function axis(values: readonly number[], widest: number): Axis {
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

/** The columns and the rows that some grids need, in the order in which they are drawn. */
export function axesOf(grids: readonly Grid[], widest: number): { columns: Axis; rows: Axis } {
  const spots = grids.flatMap(({ marks, arrows = [], paths = [], fog }) => [
    ...marks,
    ...(fog?.clear ?? []),
    ...(fog?.focus ? [fog.focus] : []),
    ...arrows.flatMap(({ from, to }) => [from, to]),
    ...paths.flatMap(({ cells }) => cells),
  ]);
  const [{ size, yUp } = {}] = grids as Partial<Grid>[];
  // A board that is too large to draw shows the part that is in use.
  const along = (name: keyof Spot, length = Infinity): Axis =>
    axis(
      [...spots.map((one) => one[name]), ...(length < MOST ? Array(length).keys() : [])],
      widest,
    );
  const rows = along('y', size?.height);
  return { columns: along('x', size?.width), rows: yUp ? rows.reverse() : rows };
}

/** Whether a cell is one of a grid's own. */
export function isWithin({ size }: Grid, { x, y }: Spot): boolean {
  return !size || (x >= 0 && y >= 0 && x < size.width && y < size.height);
}

/** Whether a grid has anything to draw. */
export const isBlank = ({ marks, size, paths = [] }: Grid): boolean =>
  marks.length === 0 && paths.length === 0 && !size;

export const touch = (a: Spot, b: Spot): boolean =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= 1;

export const keyOf = ({ x, y }: Spot): string => `${x},${y}`;
