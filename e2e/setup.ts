import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Gives the run one folder for all that its tests write, and removes it at the end. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'rulewright-'));
  process.env.RULEWRIGHT_SCRATCH = folder;
  const preload = JSON.stringify(resolve(import.meta.dirname, '../scripts/optimize-later.cjs'));
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${preload}`;
  return () => rmSync(folder, { recursive: true, force: true });
}
