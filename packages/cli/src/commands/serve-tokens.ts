import { UsageError } from '@rulewright/runner';
import type { Credential } from '@rulewright/server';
import { readTokens } from '../files/tokens.js';
import { checkNotRead, checkReplaceable, replaceFile } from '../files/write.js';
import type { ServeFlags } from '../serve-options.js';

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

/** Only a saved file has a `url`. One that a user wrote may be the only copy of their tokens. */
const SAVED = /^\{\s*"format":\s*1,\s*"url":[^]*"players":/;

/** @throws UsageError if saving the tokens would replace another file. */
export function checkTokensFile({ saveTokens: path, tokens, world, db, record }: ServeFlags): void {
  if (path === undefined) return;
  checkNotRead(path, [tokens, world, db, record], '--save-tokens');
  checkReplaceable(path, SAVED, '--save-tokens');
}

/** Writes the file whole or not at all, so that a script may wait for it to appear. */
export function saveTokens(path: string, tokens: TokensFile): void {
  replaceFile(path, `${JSON.stringify(tokens, null, 2)}\n`, 0o600);
}
