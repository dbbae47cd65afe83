import { checkPatterns, rulesOf, UsageError } from '@rulewright/runner';
import { isRecord, type Suite } from '@rulewright/spec';
import { parseJson, readText, withFile } from './read.js';

/**
 * The entries of a baseline file. It lists ids or patterns, with `#` for comments; or it is a JSON
 * list of them; or it is an earlier `report.json`.
 */
export function readBaseline(path: string, suite: Suite): string[] {
  const text = readText(path);
  const ids = [...rulesOf(suite).keys()];
  const checked = (entries: string[], place: string): string[] => {
    withFile(place, () => checkPatterns(entries, ids));
    return entries;
  };
  if (/^\s*[[{]/.test(text)) {
    const json = parseJson(text, path);
    return checked(
      withFile(path, () => entriesOf(json)),
      path,
    );
  }
  return text
    .split(/\r\n|\r|\n/)
    .flatMap((line, index) =>
      checked(line.split('#')[0]?.match(/[^\s,]+/g) ?? [], `${path}:${index + 1}`),
    );
}

function entriesOf(json: unknown): string[] {
  const list: unknown = isRecord(json) ? json.failures : json;
  const entries = Array.isArray(list)
    ? list.map((one: unknown) => (isRecord(one) ? one.id : one))
    : [undefined];
  if (entries.every((one) => typeof one === 'string')) return entries;
  throw new UsageError('A baseline in JSON is a list of ids, or a report.json.');
}
