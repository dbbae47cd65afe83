import type { Span } from '@rulewright/spec';
import type { Maybe } from './maybe.js';

/** The span that holds one value. */
export function exactly(value: number): Span {
  return { least: value, most: value };
}

export const NOTHING = exactly(0);

/** A loss of any size that shows in a reserve. */
export const SOMETHING: Span = { least: 1e-3, most: 1e9 };

export function between(...values: number[]): Span {
  return { least: Math.min(...values), most: Math.max(...values) };
}

export function atMost(most: number): Span {
  return { least: -Infinity, most };
}

export function atLeast(least: number): Span {
  return { least, most: Infinity };
}

export function widened({ least, most }: Span, tolerance: number): Span {
  return { least: least - tolerance, most: most + tolerance };
}

export function plus(a: Span, b: Span): Span {
  return { least: a.least + b.least, most: a.most + b.most };
}

export function minus(a: Span, b: Span): Span {
  return { least: Math.max(0, a.least - b.most), most: Math.max(0, a.most - b.least) };
}

export function times({ least, most }: Span, factor: number): Span {
  return between(least * factor, most * factor);
}

/** What a function that only rises, or only falls, makes of a span. */
export function through({ least, most }: Span, map: (value: number) => number): Span {
  return between(map(least), map(most));
}

/** What a function that rises with both of its arguments makes of two spans. */
export function combined(a: Span, b: Span, map: (a: number, b: number) => number): Span {
  return { least: map(a.least, b.least), most: map(a.most, b.most) };
}

export function lesser(a: Span, b: Span): Span {
  return { least: Math.min(a.least, b.least), most: Math.min(a.most, b.most) };
}

/** An amount that counts only if something is so. */
export function provided(condition: Maybe, amount: Span): Span {
  return condition === true ? amount : condition === false ? NOTHING : between(0, amount.most);
}

export function exceeds({ least, most }: Span, limit: number, tolerance: number): Maybe {
  return most < limit - tolerance ? false : least > limit + tolerance ? true : 'maybe';
}

export function admits({ least, most }: Span, value: unknown, tolerance = 0): boolean {
  const slack = tolerance + 1e-9;
  return typeof value === 'number' && value >= least - slack && value <= most + slack;
}

export function rounded(value: number, decimals = 6): number {
  return Number(value.toFixed(decimals));
}

/** A span as a report shows it. */
export function spelled({ least, most }: Span): number | string {
  const [from, to] = [rounded(least), rounded(most)];
  return from === to ? from : `${from} to ${to}`;
}
