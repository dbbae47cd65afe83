import type { Mark, MarkShape, Spot } from '@rulewright/spec';
import { type Content, markup, type Markup } from '../markup.js';
import { colourOf, GOLD, paint, SHIELD } from './palette.js';

/** A part of a card. It starts at y = 0, and is as wide as {@link INNER}. */
export interface Block {
  height: number;
  content: Content;
}

/** The width of a card, which fits a phone, and that of what is on it. */
export const [WIDTH, INNER] = [336, 312];

const GROUND: readonly MarkShape[] = ['block', 'shade', 'gem', 'heap', 'star', 'cross'];

export const isGround = ({ shape }: Pick<Mark, 'shape'>): boolean =>
  shape !== undefined && GROUND.includes(shape);

/** The place at a distance from another, in degrees clockwise from up. */
export function toward({ x, y }: Spot, degrees: number, distance: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + Math.sin(angle) * distance, y: y - Math.cos(angle) * distance };
}

export const pointsOf = (spots: readonly Spot[]): Markup =>
  markup`${spots.map(({ x, y }) => markup`${x},${y} `)}`;

function polygon(at: Spot, radii: readonly number[], paints: Content): Markup {
  const corners = radii.map((radius, n) => toward(at, (n * 360) / radii.length, radius));
  return markup`<polygon points="${pointsOf(corners)}" ${paints}/>`;
}

function square({ x, y }: Spot, half: number, paints: Content): Markup {
  return markup`<rect x="${x - half}" y="${y - half}" width="${2 * half}" height="${2 * half}" rx="${half / 4}" ${paints}/>`;
}

function outline(shape: MarkShape, at: Spot, r: number, colour: string): Markup {
  const filled = (fill: string): Markup => markup`fill="${fill}"`;
  const { x, y } = at;
  switch (shape) {
    case 'square':
      return square(at, r * 0.92, filled(colour));
    case 'diamond':
      return polygon(at, Array<number>(4).fill(r * 1.2), filled(colour));
    case 'hexagon':
      return polygon(at, Array<number>(6).fill(r * 1.1), filled(colour));
    case 'block':
      return square(at, r * 1.2, paint({ fill: 'solid' }));
    case 'shade':
      return square(at, r * 1.15, markup`fill="#9a45c9" opacity=".25"`);
    case 'gem':
      return polygon(at, [r * 0.8, r * 0.55, r * 0.8, r * 0.55], filled('#1fb8a0'));
    case 'heap':
      return polygon({ x, y: y + r * 0.15 }, Array<number>(3).fill(r * 0.8), filled('#b9793b'));
    case 'star':
      return polygon(
        at,
        Array.from({ length: 10 }, (_, n) => r * (n % 2 ? 0.42 : 0.95)),
        filled(GOLD),
      );
    case 'cross':
      return markup`<path d="M${x - r / 2} ${y - r / 2}l${r} ${r}m0 ${-r}l${-r} ${r}" stroke-width="2" ${paint({ stroke: 'dim' })}/>`;
    case 'disc':
      return markup`<circle cx="${x}" cy="${y}" r="${r}" ${filled(colour)}/>`;
  }
}

/** A mark about a centre, with its label and its gauges. */
export function token(mark: Omit<Mark, 'x' | 'y'>, at: Spot, radius: number): Markup {
  const { shape = 'disc', glyph, label = glyph, side, gauges = [], faded } = mark;
  const size = radius * (label.length > 2 ? 0.8 : label.length > 1 ? 0.95 : 1.1);
  const thick = Math.max(1.5, radius / 6);
  const bars = gauges.slice(0, 2).map((share, n) => {
    const place = markup`x="${at.x - radius}" y="${at.y + radius * 1.2 + n * (thick + 0.5)}" height="${thick}"`;
    const full = 2 * radius * Math.min(1, Math.max(0, share || 0));
    return markup`<rect ${place} width="${2 * radius}" ${paint({ fill: 'line' })}/><rect ${place} width="${full}" fill="${n === 0 ? '#2fb45f' : SHIELD}"/>`;
  });
  const text =
    !isGround(mark) &&
    markup`<text x="${at.x}" y="${at.y + size * 0.35}" font-size="${size}" font-weight="600" text-anchor="middle" fill="#fff">${label}</text>`;
  const drawn = markup`${outline(shape, at, radius, colourOf(side))}${text}${bars}`;
  return faded ? markup`<g opacity=".35">${drawn}</g>` : drawn;
}

/** A line with a head, which keeps `clear` of its two ends. An attack's is dashed. */
export function arrow(from: Spot, to: Spot, clear: number, side?: number, dashed = false): Content {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length <= 2 * clear) return undefined;
  const heading = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  // A little to one side, so that two arrows between the same cells do not hide each other.
  const along = (distance: number): Spot =>
    toward(toward(from, heading, distance), heading + 90, 3);
  const head = Math.min(9, length - 2 * clear);
  const [tail, neck, tip] = [along(clear), along(length - clear - head), along(length - clear)];
  const barbs = [-90, 90].map((turn) => toward(neck, heading + turn, head / 2));
  const colour = colourOf(side);
  return markup`<polyline points="${pointsOf([tail, neck])}" stroke="${colour}" stroke-width="2.5"${dashed && markup` stroke-dasharray="3 2"`}/><polygon points="${pointsOf([tip, ...barbs])}" fill="${colour}"/>`;
}

/** Small text, such as the numbers along an axis. */
export function caption(text: string, { x, y }: Spot, anchor: 'start' | 'middle' | 'end'): Markup {
  return markup`<text x="${x}" y="${y}" font-size="10" text-anchor="${anchor}" ${paint({ fill: 'dim' })}>${text}</text>`;
}
