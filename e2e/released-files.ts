// What the release 0.1.0 has left with its users. Never edit these fixtures to make a test pass.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ROOT, scratch, writeFiles } from './run.js';

const unpack = (name) => JSON.parse(gunzipSync(readFileSync(join(ROOT, 'e2e/fixtures', name))));

/** Its README, docs and examples, by path. */
export const PUBLISHED = unpack('docs-and-examples-0.1.0.json.gz');

/** What its commands wrote, by path. */
export const STORED = unpack('files-format-1.json.gz');

/** A folder with its docs and examples, in which the third-party packages can be imported. */
export function publishedFolder() {
  const folder = writeFiles(scratch(), PUBLISHED);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}
