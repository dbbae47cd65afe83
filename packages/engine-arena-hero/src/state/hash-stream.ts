import type { Uuid } from '@rulewright/spec-arena-hero/messages';

const hexBytes = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function hex16(word: number): string {
  return `${hexBytes[(word >>> 8) & 0xff]}${hexBytes[word & 0xff]}`;
}

function hex32(word: number): string {
  return hex16(word >>> 16) + hex16(word);
}

/** A bijection on 32 bits, in which each bit of the input affects all of the output. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Numbers and UUIDs that look random but depend only on a key. It is not cryptographic. */
export class HashStream {
  #low = 0x243f6a88;
  #high = 0x13198a2e;
  #count = 0;

  /** The key is hashed as text, so that large Ticks and coordinates keep all their digits. */
  constructor(...key: (string | number)[]) {
    const text = key.join('/');
    for (let index = 0; index < text.length; index++) {
      this.#low = scramble(this.#low ^ text.charCodeAt(index));
      this.#high = scramble(this.#high + this.#low);
    }
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return (this.#next() >>> 0) % limit;
  }

  /** A version 4 UUID that this stream has not given before. */
  uuid(): Uuid {
    const first = hex32(this.#next());
    const second = (this.#next() & ~0xf000) | 0x4000;
    const third = (this.#next() & 0x3fffffff) | 0x80000000;
    const middle = `${hex16(second >>> 16)}-${hex16(second)}-${hex16(third >>> 16)}`;
    return `${first}-${middle}-${hex16(third)}${hex32(this.#next())}`;
  }

  /** A bijection of the count, so no word comes twice. */
  #next(): number {
    return scramble(scramble(this.#low + this.#count++) ^ this.#high);
  }
}
