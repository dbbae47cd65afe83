import type { Dice } from '@rulewright/spec';

/** Hexadecimal digits with no pattern, so that an engine's own new ids will not meet ours. */
const STOCK = 'c3a95e07b1d84f62a07e3b58d91c64f2';

/** Each byte as two digits. Writing a large number in base 16 is slow, and a run makes many ids. */
const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function uuid(digits: string): string {
  const part = (from: number, to: number): string => digits.slice(from, to);
  return `${part(0, 8)}-${part(8, 12)}-4${part(13, 16)}-a${part(17, 20)}-${part(20, 32)}`;
}

/** A source of distinct ids for one scene, in one of the styles that trip up comparisons. */
export function idSource(dice: Dice, taken: Iterable<string>): () => string {
  const hex = (count: number): string => {
    const value = dice.between(0, 2 ** (4 * count) - 1);
    const byte = (shift: number): string => BYTES[(value >>> shift) & 255] as string;
    return (byte(24) + byte(16) + byte(8) + byte(0)).slice(-count);
  };
  const varied = (at: number, count: number): string =>
    STOCK.slice(0, at) + hex(count) + STOCK.slice(at + count);
  const random = (): string => hex(8) + hex(8) + hex(8) + hex(8);
  const place = dice.between(1, 31);
  const style = dice.pick([
    random,
    random,
    // Few enough to recur from case to case, which shows state that is kept by id.
    (): string => varied(0, 1),
    (): string => varied(0, 1),
    // Alike but for one place: the last digits, or a group that some libraries store byte-swapped.
    (): string => varied(29, 3),
    (): string => varied(dice.pick([5, 9, 20]), 3),
    (): string => varied(place, 1),
    // Both ends of the order, and both sides of the sign bit.
    (): string => dice.pick(['0000000', '7ffffff', '8000000', 'fffffff']) + random().slice(7),
  ]);
  const used = new Set(taken);
  return () => {
    let id = uuid(style());
    while (used.has(id)) id = uuid(random());
    used.add(id);
    return id;
  };
}
