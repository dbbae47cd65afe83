import type { Estimate } from '@rulewright/runner/pure';
import type { Spot } from '@rulewright/spec';
import { markup, type Markup } from '../markup.js';
import { colourOf, paint } from './palette.js';
import { caption, pointsOf, WIDTH } from './shapes.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [42, WIDTH - 14, 10, 150];
const MOST_NUMBERS = 8;

/** Means along an axis, each with its interval. */
export interface Curve {
  side?: number;
  dashed?: boolean;
  points: (Estimate & { x: number })[];
}

/** Round values that take in a range, from 0 where that is near. */
function scaleOf(low: number, high: number): number[] {
  const from = low > 0 && low < high / 2 ? 0 : low;
  const rough = (high - from || Math.abs(high) || 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 2.5, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(from / step);
  const count = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: count + 1 }, (_, n) => Number(((first + n) * step).toPrecision(10)));
}

/** @param isShare - whether the values are from 0 to 1, and shown in percent */
export function chart(
  title: string,
  axis: string,
  curves: readonly Curve[],
  isShare: boolean,
): Markup {
  // An interval may reach below 0 where no value does.
  const floor = curves.some(({ points }) => points.some(({ mean }) => mean < 0)) ? -Infinity : 0;
  const all = curves.flatMap(({ points }) => points);
  const xs = [...new Set(all.map(({ x }) => x))].sort((a, b) => a - b);
  const ys = isShare
    ? scaleOf(0, 1)
    : scaleOf(
        Math.min(...all.map(({ low }) => Math.max(floor, low))),
        Math.max(...all.map(({ high }) => high)),
      );
  const share = (value: number, scale: number[]): number =>
    (value - (scale[0] ?? 0)) / ((scale.at(-1) ?? 0) - (scale[0] ?? 0)) || 0;
  const place = (x: number, y: number): Spot => ({
    x: LEFT + 8 + share(x, xs) * (RIGHT - LEFT - 16),
    y: BOTTOM - share(y, ys) * (BOTTOM - TOP),
  });
  const rules = ys.map((value) => {
    const { y } = place(0, value);
    const text = isShare ? `${100 * value}%` : String(value);
    return [
      markup`<path d="M${LEFT} ${y}H${RIGHT}" ${paint({ stroke: 'line' })}/>`,
      caption(text, { x: LEFT - 5, y: y + 3 }, 'end'),
    ];
  });
  const numbers = xs
    .filter((_, n) => n % Math.ceil(xs.length / MOST_NUMBERS) === 0)
    .map((x) => caption(String(x), { x: place(x, 0).x, y: BOTTOM + 14 }, 'middle'));
  const lines = curves.map(({ side, dashed, points }) => {
    const [means, highs, lows] = (['mean', 'high', 'low'] as const).map((end) =>
      points.map((one) => place(one.x, Math.max(floor, one[end]))),
    ) as [Spot[], Spot[], Spot[]];
    const colour = colourOf(side);
    const dots = means.map(
      ({ x, y }) => markup`<circle cx="${x}" cy="${y}" r="2.5" fill="${colour}"/>`,
    );
    return markup`<polygon points="${pointsOf([...highs, ...lows.reverse()])}" fill="${colour}" opacity="${dashed ? 0.07 : 0.15}"/><polyline points="${pointsOf(means)}" fill="none" stroke="${colour}" stroke-width="2"${dashed && markup` stroke-dasharray="4 3"`}/>${!dashed && dots}`;
  });
  const height = BOTTOM + 32;
  return markup`<figure><figcaption>${title}</figcaption><svg class="card" role="img" aria-label="${title}" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}">${rules}${numbers}${caption(axis, { x: (LEFT + RIGHT) / 2, y: height - 3 }, 'middle')}${lines}</svg></figure>`;
}

/** Intervals of shares, one under another, on a scale from 0 to 1. The last is in colour. */
export function whiskers(estimates: readonly (Estimate | undefined)[]): Markup {
  const [width, height] = [128, 8 * estimates.length + 4];
  const at = (share: number): number => 4 + share * (width - 8);
  const drawn = estimates.map((one, n) => {
    const [y, colour] = [6 + 8 * n, colourOf(n === estimates.length - 1 ? 1 : undefined)];
    return (
      one &&
      markup`<path d="M${at(one.low)} ${y}H${at(one.high)}" stroke="${colour}" stroke-width="2"/><circle cx="${at(one.mean)}" cy="${y}" r="3" fill="${colour}"/>`
    );
  });
  const scale = [0, 0.5, 1].map((share) => markup`M${at(share)} 0v${height}`);
  return markup`<svg class="card" aria-hidden="true" width="${width}" height="${height}"><path d="${scale}" ${paint({ stroke: 'line' })}/>${drawn}</svg>`;
}
