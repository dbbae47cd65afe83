import type { Field, Figure, Spot } from '@rulewright/spec';
import { markup } from '../markup.js';
import { box, drawFigure, type Lens } from './figures.js';
import { paint } from './palette.js';
import { type Block, caption, INNER } from './shapes.js';

/** In a field's own units: the room around its figures, and the least that is shown across. */
const [MARGIN, LEAST] = [1, 4.5];
const MOST = { height: 280, figures: 400 };
const LAYERS: Figure['kind'][] = [
  'zone',
  'sight',
  'wall',
  'blast',
  'trail',
  'link',
  'body',
  'strike',
];

/** The part of a field that is shown: a corner, and the pixels to one unit. */
export interface View extends Spot {
  scale: number;
  height: number;
}

function cornersOf(figure: Figure): Spot[] {
  // A shot that flies off would shrink all else to nothing.
  if ('points' in figure) return figure.kind === 'strike' ? [] : figure.points;
  const { x, y } = figure.at;
  if (figure.kind === 'wall') return [figure.at, { x: x + figure.width, y: y + figure.height }];
  const r = 'radius' in figure ? figure.radius : 0;
  return [-r, r].map((offset) => ({ x: x + offset, y: y + offset }));
}

/** One view for several fields, close enough to tell their figures apart. */
export function viewOf(fields: readonly Field[]): View {
  const spots = fields.flatMap(({ figures }) => figures.flatMap(cornersOf));
  const span = (values: number[], size = 0): [middle: number, length: number] => {
    const inside = values.map((value) => Math.min(size, Math.max(0, value)));
    const low = inside.reduce((a, b) => Math.min(a, b), inside[0] ?? 0);
    const high = inside.reduce((a, b) => Math.max(a, b), low);
    return [(low + high) / 2, high - low + 2 * MARGIN];
  };
  const [x, across] = span(
    spots.map((one) => one.x),
    fields[0]?.width,
  );
  const [y, down] = span(
    spots.map((one) => one.y),
    fields[0]?.height,
  );
  const scale = Math.min(INNER / Math.max(LEAST, across), MOST.height / down);
  const height = Math.max(120, down * scale);
  return { x: x - INNER / scale / 2, y: y - height / scale / 2, scale, height };
}

export function field({ width, height, unit, figures }: Field, view: View): Block {
  const { scale } = view;
  const near = (pixels: number): number => Math.min(1e5, Math.max(-1e5, pixels));
  const lens: Lens = {
    place: ({ x, y }) => ({ x: near((x - view.x) * scale), y: near((y - view.y) * scale) }),
    length: (size) => near(size * scale),
    bodies: figures.filter((one) => one.kind === 'body'),
  };
  const layered = figures
    .slice(0, MOST.figures)
    .toSorted((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind));
  const ground = box(
    lens,
    { at: { x: 0, y: 0 }, width, height },
    { fill: 'ground', stroke: 'solid' },
  );
  const ruler = 10 ** Math.floor(Math.log10(120 / scale));
  const bottom = view.height + 10;
  return {
    height: view.height + 14,
    content: [
      markup`<svg width="${INNER}" height="${view.height}">${ground}${layered.map((one) => drawFigure(one, lens))}</svg>`,
      markup`<path d="M1 ${bottom - 6}v4h${ruler * scale}v-4" ${paint({ stroke: 'dim' })}/>`,
      caption(`${ruler} ${unit}`, { x: ruler * scale + 6, y: bottom }, 'start'),
    ],
  };
}
