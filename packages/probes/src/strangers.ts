import type { Account, Visit } from './visit.js';

/** How a request says who sends it. */
export interface Caller {
  /** Who calls, in the words of a report. */
  by: string;
  /** Those that say who calls. */
  headers: Record<string, string>;
  /** Goes after the path. */
  query: string;
}

/** A player who shows its token in the `Authorization` header. */
export function callerOf({ id, token }: Account, index: number): Caller {
  const by = id ?? `player ${index + 1}`;
  return { by, headers: { authorization: `Bearer ${token}` }, query: '' };
}

/** Callers whom a server must turn away: without a token, with a wrong one, and with one in the URL. */
export function strangers(visit: Pick<Visit, 'fresh'>, { token }: Account): Caller[] {
  const showing = (what: string, wrong: string): Caller =>
    callerOf({ id: `a stranger with ${what}`, token: wrong }, 0);
  const inUrl = encodeURIComponent(token);
  return [
    { by: 'a stranger without a token', headers: {}, query: '' },
    showing('an empty token', ''),
    showing('a made-up token', visit.fresh()),
    showing('more than a token', token + visit.fresh().slice(0, 8)),
    // Half of a short token may well be another player's.
    ...(token.length >= 16 ? [showing('half a token', token.slice(0, token.length / 2))] : []),
    {
      by: 'a stranger with a token in the URL',
      headers: {},
      query: `?token=${inUrl}&access_token=${inUrl}`,
    },
  ];
}
