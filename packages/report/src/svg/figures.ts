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
      return [
        token({ ...figure, glyph: figure.label }, at, radius),
        figure.shielded &&
          markup`<circle cx="${at.x}" cy="${at.y}" r="${radius + 2}" fill="none" stroke="${SHIELD}" stroke-width="3"/>`,
      ];
    }
    default: {
      const { kind, points, side, stroke = STROKES[kind], stopped } = figure;
      const directed = kind === 'strike';
      const end = stopped ? 'cross' : directed ? 'head' : undefined;
      const spots = directed ? clearOfBodies(points, lens) : points.map(lens.place);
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

/** The ends of an arrow. It runs from edge to edge, or beside two bodies that leave it no room. */
function clearOfBodies([first, last]: readonly Spot[], lens: Lens): Spot[] {
  if (!first || !last) return [];
  const [tail = 0, tip = 0] = [first, last].map(({ x, y }) => {
    const body = lens.bodies.find(({ at }) => at.x === x && at.y === y);
    return body ? radiusOf(body, lens) + 3 : 0;
  });
  const [from, to] = [lens.place(first), lens.place(last)];
  const heading = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  const cramped = Math.hypot(to.x - from.x, to.y - from.y) < tail + tip + 20;
  const ends = cramped ? [from, to] : [toward(from, heading, tail), toward(to, heading, -tip)];
  // Between two bodies it keeps to one side, so that an arrow back does not hide it.
  const aside = cramped ? Math.max(tail, tip) + 6 : tail && tip && 4;
  return ends.map((one) => toward(one, heading - 90, aside));
}

/** What a body sees, with a line along its facing. Without a range, only the near part is drawn. */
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
    ? markup`fill-opacity=".08"`
    : markup`fill-opacity=".2"${range !== undefined && markup` stroke="${colour}" stroke-opacity=".6"`}`;
  return [
    markup`<polygon points="${pointsOf(corners)}" fill="${colour}" ${look}/>`,
    line([at, toward(at, facing % 360, near)], 'thin', colour),
  ];
}
