import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import { checkFormat } from '@rulewright/runner';
import { listOf, recordOf } from '@rulewright/spec';
import { readJson, withFile } from './read.js';
import { notOurs, prepareFolder, replaceFile } from './write.js';

/** Lists the files of a built site, so that a later build replaces those and no others. */
const LIST = 'rulewright-site.json';

function earlierFiles(out: string): Set<string> {
  const path = join(out, LIST);
  if (!existsSync(path)) return new Set();
  const list = readJson(path);
  withFile(path, () => checkFormat(list));
  const { format, files } = recordOf(list);
  if (format !== 1 || !Array.isArray(files)) throw notOurs(path, '--out');
  const isInside = (name: string): boolean =>
    posix.normalize(`/${name}`) === `/${name}` && !name.includes('\\');
  return new Set(listOf(files).map(String).filter(isInside));
}

/** @throws UsageError if one of some files would replace one that no earlier build wrote. */
export function checkRoomFor(out: string, names: readonly string[]): void {
  const earlier = earlierFiles(out);
  const isThere = (name: string): unknown =>
    withFile(out, () => lstatSync(join(out, name), { throwIfNoEntry: false }));
  const foreign = names.find((name) => !earlier.has(name) && isThere(name));
  if (foreign) throw notOurs(join(out, foreign), '--out');
}

/**
 * Puts a built site in the place of an earlier one. It touches no other file, such as a `CNAME`.
 * @throws UsageError if a file of someone else's is in the way.
 */
export function writeSite(built: string, out: string): void {
  prepareFolder(out);
  const names = readdirSync(built, { recursive: true, encoding: 'utf8' })
    .filter((name) => lstatSync(join(built, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort();
  checkRoomFor(out, names);
  const earlier = earlierFiles(out);
  const list = (files: Iterable<string>): void =>
    replaceFile(join(out, LIST), `${JSON.stringify({ format: 1, files: [...files] })}\n`);
  // The list has the files of both builds meanwhile, so that a run that is cut short can be repeated.
  list(new Set([...earlier, ...names]));
  for (const name of earlier) {
    const path = join(out, name);
    withFile(path, () => rmSync(path, { force: true }));
    for (
      let folder = dirname(name);
      folder !== '.' && isEmpty(join(out, folder));
      folder = dirname(folder)
    )
      rmdirSync(join(out, folder));
  }
  for (const name of names) {
    const path = join(out, name);
    withFile(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      copyFileSync(join(built, name), path);
    });
  }
  list(names);
}

const isEmpty = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length === 0;
