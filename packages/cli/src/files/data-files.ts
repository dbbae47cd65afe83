import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UsageError } from '@rulewright/runner';
import { withFile } from './read.js';

/** `game.jsonl`, also as a log rotator leaves it: `game.jsonl.1` or `game.jsonl-20260801.gz`. */
const JSON_LINES = /\.(jsonl|ndjson)([._-]\d[\dTZ:+._-]*|\.old)?(\.gz(\.\d+)?)?$/i;
const JSON_FILE = /\.json(\.gz)?$/i;
const PACKED = /\.(zip|7z|rar|tar|tgz|tar\.\w+)$|\.(json|jsonl|ndjson)\b.*\.(zst|bz2|xz|br|lz4)$/i;

/** The files that some paths stand for, by how they are read. */
export interface DataFiles {
  jsonLines: string[];
  /** Each holds one value: a state, a plan or an input with its output. */
  json: string[];
  other: string[];
}

/** @throws UsageError if a path cannot be read, or there is an archive that may hold data. */
export function dataFilesIn(paths: readonly string[]): DataFiles {
  const files: DataFiles = { jsonLines: [], json: [], other: [] };
  const seen = new Set<string>();
  function visit(path: string, named: boolean): void {
    const name = basename(path);
    if (!named && name.startsWith('.')) return void files.other.push(path);
    const stats = withFile(path, () => statSync(path));
    // A link may lead back to a folder above it, or to a file that is there by its own name too.
    const real = stats.isFile() || stats.isDirectory() ? realpathSync(path) : path;
    if (seen.has(real)) return;
    seen.add(real);
    if (stats.isDirectory()) {
      const entries = withFile(path, () => readdirSync(path, { withFileTypes: true }));
      const inOrder = entries.sort(
        (a, b) =>
          Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()) || (a.name < b.name ? -1 : 1),
      );
      for (const entry of inOrder) visit(join(path, entry.name), false);
    } else if (PACKED.test(name)) {
      throw new UsageError(
        `${path}: Only gzip is unpacked. Unpack it, or move it out of the folder.`,
      );
    } else if (!named && !stats.isFile()) files.other.push(path);
    else if (JSON_FILE.test(name) && (!named || /\d/.test(name))) files.json.push(path);
    else if (named || JSON_LINES.test(name)) files.jsonLines.push(path);
    else files.other.push(path);
  }
  for (const path of paths) visit(path, true);
  return files;
}
