import { escaped } from './markup.js';
import { plainLine, plainText } from './plain-text.js';

/** What may stand between backticks anywhere, in a table too. */
const SPAN = /(?<!`)`([^`|\\]+)`(?!`)/;
/** What some site generators act on even there. */
const DIRECTIVE = /\{[{%]|<!--/;

/**
 * Text that stays text. What it has between backticks becomes code. An `@` summons nobody, an
 * address is no link, and braces are no template.
 */
export function prose(text: string): string {
  const quoted = (part: string): string =>
    part
      .replace(/[\\`*_[\]<>|#~&$]|(?<=\/)\/|(?<=www)\./gi, '\\$&')
      .replace(/@(?=\w)/g, '@&#8203;')
      .replace(/[{}]/g, (brace) => `&#${brace.charCodeAt(0)};`);
  return plainLine(text)
    .trim()
    .split(SPAN)
    .map((part, n) => (n % 2 === 1 && !DIRECTIVE.test(part) ? `\`${part}\`` : quoted(part)))
    .join('')
    .replace(/^(\d*)([-+=:]|(?<=\d)[.)](?=\s|$))/, '$1\\$2');
}

/** A name or a value. */
export function code(text: string): string {
  return /[`|\\]|^\s*$/.test(text) ? prose(text) : prose(`\`${text}\``);
}

/** Lines as they are, in a fence that none of them can close. */
export function fenced(lines: readonly string[], language = 'text'): string[] {
  const text = plainText(lines.join('\n'));
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return [fence + language, ...text.split('\n'), fence];
}

/** A table of cells that are Markdown already. */
export function table(head: readonly string[], body: readonly string[][]): string[] {
  const rows = [head, head.map(() => '---'), ...body];
  return body.length > 0 ? rows.map((row) => `| ${row.join(' | ')} |`) : [];
}

/** Blocks that are folded away. */
export function details(summary: string, blocks: string[][]): string[][] {
  const safe = escaped(plainLine(summary)).replace(/[{}@]/g, (char) => `&#${char.charCodeAt(0)};`);
  return [['<details>', `<summary>${safe}</summary>`], ...blocks, ['</details>']];
}

/** A heading over some blocks, if they have any lines. */
export function section(heading: string, blocks: string[][]): string[][] {
  return blocks.flat().length > 0 ? [[heading], ...blocks] : [];
}

/** A place to link to, which is the same under any site generator. */
export function anchor(name: string): string {
  return `<a id="${escaped(name)}"></a>`;
}

/** Fenced code, and code within a line. */
const CODE = /(^```[^`\n]*\n[^]*?^```$|(?<!`)`[^`\n]+`(?!`))/m;

/** An author's Markdown. It keeps its emphasis, lists, links and code, and its HTML and templates stay text. */
export function ownMarkdown(text: string): string[] {
  const inert = (part: string): string =>
    part.replace(/[<{}]/g, (char) => `&#${char.charCodeAt(0)};`);
  const parts = plainText(text).trim().split(CODE);
  const safe = parts.map((part, n) => {
    if (n % 2 === 0) return inert(part);
    if (part.startsWith('```')) return part.replaceAll('<!--', '<\u200b!--');
    return DIRECTIVE.test(part) ? prose(part) : part;
  });
  return text.trim() ? safe.join('').split('\n') : [];
}
