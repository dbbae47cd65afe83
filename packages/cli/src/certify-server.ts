import type { Credentials } from '@rulewright/probes';
import { type Report, runWire, UsageError, type WireOptions } from '@rulewright/runner';
import { suiteFor, type Target } from './target.js';
import { addressOf } from './wire/address.js';
import { credentialsOf } from './wire/credentials.js';

/**
 * Tries a running server as its clients would, and writes nothing. It contacts only that address,
 * and no token gets into the report. Whatever the server does, the result is a report.
 * @param url - such as `http://127.0.0.1:8080`
 * @throws UsageError if the edition, the address, the credentials or an option is wrong.
 */
export async function certifyServer(
  target: Target,
  url: string,
  credentials: Credentials,
  options: WireOptions = {},
): Promise<Report> {
  const [suite, address, checked] = [suiteFor(target), addressOf(url), credentialsOf(credentials)];
  if (checked.players.some(({ token }) => token.length >= 8 && address.includes(token)))
    throw new UsageError(
      "The server's address has a token in it, and would put that into the report.",
    );
  const { Link } = await import('./wire/link.js');
  return runWire(suite, (timeout) => new Link(address, timeout, options.signal), checked, options);
}
