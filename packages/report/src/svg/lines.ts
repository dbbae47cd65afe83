import type { Spot, Stroke } from '@rulewright/spec';
import { type Content, markup } from '../markup.js';
import { paint } from './palette.js';
import { pointsOf, toward } from './shapes.js';

const LOOKS: Record<Stroke, Content> = {
  solid: markup`stroke-width="3"`,
  thin: markup`stroke-width="1.3"`,
  dashed: markup`stroke-width="2.5" stroke-dasharray="4 3"`,
  dotted: markup`stroke-width="2" stroke-dasharray="1 4" stroke-linecap="round"`,
  wavy: markup`stroke-width="2" stroke-linejoin="round"`,
};
/** In pixels: the length of an arrow's head, and that of half a wave. */
const [HEAD, WAVE] = [8, 4];
const MOST_WAVES = 120;

/** A line through some places, which may end in the head of an arrow or in a cross. */
export function line(
  spots: readonly Spot[],
  stroke: Stroke,
  colour: string,
  end?: 'head' | 'cross',
): Content {
  const [from, to] = spots.slice(-2);
  if (!from || !to) return undefined;
  const heading = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  const neck = end === 'head' ? toward(to, heading, -HEAD) : to;
  const count = Math.min(MOST_WAVES, Math.hypot(neck.x - from.x, neck.y - from.y) / WAVE);
  const waves = Array.from({ length: stroke === 'wavy' ? count : 0 }, (_, n) =>
    toward(toward(from, heading, (n + 0.5) * WAVE), heading + 90, n % 2 ? 2.5 : -2.5),
  );
  const barbs = [-90, 90].map((turn) => toward(neck, heading + turn, HEAD / 2));
  return [
    markup`<polyline points="${pointsOf([...spots.slice(0, -1), ...waves, neck])}" fill="none" stroke="${colour}" ${LOOKS[stroke]}/>`,
    end === 'head' && markup`<polygon points="${pointsOf([to, ...barbs])}" fill="${colour}"/>`,
    end === 'cross' &&
      markup`<path d="M${to.x - 5} ${to.y - 5}l10 10m0 -10l-10 10" stroke-width="2.5" ${paint({ stroke: 'ink' })}/>`,
  ];
}
