import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { UsageError } from '@rulewright/runner';
import type { Credential } from '@rulewright/server';
import { withFile } from '../files/read.js';
import { readTokens } from '../files/tokens.js';

/** What `--save-tokens` writes, and `certify --server` reads. */
export interface TokensFile {
  format: 1;
  url: string;
  questId?: string;
  partyId?: string;
  arenaId?: string;
  players: Credential[];
}

/** The tokens of a file, each of which must name its player. */
export function readFixedTokens(path: string): Credential[] {
  return readTokens(path).players.map(({ id, token }, index) => {
    if (id === undefined) throw new UsageError(`${path}: Player ${index + 1} needs an "id".`);
    return { id, token };
  });
}

/** Writes the file whole or not at all, so that a script may wait for it to appear. */
export function saveTokens(path: string, tokens: TokensFile): void {
  withFile(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !(old.isFile() && (old.size === 0 || holdsTokens(path)))) {
      throw new UsageError(
        'It exists and holds something other than tokens. It was left as it is.',
      );
    }
    const draft = `${path}.${process.pid}.tmp`;
    writeFileSync(draft, `${JSON.stringify(tokens, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
    renameSync(draft, path);
  });
}

function holdsTokens(path: string): boolean {
  const text = readFileSync(path, 'utf8');
  return text.trimStart().startsWith('{') && text.includes('"players"') && text.includes('"token"');
}
