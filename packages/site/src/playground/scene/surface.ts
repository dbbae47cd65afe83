import { bareBoard, bareField, type Markup, windowOf } from '@rulewright/report/parts';
import type { Field, Grid, Spot } from '@rulewright/spec';

/** The empty cells that are shown around a scene which has no edges, and the most in one direction. */
const [MARGIN, MOST] = [2, 20];

/** A drawn scene, and how its places lie on it. A share is of its width or its height, from the top left. */
export interface Surface {
  svg: Markup;
  /** It is absent for a place that is not on show. */
  shareOf(at: Spot): Spot | undefined;
  placeAt(share: Spot): Spot;
  /** How far an arrow key moves a thing, to the right and down. */
  step: Spot;
}

function fieldSurface(field: Field): Surface {
  const { svg, view, width, height } = bareField(field);
  const tenths = (value: number): number => Math.round(value * 10) / 10;
  return {
    svg,
    shareOf: ({ x, y }) => ({
      x: ((x - view.x) * view.scale) / width,
      y: ((y - view.y) * view.scale) / height,
    }),
    placeAt: ({ x, y }) => ({
      x: tenths(view.x + (x * width) / view.scale),
      y: tenths(view.y + (y * height) / view.scale),
    }),
    step: { x: 0.5, y: 0.5 },
  };
}

/** Every line from a little before some values to a little after them, unless those are too many. */
function around(values: readonly number[]): number[] | undefined {
  const first = Math.min(...values) - MARGIN;
  const length = Math.max(...values) + MARGIN + 1 - first;
  return length > 0 && length <= MOST ? Array.from({ length }, (_, n) => first + n) : undefined;
}

/** @param spots - those that are to be on show */
export function surfaceOf(grid: Grid, spots: readonly Spot[]): Surface {
  if (grid.field) return fieldSurface(grid.field);
  const usual = windowOf([grid]);
  const [xs, ys] = (['x', 'y'] as const).map((along) =>
    grid.size ? undefined : around(spots.map((one) => one[along])),
  );
  const [columns, rows] = [xs ?? usual.columns, (grid.yUp ? ys?.reverse() : ys) ?? usual.rows];
  const { svg, layout } = bareBoard(grid, { columns, rows });
  const { left, top, cell, width, height } = layout;
  const nearest = (lines: readonly (number | undefined)[], pixels: number): number => {
    const known = [...lines.keys()].filter((n) => lines[n] !== undefined);
    const off = (n: number): number => Math.abs((n + 0.5) * cell - pixels);
    return lines[known.sort((a, b) => off(a) - off(b))[0] ?? 0] ?? 0;
  };
  return {
    svg,
    shareOf: ({ x, y }) =>
      columns.includes(x) && rows.includes(y)
        ? {
            x: (left + (columns.indexOf(x) + 0.5) * cell) / width,
            y: (top + (rows.indexOf(y) + 0.5) * cell) / height,
          }
        : undefined,
    placeAt: ({ x, y }) => ({
      x: nearest(columns, x * width - left),
      y: nearest(rows, y * height - top),
    }),
    step: { x: 1, y: grid.yUp ? -1 : 1 },
  };
}
