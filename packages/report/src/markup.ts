import { plainText } from './plain-text.js';

/** HTML or SVG that is safe to insert. Only {@link markup} makes it from other text. */
export interface Markup {
  readonly source: string;
}

/** What may stand in a {@link markup} template. `false` and `undefined` leave nothing. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** Text that stays text in HTML and XML, between tags or in a quoted attribute. */
export function escaped(text: string): string {
  return plainText(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A template of HTML or SVG, in which every string is escaped and every number kept short. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return { source: String.raw({ raw: parts }, ...values.map(sourceOf)) };
}

function sourceOf(value: Content): string {
  if (value === undefined || value === false) return '';
  if (typeof value === 'string') return escaped(value);
  if (typeof value === 'number') return String(Number(value.toFixed(2)));
  return 'source' in value ? value.source : value.map(sourceOf).join('');
}
