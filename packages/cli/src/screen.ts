import type { TerminalOptions } from '@rulewright/report';

/** How to write to standard output, going by it and by `NO_COLOR` and `FORCE_COLOR`. */
export function screen(): TerminalOptions {
  const { isTTY, columns } = process.stdout;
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
