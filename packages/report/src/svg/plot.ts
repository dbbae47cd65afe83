import { groupBy, type Plot, type Spot } from '@rulewright/spec';
import { markup } from '../markup.js';
import { colourOf, paint } from './palette.js';
import { type Block, caption, INNER, pointsOf } from './shapes.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [34, INNER - 46, 18, 90];
const DASHES = ['none', '5 3', '1.5 2.5'];
const MOST_SERIES = 8;

/** The least and the greatest of some values, never the same. */
function rangeOf(values: readonly number[]): [number, number] {
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const high = values.reduce((a, b) => Math.max(a, b), low);
  return low < high ? [low, high] : [Math.min(0, low), Math.max(high, low + 1, 1)];
}

/** Four digits, or as many more as it takes to tell the ends of a range apart. */
function endsOf(range: [number, number]): string[] {
  const rounded = (digits: number): string[] =>
    range.map((end) => String(Number(end.toPrecision(digits))));
  return new Set(rounded(4)).size > 1 ? rounded(4) : rounded(6);
}

/**
 * @param peers - plots that are seen beside it, and so share its scales
 * @param now - where the cursor stands
 */
export function plot(own: Plot, peers: readonly Plot[], now: number): Block {
  const all = [own, ...peers].flatMap(({ series }) => series.flatMap(({ points }) => points));
  const [xs, ys] = [rangeOf(all.map(({ x }) => x)), rangeOf(all.map(({ y }) => y))];
  const share = (value: number, [low, high]: [number, number]): number =>
    (value - low) / (high - low) || 0;
  const place = ({ x, y }: Spot): Spot => ({
    x: LEFT + share(x, xs) * (RIGHT - LEFT),
    y: BOTTOM - 4 - share(y, ys) * (BOTTOM - TOP - 8),
  });
  const lines = [...groupBy(own.series.slice(0, MOST_SERIES), ({ side }) => side).values()]
    .flatMap((team) =>
      team.map((one, n) => ({
        ...one,
        dash: DASHES[n % DASHES.length],
        spots: one.points.map(place),
      })),
    )
    .sort((a, b) => (a.spots.at(-1)?.y ?? 0) - (b.spots.at(-1)?.y ?? 0));
  let free = TOP;
  const drawn = lines.map(({ name, side, dash, spots }, n) => {
    // Each name stands by the end of its line, as far as the others leave room.
    const y = Math.max(
      free,
      Math.min((spots.at(-1)?.y ?? 0) + 3, BOTTOM + 10 - 10 * (lines.length - n)),
    );
    free = y + 10;
    const stroke = markup`stroke="${colourOf(side)}" stroke-width="1.8" stroke-dasharray="${dash}"`;
    return [
      markup`<polyline points="${pointsOf(spots)}" fill="none" ${stroke}/><path d="M${RIGHT + 3} ${y - 3}h9" ${stroke}/>`,
      caption(name.slice(0, 6), { x: RIGHT + 15, y }, 'start'),
    ];
  });
  const [[least = '', most = ''], cursor] = [endsOf(ys), place({ x: now, y: 0 }).x];
  return {
    height: BOTTOM + 14,
    content: [
      caption(own.title, { x: LEFT, y: 11 }, 'start'),
      markup`<rect x="${LEFT}" y="${TOP}" width="${RIGHT - LEFT}" height="${BOTTOM - TOP}" ${paint({ fill: 'ground', stroke: 'line' })}/>`,
      markup`<path d="M${cursor} ${TOP}V${BOTTOM}" stroke-width="1.5" ${paint({ stroke: 'ink' })}/>`,
      drawn,
      caption(most, { x: LEFT - 4, y: TOP + 8 }, 'end'),
      caption(least, { x: LEFT - 4, y: BOTTOM - 1 }, 'end'),
      caption(String(xs[0]), { x: LEFT, y: BOTTOM + 12 }, 'start'),
      caption(`${own.unit} ${xs[1]}`, { x: RIGHT, y: BOTTOM + 12 }, 'end'),
    ],
  };
}
