import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UsageError } from '@rulewright/runner';
import { withFile } from './read.js';

/** How many bytes at the start of a file are read to see whether we wrote it. */
const HEAD = 64 * 1024;

/** How the files of a command begin, by name, in this release and in every earlier one. */
export type OwnFiles = Readonly<Record<string, RegExp>>;

/** Writes a file whole or not at all. Its caller has made sure that it may be replaced. */
export function replaceFile(path: string, text: string | Iterable<string>, mode?: number): void {
  withFile(path, () => {
    const target = targetOf(path);
    const draft = temporaryIn(dirname(target));
    const file = openSync(draft, 'wx', mode ?? statSync(target, { throwIfNoEntry: false })?.mode);
    try {
      try {
        for (const part of typeof text === 'string' ? [text] : text) writeFileSync(file, part);
      } finally {
        closeSync(file);
      }
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function temporaryIn(folder: string): string {
  return join(folder, `.rulewright-${randomUUID()}.tmp`);
}

/** Where a link leads, even to a file that is not there yet. */
function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  // This throws on a loop of links.
  statSync(path, { throwIfNoEntry: false });
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Makes a folder and tries a file in it, so that no run is lost to one that cannot be written. */
export function prepareFolder(folder: string): void {
  withFile(folder, () => {
    mkdirSync(folder, { recursive: true });
    const probe = temporaryIn(folder);
    try {
      writeFileSync(probe, '\n');
    } finally {
      rmSync(probe, { force: true });
    }
  });
}

/**
 * Removes what an earlier run of a command left in a folder, so that it cannot pass for this run's.
 * @param inputs - the files that this run was given to read
 * @throws UsageError if one of those, or a file of someone else's, is in the way.
 */
export function withdrawFiles(
  folder: string,
  own: OwnFiles,
  inputs: readonly (string | undefined)[] = [],
): void {
  const files = Object.entries(own).map(([name, start]) => ({ path: join(folder, name), start }));
  for (const { path } of files) checkNotRead(path, inputs, '--out');
  for (const { path, start } of files) {
    if (existsSync(path) && isReplaceable(path, start))
      withFile(path, () => rmSync(targetOf(path)));
  }
  for (const { path, start } of files) checkReplaceable(path, start, '--out');
}

/** Whether a file is safe to replace: it is absent, is empty, or begins as our own files do. */
export function isReplaceable(path: string, start: RegExp): boolean {
  if (!existsSync(path)) return true;
  return withFile(path, () => {
    if (!statSync(path).isFile()) return false;
    const [file, head] = [openSync(path, 'r'), Buffer.alloc(HEAD)];
    const length = readSync(file, head);
    closeSync(file);
    return length === 0 || start.test(head.toString('utf8', 0, length));
  });
}

/** @throws UsageError unless the file {@link isReplaceable}. */
export function checkReplaceable(path: string, start: RegExp, option: string): void {
  if (!isReplaceable(path, start)) throw notOurs(path, option);
}

/** @param option - the one that names the place */
export function notOurs(path: string, option: string): UsageError {
  return new UsageError(
    `${path} is not from an earlier run of this command, and was left as it is. Move it, or name another place with ${option}.`,
  );
}

/** @throws UsageError if a file that is to be written is one of the inputs, under any name. */
export function checkNotRead(
  path: string,
  inputs: readonly (string | undefined)[],
  option: string,
): void {
  const identity = (name: string): string => {
    if (!existsSync(name)) return resolve(name);
    const { dev, ino } = statSync(name, { bigint: true });
    return `${dev} ${ino}`;
  };
  const read = inputs.find((input) => input !== undefined && identity(input) === identity(path));
  if (read === undefined) return;
  throw new UsageError(
    `That would overwrite ${read}, which this command is to read. Use a copy of it, or name another place with ${option}.`,
  );
}
