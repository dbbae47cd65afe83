import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Where the pages of our own site are gathered. */
export const PAGES = 'node_modules/.cache/site/pages';

/** @param path - among the pages */
export function put(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(PAGES, path)), { recursive: true });
  writeFileSync(join(PAGES, path), content);
}

/** @param path - among the pages, of a JSON file that was generated */
export function take<T>(path: string): T {
  return JSON.parse(readFileSync(join(PAGES, path), 'utf8')) as T;
}
