import { plainLine, plainText } from './plain-text.js';

/** What may stand between backticks anywhere, in a table too. */
const SPAN = /(?<!`)`([^`|\\]+)`(?!`)/;

/** Text that stays text. What it has between backticks becomes code, and an `@` summons nobody. */
export function prose(text: string): string {
  const escaped = (part: string): string =>
    part.replace(/[\\`*_[\]<>|#~&$]/g, '\\$&').replace(/@(?=\w)/g, '@&#8203;');
  return plainLine(text)
    .trim()
    .split(SPAN)
    .map((part, n) => (n % 2 === 1 ? `\`${part}\`` : escaped(part)))
    .join('')
    .replace(/^(\d*)([-+=]|(?<=\d)[.)](?=\s|$))/, '$1\\$2');
}

/** A name or a value. */
export function code(text: string): string {
  return /[`|\\]|^\s*$/.test(text) ? prose(text) : prose(`\`${text}\``);
}

/** Lines as they are, in a fence that none of them can close. */
export function fenced(lines: readonly string[]): string[] {
  const text = plainText(lines.join('\n'));
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return [`${fence}text`, ...text.split('\n'), fence];
}

/** A table of cells that are Markdown already. */
export function table(head: readonly string[], body: readonly string[][]): string[] {
  const rows = [head, head.map(() => '---'), ...body];
  return body.length > 0 ? rows.map((row) => `| ${row.join(' | ')} |`) : [];
}
