import { randomInt } from 'node:crypto';
import { InvalidArgumentError } from 'commander';

export function whole(min: number, max = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function seed(text: string): number {
  return text === 'random'
    ? randomInt(2 ** 31)
    : whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)(text);
}

export function list(text: string, earlier: string[] = []): string[] {
  const items = text.match(/[^\s,]+/g);
  if (!items) throw new InvalidArgumentError('It is empty.');
  return [...new Set([...earlier, ...items])];
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

const MILLISECONDS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000 };

/** A time such as `90s` or `1h30m`, in milliseconds. */
export function duration(text: string): number {
  const parts = [...text.matchAll(/\s*(\d+(?:\.\d+)?)\s*(h|m|s)(?:in|ec)?\s*/giy)];
  const whole = parts.map(([part]) => part).join('') === text;
  const total = parts.reduce(
    (sum, [, number, unit = '']) => sum + Number(number) * (MILLISECONDS[unit.toLowerCase()] ?? 0),
    0,
  );
  if (whole && total >= 1) return Math.round(total);
  throw new InvalidArgumentError('It must be a time with its unit, such as 90s, 10m or 1h30m.');
}

export function shard(text: string): { index: number; count: number } {
  const [, index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? [];
  if (count) return { index: Number(index), count: Number(count) };
  throw new InvalidArgumentError('It must be like 2/4, for the second of four.');
}
