/** What a hash is taken of. */
export type Subject = readonly (string | number)[];

/** An unsigned 32-bit hash. */
export function hash(subject: Subject): number {
  let state = 0x811c9dc5;
  for (const part of subject) {
    const text = String(part);
    for (let index = 0; index < text.length; index++) {
      state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
    }
    state = scramble(state + 1);
  }
  return state;
}

/** Spreads every bit of a word over all 32, so that low bits are safe to take a remainder of. */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

const hexBytes = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** A UUID that differs for each `serial` of one seed. `versioned` gives it the marks of version 4. */
export function uuid(seed: number, serial: number, versioned: boolean): string {
  let word = seed;
  let text = '';
  for (let lane = 0; lane < 4; lane++) {
    word = scramble(word + serial + 0x9e3779b9);
    for (let shift = 24; shift >= 0; shift -= 8) text += hexBytes[(word >>> shift) & 255] ?? '';
  }
  return [
    text.slice(0, 8),
    text.slice(8, 12),
    (versioned ? '4' : '0') + text.slice(13, 16),
    (versioned ? '9' : 'f') + text.slice(17, 20),
    text.slice(20),
  ].join('-');
}
