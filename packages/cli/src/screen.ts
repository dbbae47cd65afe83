import type { TerminalOptions } from '@rulewright/report';

/** How to write to a stream, going by it and by `NO_COLOR` and `FORCE_COLOR`. */
export function screen({ isTTY, columns }: NodeJS.WriteStream = process.stdout): TerminalOptions {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== '0' : isTTY && TERM !== 'dumb';
  return {
    color: !NO_COLOR && wanted,
    width: isTTY ? Math.max(40, Math.min(columns - 1, 100)) : 100,
  };
}

/** A command as it would be typed into a shell. */
export function quoted(words: readonly string[]): string {
  const quote = (word: string): string =>
    process.platform === 'win32'
      ? `"${word.replaceAll('"', '""')}"`
      : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quote(word))).join(' ');
}

/** How the user calls this program. */
export function invocation(): string[] {
  return process.env.npm_command ? ['npx', 'rulewright'] : ['rulewright'];
}

/** The command that repeats a run, from the options that it was given. Where its files go is left out. */
export function commandFor(words: string[], flags: object, engine: string[] = []): string {
  const options = Object.entries(flags).flatMap(([name, value]: [string, unknown]) => {
    if (name === 'out' || value === undefined || value === false) return [];
    const option = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return value === true ? [option] : [option, [value].flat().join(',')];
  });
  return quoted([
    ...invocation(),
    ...words,
    ...options,
    ...(engine.length > 0 ? ['--', ...engine] : []),
  ]);
}
