import type { Field, Film, Grid, Picture, Still } from '@rulewright/spec';
import { isBlank } from '../axis.js';
import { markup, type Markup } from '../markup.js';
import { board, layoutOf, type Layout, type Window, windowOf } from './board.js';
import { field, type View, viewOf } from './field.js';
import { key } from './key.js';
import { darkPictures, paint } from './palette.js';
import { plot } from './plot.js';
import { type Block, INNER, WIDTH } from './shapes.js';
import { heading, legend, notes, stacked } from './text.js';

const PADDING = 12;
const NO_GRID: Grid = { kind: 'grid', marks: [], legend: [] };

/** One moment of a case, drawn. */
export interface Card {
  /** All of its text. */
  description: string;
  /** An `<svg>` element. */
  svg: Markup;
}

/** The cards of one case. All have the same window on it. */
export interface Cards {
  /** The input. A picture has one for each of its grids, and at least one. */
  before: Card[];
  /** For each film, a card for each still. Where two films differ, that is highlighted. */
  after: Card[][];
}

function svgOf(label: string, width: number, { height, content }: Block): Markup {
  return markup`<svg xmlns="http://www.w3.org/2000/svg" class="card" role="img" aria-label="${label}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif">${content}</svg>`;
}

/** Draws a picture, and films of answers to it. */
export function cardsOf(
  { panels, film }: Picture,
  films: readonly Film[] = film ? [film] : [],
  title = 'Before',
): Cards {
  const [first = NO_GRID, ...others] = panels.filter((panel) => panel.kind === 'grid');
  const lines = panels.flatMap((panel) => (panel.kind === 'notes' ? panel.lines : []));
  const plots = films.flatMap((one) => one.plot ?? []);
  const plotted = plots.some(({ series }) =>
    series.some(({ points }) => points.some(({ y }) => y !== points[0]?.y)),
  );
  const drawerFor = (grids: Grid[]): ((still: Still, own?: Film, rival?: Still) => Card) => {
    const [window, view] = [windowOf(grids), viewOf(grids.flatMap((one) => one.field ?? []))];
    return ({ title, grid, lines, time = 0 }, own, rival) => {
      const alike = new Set(rival?.grid.legend.map(({ glyph, text }) => glyph + text));
      const flagged = rival
        ? grid.legend.filter(({ glyph, text }) => !alike.has(glyph + text))
        : [];
      const blocks = [
        heading(title),
        grid.field
          ? field(grid.field, view)
          : !isBlank(grid) && board(grid, window, new Set(flagged.map(({ glyph }) => glyph))),
        grid.field && key(grid.field),
        plotted && own?.plot && plot(own.plot, plots, time),
        legend(grid, new Set(flagged)),
        notes(lines, new Set(rival && lines.filter((line) => !rival.lines.includes(line)))),
      ];
      const body = stacked(
        blocks.filter((one): one is Block => Boolean(one && one.height > 0)),
        8,
      );
      const height = Math.ceil(body.height + 2 * PADDING);
      const content = markup`<rect x=".5" y=".5" width="${WIDTH - 1}" height="${height - 1}" rx="8" ${paint({ fill: 'paper', stroke: 'line' })}/><g transform="translate(${PADDING} ${PADDING})">${body.content}</g>`;
      const label = [
        title,
        ...grid.legend.slice(0, 20).map(({ text }) => text),
        ...lines.slice(0, 20),
      ];
      const description = label
        .map((text) => text.replace(/\.$/, ''))
        .join('. ')
        .slice(0, 2000);
      return { description, svg: svgOf(description, WIDTH, { height, content }) };
    };
  };
  const draw = drawerFor([first, ...films.flatMap(({ stills }) => stills.map(({ grid }) => grid))]);
  return {
    before: [
      draw({ title: first.title ?? title, grid: first, lines: [...(first.notes ?? []), ...lines] }),
      ...others.map((grid) =>
        drawerFor([grid])({ title: grid.title ?? title, grid, lines: grid.notes ?? [] }),
      ),
    ],
    after: films.map((own, side) =>
      own.stills.map((still, n) =>
        draw(still, own, films.length === 2 ? films[1 - side]?.stills[n] : undefined),
      ),
    ),
  };
}

/** A board alone, with where its cells lie, for a page that lays controls over them. */
export function bareBoard(grid: Grid, window: Window): { svg: Markup; layout: Layout } {
  const layout = layoutOf(window);
  const { content } = board(grid, window, new Set());
  return {
    svg: svgOf('The board', layout.width + 1, { height: layout.height + 1, content }),
    layout,
  };
}

/** A field alone, and how its places lie on the picture, for a page that lays controls over it. */
export function bareField(scene: Field): {
  svg: Markup;
  view: View;
  height: number;
  width: number;
} {
  const corners = [
    { x: 0, y: 0 },
    { x: scene.width, y: scene.height },
  ];
  const view = viewOf([{ ...scene, figures: [{ kind: 'trail', points: corners }] }]);
  const block = field(scene, view);
  return { svg: svgOf('The field', INNER, block), view, height: block.height, width: INNER };
}

/** A card as a file of its own, which turns dark with the page around it. */
export function svgFile({ svg }: Card): string {
  const style = `<style>@media (prefers-color-scheme:dark){${darkPictures('svg')}}</style>`;
  return `${svg.source.replace(/<\/svg>$/, style)}</svg>\n`;
}
