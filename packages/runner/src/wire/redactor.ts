/** So many characters of a token in a row count as the token, since an echo may be cut short. */
const PIECE = 8;

/** Takes tokens out of text: as they are, in any case, and in the encodings of JSON, URLs and Base64. */
export class Redactor {
  private readonly pieces = new Set<string>();
  private readonly lengths = new Set<number>();

  constructor(tokens: readonly string[]) {
    for (const form of tokens.flatMap(formsOf)) {
      const length = Math.min(PIECE, form.length);
      this.lengths.add(length);
      for (let at = 0; at + length <= form.length; at++)
        this.pieces.add(form.slice(at, at + length).toLowerCase());
    }
  }

  /** @param most - the characters that are kept */
  text(text: string, most: number): string {
    let [kept, hiddenUntil] = ['', -1];
    for (let at = 0; at < text.length; at++) {
      if (kept.length >= most) return `${kept}… (${text.length} characters)`;
      for (const length of this.lengths) {
        if (!this.pieces.has(text.slice(at, at + length).toLowerCase())) continue;
        if (at > hiddenUntil) kept += '<token>';
        hiddenUntil = Math.max(hiddenUntil, at + length);
      }
      if (at >= hiddenUntil) kept += text[at];
    }
    return kept;
  }

  /** A JSON value as it is, or else, if it is long or holds a token, what may be shown of it. */
  value(value: unknown, most: number): unknown {
    if (value === undefined) return undefined;
    if (typeof value === 'string') return this.text(value, most);
    const json = JSON.stringify(value);
    const shown = this.text(json, most);
    return shown === json ? JSON.parse(json) : shown;
  }
}

function formsOf(token: string): string[] {
  // Base64 depends on where in its text the token begins, so each of the three ways is a form.
  const shifts = token.length < PIECE ? [0] : [0, 1, 2];
  const encoded = shifts.map((shift) => btoa(token.slice(shift)));
  const urlSafe = encoded.map((text) => text.replaceAll('+', '-').replaceAll('/', '_'));
  return [
    token,
    JSON.stringify(token).slice(1, -1),
    encodeURIComponent(token),
    ...encoded,
    ...urlSafe,
  ];
}
