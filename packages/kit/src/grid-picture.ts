import type { Grid, Mark, MarkShape, Shapes, Spot, Suite } from '@rulewright/spec';

/** A scene on a grid. The `text` of a mark goes into the legend. */
export interface Board extends Omit<Grid, 'kind' | 'marks' | 'legend'> {
  /** What stands on the cells. */
  marks: (Mark & {
    text?: string;
    /** The cells that it covers behind it, the nearest first. */ tail?: Spot[];
  })[];
}

/** A board as a panel of a picture. */
export function gridOf({ marks, ...rest }: Board): Grid {
  const told = marks.flatMap(({ glyph, side, text }) => (text ? [{ glyph, side, text }] : []));
  const legend = [...new Map(told.map((one) => [one.glyph + one.text, one])).values()];
  const tails = marks.flatMap(({ x, y, side, faded, tail }) =>
    tail ? [{ cells: [...tail.toReversed(), { x, y }], side, faded, wide: true }] : [],
  );
  const plain = marks.map((mark) => ({ ...mark, text: undefined, tail: undefined }));
  const size = rest.size && { width: rest.size.width, height: rest.size.height };
  return {
    ...rest,
    kind: 'grid',
    size,
    marks: plain,
    paths: [...(rest.paths ?? []), ...tails],
    legend,
  };
}

/**
 * Makes the `picture` of a game on a grid.
 * @param draw - gets an input for the scene before, and then also an answer for the scene after. That may be a wrong one
 */
export function gridPicture<S extends Shapes>(
  draw: (input: S['input'], answer: S['answer'] | undefined, parameters: S['parameters']) => Board,
): Suite<S>['picture'] {
  return (input, parameters, judged) => {
    const after = judged && gridOf(draw(input, judged.answer, parameters));
    return {
      panels: [gridOf(draw(input, undefined, parameters))],
      names: {},
      ...(after && {
        film: { stills: [{ title: 'After', grid: after, lines: after.notes ?? [] }] },
      }),
    };
  };
}

/** The same mark on each of some cells. */
export function marksOn(
  cells: readonly Spot[],
  glyph: string,
  shape: MarkShape,
  text: string,
): Board['marks'] {
  return cells.map(({ x, y }) => ({ x, y, glyph, shape, text }));
}
