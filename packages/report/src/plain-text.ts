/** Control characters but for tabs and line breaks, those that reorder text, and half pairs. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Text from an engine or a file, made unable to steer a terminal or to break XML. */
export function plainText(text: string): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replaceAll('\r\n', '\n').replace(UNPRINTABLE, escape);
}

/** The same, on one line. */
export function plainLine(text: string): string {
  return plainText(text).replace(/[\t\n]+/g, ' ');
}
