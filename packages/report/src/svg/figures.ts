import type { Figure, Spot } from '@rulewright/spec';
import { type Content, markup } from '../markup.js';
import { line } from './lines.js';
import { colourOf, GOLD, paint, SHIELD } from './palette.js';
import { pointsOf, token, toward } from './shapes.js';

type Of<Kind> = Extract<Figure, { kind: Kind }>;

/** Turns a field's places and lengths into pixels. */
export interface Lens {
  place(spot: Spot): Spot;
  length(size: number): number;
  /** Those that an arrow keeps clear of. */
  bodies: readonly Of<'body'>[];
}

const STROKES = { trail: 'dotted', link: 'solid', strike: 'dashed' } as const;

const radiusOf = ({ radius }: Of<'body'>, lens: Lens): number => Math.max(7, lens.length(radius));

export function drawFigure(figure: Figure, lens: Lens): Content {
  switch (figure.kind) {
    case 'wall':
      return box(lens, figure, { fill: 'solid' });
    case 'zone':
    case 'blast': {
      const [{ x, y }, colour] = [lens.place(figure.at), figure.kind === 'zone' ? '#2fb45f' : GOLD];
      return markup`<circle cx="${x}" cy="${y}" r="${lens.length(figure.radius)}" fill="${colour}" fill-opacity=".2" stroke="${colour}"/>`;
    }
    case 'sight':
      return sight(figure, lens);
    case 'body': {
      const [at, radius] = [lens.place(figure.at), radiusOf(figure, lens)];
      // A speck gets a rim, which tells it from a body of its colour beneath it.
      const rim =
        figure.radius === 0 &&
        markup`<circle cx="${at.x}" cy="${at.y}" r="${radius + 1.5}" ${paint({ fill: 'paper' })}/>`;
      return [
        rim,
        token({ ...figure, glyph: figure.label }, at, radius),
        figure.shielded &&
          markup`<circle cx="${at.x}" cy="${at.y}" r="${radius + 2}" fill="none" stroke="${SHIELD}" stroke-width="3"/>`,
      ];
    }
    default: {
      const { kind, points, side, stroke = STROKES[kind], stopped } = figure;
      const end = stopped ? 'cross' : kind === 'strike' ? 'head' : undefined;
      const straight = kind === 'strike' || (kind === 'link' && points.length === 2);
      const spots = straight
        ? clearOfBodies(points, lens, kind === 'link')
        : points.map(lens.place);
      return line(spots, stroke, colourOf(side), end);
    }
  }
}

export function box(
  { place }: Lens,
  { at, width, height }: Omit<Of<'wall'>, 'kind'>,
  roles: Parameters<typeof paint>[0],
): Content {
  const [from, to] = [place(at), place({ x: at.x + width, y: at.y + height })];
  return markup`<rect x="${from.x}" y="${from.y}" width="${Math.max(1.5, to.x - from.x)}" height="${Math.max(1.5, to.y - from.y)}" ${paint(roles)}/>`;
}

/**
 * The way of a line from edge to edge, or beside two bodies that leave it no room.
 * @param tied - whether it has to touch both
 */
function clearOfBodies([first, last]: readonly Spot[], lens: Lens, tied: boolean): Spot[] {
  if (!first || !last) return [];
  const [tail = 0, tip = 0] = [first, last].map(({ x, y }) => {
    const body = lens.bodies.find(({ at }) => at.x === x && at.y === y);
    return body ? radiusOf(body, lens) + 3 : 0;
  });
  const [from, to] = [lens.place(first), lens.place(last)];
  const heading = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  const cramped = Math.hypot(to.x - from.x, to.y - from.y) < tail + tip + 20;
  const beside = (ends: Spot[], pixels: number): Spot[] =>
    ends.map((one) => toward(one, heading - 90, pixels));
  if (tied)
    return cramped ? [from, ...beside([from, to], Math.min(tail, tip) + 6), to] : [from, to];
  if (cramped) return beside([from, to], Math.max(tail, tip) + 6);
  // Between two bodies it keeps to one side, so that an arrow back does not hide it.
  return beside([toward(from, heading, tail), toward(to, heading, -tip)], tail && tip && 4);
}

/** What a body sees, as its outline or as an arc with a line along its facing. Without a range, only the near part of an arc is drawn. */
function sight(figure: Of<'sight'>, lens: Lens): Content {
  const { facing, arc, range, side, outline, faint } = figure;
  const at = lens.place(figure.at);
  const near = Math.max(20, lens.length(0.5));
  const reach = range === undefined ? near : lens.length(range);
  const width = Math.min(360, Math.max(0, arc));
  const rim = Array.from({ length: 25 }, (_, n) =>
    toward(at, (facing % 360) + width * (n / 24 - 0.5), reach),
  );
  const corners = outline?.map(lens.place) ?? (width < 360 ? [at, ...rim] : rim);
  const colour = colourOf(side);
  const look = faint
    ? markup`fill-opacity=".09"`
    : markup`fill-opacity=".2"${range !== undefined && markup` stroke="${colour}" stroke-opacity=".6"`}`;
  return [
    markup`<polygon points="${pointsOf(corners)}" fill="${colour}" ${look}/>`,
    !outline && line([at, toward(at, facing % 360, near)], 'thin', colour),
  ];
}
