import { UsageError } from '@rulewright/runner';

/**
 * A server's address, without a last `/`. No error repeats the text, which may hold a secret.
 * @throws UsageError if it is no HTTP address, or has more than a host, a port and a path.
 */
export function addressOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError(
      "The server's address must begin with http:// or https://, as in http://127.0.0.1:8080.",
    );
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new UsageError(
      "The server's address must have no credentials, query or fragment, since it goes into the " +
        'report. Give tokens with --tokens or RULEWRIGHT_TOKENS.',
    );
  }
  return url.origin + url.pathname.replace(/\/$/, '');
}
