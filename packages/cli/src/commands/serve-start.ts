import { UsageError } from '@rulewright/runner';
import type { Limits, Served } from '@rulewright/server';
import { loadSuite } from '../rulesets/load.js';
import type { ServeFlags } from '../serve-options.js';
import { GAMES, gameOf } from './serve-games.js';
import { readFixedTokens, type TokensFile } from './serve-tokens.js';

/** The options of `serve`, and replacements for any of the server's limits. */
export type StartOptions = Partial<ServeFlags> & {
  limits?: Partial<Limits>;
  log?(line: string): void;
};

/** A server in this process. */
export interface RunningServer extends Pick<Served, 'url' | 'ended' | 'watchUrl' | 'close'> {
  tokens: TokensFile;
  /** Rejects if the game cannot go on. */
  failure: Promise<never>;
}

/**
 * Starts the server of an edition, or of a proposal on one.
 * @throws UsageError if an option, or a file that it names, is wrong.
 */
export async function startServer(name: string, flags: StartOptions = {}): Promise<RunningServer> {
  const suite = await loadSuite(name);
  const game = gameOf(suite.edition);
  for (const flag of GAMES.flatMap(({ flags: own }) => own)) {
    if (flags[flag] === undefined || game.flags.includes(flag)) continue;
    const option = flag.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
    throw new UsageError(`The ${game.ruleset} server has no --${option}.`);
  }
  if (flags.world !== undefined && flags.players !== undefined) {
    throw new UsageError('--players is for a generated world. A --world file has its own.');
  }

  const { port = 0, host, origin: origins, limits, log } = flags;
  const tokens = flags.tokens === undefined ? undefined : readFixedTokens(flags.tokens);
  const served = await game.start(suite, flags, { port, host, origins, tokens, limits, log });
  const { url, players, landmarks, ended, watchUrl, close } = served;
  const failure = new Promise<never>((_, reject) => void served.failure?.then(reject));
  // A caller that does not look for a failure learns of it from the closed sockets.
  failure.catch(() => undefined);
  return {
    url,
    tokens: { format: 1, url, ...landmarks, players },
    failure,
    ended,
    watchUrl,
    close,
  };
}
