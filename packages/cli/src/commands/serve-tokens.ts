import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { UsageError } from '@rulewright/runner';
import type { Credential } from '@rulewright/server';
import { rowsOf } from '@rulewright/spec';
import { withFile } from '../files/read.js';
import { readVersioned } from './serve-world.js';

/** What `--save-tokens` writes, and `certify --server` reads. */
export interface TokensFile {
  format: 1;
  url: string;
  questId?: string;
  partyId?: string;
  arenaId?: string;
  players: Credential[];
}

/** The tokens of a file. No message quotes the file, since it holds secrets. */
export function readTokens(path: string): Credential[] {
  let players: Record<string, unknown>[];
  try {
    players = rowsOf(readVersioned(path).players);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(error.message.replace(/(It is not JSON):.*/s, '$1.'));
  }
  const wrong = (problem: string): UsageError => new UsageError(`${path}: ${problem}.`);
  if (players.length === 0) throw wrong('It needs "players", a list of {"id", "token"}');
  const seen = new Set<string>();
  return players.map(({ id, token }, index) => {
    if (typeof id !== 'string') throw wrong(`Player ${index + 1} needs an "id"`);
    if (seen.size === seen.add(id).size) throw wrong(`"${id}" is in it twice`);
    if (typeof token === 'string' && /^[\x21-\x7e]{8,256}$/.test(token)) return { id, token };
    throw wrong(`The token of "${id}" must be 8 to 256 visible ASCII characters`);
  });
}

/** Writes the file whole or not at all, so that a script may wait for it to appear. */
export function saveTokens(path: string, tokens: TokensFile): void {
  withFile(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !(old.isFile() && (old.size === 0 || readFileSync(path).includes('"token"')))) {
      throw new UsageError(
        'It exists and holds something other than tokens. It was left as it is.',
      );
    }
    const draft = `${path}.${process.pid}.tmp`;
    writeFileSync(draft, `${JSON.stringify(tokens, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
    renameSync(draft, path);
  });
}
