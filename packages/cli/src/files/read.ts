import { createReadStream, readFileSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { createGunzip, gunzipSync } from 'node:zlib';
import { Lines, MAX_LINE } from '@rulewright/protocol';
import { checkNesting, UsageError } from '@rulewright/runner';
import { isRecord } from '@rulewright/spec';

/** The largest file that is read whole, in bytes. JSON Lines may be of any length. */
const MAX_FILE = 128 * 1024 * 1024;
const GZIP = /\.gz(\.\d+)?$/i;

/** An error about a file, with its name and the cause in words. Errors of our own making pass. */
export function fileError(path: string, error: unknown): unknown {
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
    return new UsageError(
      `${path}: It is not UTF-8. Save it as UTF-8; PowerShell's ">" writes UTF-16.`,
    );
  }
  if (code?.startsWith('Z_') || code === 'ERR_BUFFER_TOO_LARGE') {
    return new UsageError(`${path}: It cannot be unpacked: ${message}.`);
  }
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return cause ? new UsageError(`${path}: ${cause}.`) : error;
}

/** Does something with a file, and puts the file's name on whatever goes wrong. */
export function withFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UsageError
      ? new UsageError(`${path}: ${error.message}`)
      : fileError(path, error);
  }
}

/** @param most - the bytes that it may have */
export function readText(path: string, most = MAX_FILE): string {
  return withFile(path, () => {
    if (statSync(path).size > most)
      throw new UsageError(
        `It is larger than ${most < 2 ** 20 ? `${most / 2 ** 10} KiB` : `${most / 2 ** 20} MiB`}.`,
      );
    const bytes = readFileSync(path);
    const plain = GZIP.test(path) ? gunzipSync(bytes, { maxOutputLength: most }) : bytes;
    return new TextDecoder('utf-8', { fatal: true }).decode(plain);
  });
}

/** @param line - of the file, on which the text begins */
export function parseJson(text: string, path: string, line = 1): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    const at = line + text.slice(0, position).split('\n').length - 1;
    throw new UsageError(`${path}:${at}: It is not JSON: ${message}`);
  }
  withFile(`${path}:${line}`, () => checkNesting(value));
  return value;
}

export function readJson(path: string): unknown {
  return parseJson(readText(path), path);
}

/** The values of a JSON Lines file, each with its file and line. Blank lines are passed over. */
export async function* readJsonLines(path: string): AsyncGenerator<[unknown, string]> {
  const lines = new Lines(new TextDecoder('utf-8', { fatal: true }));
  let number = 0;
  function* parsed(texts: string[]): Generator<[unknown, string]> {
    for (const text of texts) {
      number++;
      if (/^\s*[[{]\s*$/.test(text)) {
        throw new UsageError(
          `${path}:${number}: Each record must be on one line. For a counterexample, use "replay".`,
        );
      }
      if (text.trim()) yield [parseJson(text, path, number), `${path}:${number}`];
    }
  }
  try {
    const file = createReadStream(path);
    // An error of either stream reaches this loop through the last.
    const chunks = GZIP.test(path) ? pipeline(file, createGunzip(), () => undefined) : file;
    for await (const chunk of chunks) {
      yield* parsed(lines.push(chunk as Buffer));
      if (lines.overlong)
        throw new UsageError(
          `${path}:${number + 1}: The line is longer than ${MAX_LINE / 2 ** 20} MiB.`,
        );
    }
  } catch (error) {
    throw fileError(path, error);
  }
  yield* parsed([lines.rest]);
}

/** The value of `--parameters`. */
export function parseParameters(text = '{}'): Record<string, unknown> {
  const declared = parseJson(text, '--parameters');
  if (!isRecord(declared)) throw new UsageError('--parameters takes a JSON object.');
  return declared;
}
