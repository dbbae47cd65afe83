import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from '@rulewright/runner';

/** A file and a line in a stack trace, or in the message of a syntax error. */
const PLACE =
  /(?:^\s*(?:at (?:async )?)?|\()((?:file:\/\/)?(?:[A-Za-z]:)?[\\/].*?):(\d+):\d+\)?$/gm;

/** A path as its owner would type it. */
export function shown(file: string): string {
  const near = relative('.', file);
  return near.startsWith('..') || isAbsolute(near) ? file : near;
}

/**
 * An error from a user's rules, with the file and line where their own code was last running.
 * @param files - the files that were named, on which it is blamed if the stack has no such place
 */
export function userError(error: unknown, files: readonly string[]): UsageError {
  const { message = String(error), stack = '', near } = Object(error) as Error & { near?: string };
  const ours = dirname(fileURLToPath(import.meta.resolve('rulewright'))) + sep;
  const isTheirs = (path: string): boolean =>
    !path.startsWith(ours) &&
    !files.every((file) =>
      relative(dirname(resolve(file)), path)
        .split(sep)
        .includes('node_modules'),
    );
  const place = [...String(stack).matchAll(PLACE)]
    .map(([, path = '', line]) => ({
      path: path.startsWith('file:') ? fileURLToPath(path) : path,
      line: Number(line),
    }))
    .find(({ path }) => isTheirs(path));
  const [cause = ''] = String(message)
    .replace(/^ParseError: /, 'Syntax error: ')
    .split(/\s*\n\s*(?:Require stack:|\S*[\\/].*:\d+:\d+$)/);
  const where = place
    ? `${shown(place.path)}:${lineOf(place, near)}`
    : (placeOf(near, files) ?? files.join(', '));
  const placeless = stack ? '' : ' (Throw an Error, and its line is shown.)';
  return new UsageError(`${where}: ${cause}${placeless}`);
}

/** Where one of some files first has a word. */
function placeOf(word: string | undefined, files: readonly string[]): string | undefined {
  const path =
    word && files.find((one) => existsSync(one) && readFileSync(one, 'utf8').includes(word));
  return path && `${shown(path)}:${lineOf({ path, line: 1 }, word)}`;
}

/** A call may span many lines. The word at fault says which of them is meant. */
function lineOf({ path, line }: { path: string; line: number }, word: string | undefined): number {
  const lines =
    word === undefined
      ? []
      : readFileSync(path, 'utf8')
          .split('\n')
          .slice(line - 1);
  return (
    line +
    Math.max(
      0,
      lines.findIndex((text) => text.split(/[^\w.-]+/).includes(word ?? '')),
    )
  );
}
