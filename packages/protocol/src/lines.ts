/** The longest message, in characters. A world of 100,000 objects takes about half of it. */
export const MAX_LINE = 32 * 1024 * 1024;

/** What {@link Lines} needs of a `TextDecoder`. */
export interface Decoder {
  /** Turns the next bytes into text. */
  decode(chunk: Uint8Array, options: { stream: boolean }): string;
}

/** Cuts a stream of UTF-8 into lines, without holding more than {@link MAX_LINE} of it. */
export class Lines {
  /** What has come since the last line break. */
  rest = '';

  constructor(private readonly decoder: Decoder = new TextDecoder()) {}

  /** The lines that a chunk completes. */
  push(chunk: Uint8Array): string[] {
    const lines = this.decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = this.rest + (lines[0] ?? '');
    this.rest = lines.pop() ?? '';
    return lines;
  }

  /** Whether the unfinished line is past the limit. */
  get overlong(): boolean {
    return this.rest.length > MAX_LINE;
  }
}
