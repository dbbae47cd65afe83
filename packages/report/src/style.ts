import picocolors from 'picocolors';
import { plainText } from './plain-text.js';

/** How to write for a terminal. */
export interface TerminalOptions {
  /**
   * Whether to use colours.
   * @defaultValue false
   */
  color?: boolean;
  /**
   * The columns at which prose is wrapped.
   * @defaultValue 100
   */
  width?: number;
}

export type Colors = ReturnType<typeof picocolors.createColors>;

export interface Style {
  colors: Colors;
  /** The columns at which prose is wrapped. */
  width: number;
  /** Prose as indented lines. */
  wrap(text: string, indent: number): string[];
}

export function styleOf({ color = false, width = 100 }: TerminalOptions): Style {
  const wrapLine = (line: string, indent: number): string[] => {
    const lines: string[] = [];
    for (const word of line.split(' ')) {
      const last = lines.at(-1);
      if (last === undefined || (last && indent + last.length + 1 + word.length > width))
        lines.push(word);
      else lines[lines.length - 1] = `${last} ${word}`;
    }
    return lines.map((one) => ' '.repeat(indent) + one);
  };
  return {
    colors: picocolors.createColors(color),
    width,
    wrap: (text, indent) =>
      plainText(text)
        .split('\n')
        .flatMap((line) => wrapLine(line, indent)),
  };
}

/** A count with its noun: `1 case`, `6,000 cases`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Blocks of lines as text, with a blank line between them. */
export function paragraphs(blocks: string[][]): string {
  const filled = blocks.filter((block) => block.length > 0);
  return `${filled.map((block) => block.map((line) => line.trimEnd()).join('\n')).join('\n\n')}\n`;
}
