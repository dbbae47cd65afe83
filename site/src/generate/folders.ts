import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const DOCS = 'docs';

/** The folders in it that are generated, and that Git ignores. */
export const GENERATED = ['api', 'examples', 'public', 'reference', 'rules'];

/** @param path - within the docs */
export function put(path: string, text: string): void {
  mkdirSync(dirname(join(DOCS, path)), { recursive: true });
  writeFileSync(join(DOCS, path), text);
}

/** @param path - within the docs, of a JSON file that was generated */
export function take<T>(path: string): T {
  return JSON.parse(readFileSync(join(DOCS, path), 'utf8')) as T;
}
