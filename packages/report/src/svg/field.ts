import type { Field, Figure, Spot } from '@rulewright/spec';
import { type Content, markup } from '../markup.js';
import { colourOf, GOLD, paint } from './palette.js';
import { arrow, type Block, caption, INNER, pointsOf, token, toward } from './shapes.js';

/** In a field's own units: the room around its figures, and the least that is shown across. */
const [MARGIN, LEAST] = [1.5, 6];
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
  if ('points' in figure) return figure.points;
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
  const place = ({ x, y }: Spot): Spot => ({
    x: near((x - view.x) * scale),
    y: near((y - view.y) * scale),
  });
  const box = (at: Spot, w: number, h: number, paints: Content): Content => {
    const [from, to] = [place(at), place({ x: at.x + w, y: at.y + h })];
    return markup`<rect x="${from.x}" y="${from.y}" width="${Math.max(1.5, to.x - from.x)}" height="${Math.max(1.5, to.y - from.y)}" ${paints}/>`;
  };
  const draw = (figure: Figure): Content => {
    switch (figure.kind) {
      case 'wall':
        return box(figure.at, figure.width, figure.height, paint({ fill: 'solid' }));
      case 'zone':
      case 'blast': {
        const [{ x, y }, colour] = [place(figure.at), figure.kind === 'zone' ? '#2fb45f' : GOLD];
        return markup`<circle cx="${x}" cy="${y}" r="${near(figure.radius * scale)}" fill="${colour}" fill-opacity=".2" stroke="${colour}"/>`;
      }
      case 'sight': {
        const reach = figure.range === undefined ? Math.max(20, scale * 0.7) : figure.range * scale;
        return wedge(place(figure.at), figure, near(reach));
      }
      case 'body':
        return token(
          { ...figure, glyph: figure.label },
          place(figure.at),
          near(Math.max(7, figure.radius * scale)),
        );
      case 'strike': {
        const [from, to] = figure.points.map(place);
        return from && to && arrow(from, to, Math.max(8, scale * 0.3), figure.side, true);
      }
      case 'trail':
      case 'link':
        return markup`<polyline points="${pointsOf(figure.points.map(place))}" fill="none" stroke="${colourOf(figure.side)}" stroke-width="2"${figure.kind === 'trail' && markup` stroke-dasharray="1 4" stroke-linecap="round"`}/>`;
    }
  };
  const layered = figures
    .slice(0, MOST.figures)
    .toSorted((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind));
  const ruler = 10 ** Math.floor(Math.log10(120 / scale));
  const bottom = view.height + 10;
  return {
    height: view.height + 14,
    content: [
      markup`<svg width="${INNER}" height="${view.height}">${box({ x: 0, y: 0 }, width, height, paint({ fill: 'ground', stroke: 'solid' }))}${layered.map(draw)}</svg>`,
      markup`<path d="M1 ${bottom - 6}v4h${ruler * scale}v-4" ${paint({ stroke: 'dim' })}/>`,
      caption(`${ruler} ${unit}`, { x: ruler * scale + 6, y: bottom }, 'start'),
    ],
  };
}

/** What a body sees, with a line along its facing. Without a range, only the near part is drawn. */
function wedge(
  at: Spot,
  { facing, arc, side }: Extract<Figure, { kind: 'sight' }>,
  reach: number,
): Content {
  const width = Math.min(360, Math.max(0, arc));
  const rim = Array.from({ length: 25 }, (_, n) =>
    toward(at, (facing % 360) + width * (n / 24 - 0.5), reach),
  );
  const colour = colourOf(side);
  return markup`<polygon points="${pointsOf(width < 360 ? [at, ...rim] : rim)}" fill="${colour}" opacity=".16"/><polyline points="${pointsOf([at, toward(at, facing % 360, Math.min(reach, 36))])}" stroke="${colour}" stroke-width="1.5"/>`;
}
