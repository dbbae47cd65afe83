import {
  checkFormat,
  checkPatterns,
  idOfKey,
  readReport,
  type Report,
  rulesOf,
  UsageError,
} from '@rulewright/runner';
import { isRecord, type Suite } from '@rulewright/spec';
import { parseJson, readText, withFile } from './read.js';

/**
 * What a baseline file holds. It lists ids, patterns or ids with their signatures, with `#` for
 * comments; or it is a JSON list of them; or it is an earlier `report.json`.
 */
export function readBaseline(path: string, suite: Suite): string[] | Report {
  const text = readText(path);
  const ids = [...rulesOf(suite).keys()];
  const checked = (entries: string[], place: string): string[] => {
    withFile(place, () => checkPatterns(entries.map(idOfKey), ids));
    return entries;
  };
  if (!/^\s*[[{]/.test(text)) {
    return text
      .split(/\r\n|\r|\n/)
      .flatMap((line, index) => checked(entriesOn(line), `${path}:${index + 1}`));
  }
  const json = parseJson(text, path);
  const entries = checked(
    withFile(path, () => entriesOf(json)),
    path,
  );
  return isRecord(json) && 'checks' in json ? withFile(path, () => readReport(json)) : entries;
}

/** A signature takes the rest of its line. */
function entriesOn(line: string): string[] {
  const text = (line.split('#')[0] ?? '').trim().replace(/\s+/g, ' ');
  return idOfKey(text) === text ? (text.match(/[^ ,]+/g) ?? []) : [text];
}

function entriesOf(json: unknown): string[] {
  checkFormat(json);
  const list: unknown = isRecord(json) ? json.failures : json;
  const entries = Array.isArray(list)
    ? list.map((one: unknown) => (isRecord(one) ? one.id : one))
    : [undefined];
  if (entries.every((one) => typeof one === 'string')) return entries;
  throw new UsageError('A baseline in JSON is a list of ids, or a report.json.');
}
