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
