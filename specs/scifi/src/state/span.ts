import type { Truth } from './truth.js';

/** The values that a number may rightly have. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

export function exactly(value: number): Span {
  return { least: value, most: value };
}

export const NOTHING = exactly(0);

export function between(...values: number[]): Span {
  return { least: Math.min(...values), most: Math.max(...values) };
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

export function lesser(a: Span, b: Span): Span {
  return { least: Math.min(a.least, b.least), most: Math.min(a.most, b.most) };
}

/** An amount that counts only if something is so. */
export function provided(truth: Truth, amount: Span): Span {
  return truth === true ? amount : truth === false ? NOTHING : between(0, amount.most);
}

export function atMost({ least, most }: Span, limit: number, tolerance: number): Truth {
  return most < limit - tolerance ? true : least > limit + tolerance ? false : 'maybe';
}

export function admits({ least, most }: Span, value: unknown, tolerance: number): boolean {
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
