import type { Exhibit, WireReply } from '@rulewright/probes';
import type { Redactor } from './redactor.js';

/** The exhibits that are kept of one failure, and the characters of one line. */
const MOST = { exhibits: 12, saved: 16_000, shown: 420 };

/** The headers of an answer that say nothing of the game. */
const PLUMBING =
  /^(date|connection|keep-alive|upgrade|content-(length|type)|sec-websocket-accept)$/;

/** An exchange as lines without tokens: at length for the files, and cut short for people. */
export function transcriptOf(
  exhibits: readonly Exhibit[],
  redactor: Redactor,
): { saved: string[]; shown: string[] } {
  const lines = exhibits.slice(-MOST.exhibits).flatMap(linesOf);
  const upTo = (most: number): string[] => lines.map((line) => redactor.text(line, most));
  // A line break in a body could pass for another line of the exchange.
  const shown = upTo(MOST.shown).map((line) => line.replace(/[\r\n]/g, '\\n'));
  return { saved: upTo(MOST.saved), shown };
}

function linesOf(exhibit: Exhibit): string[] {
  if (typeof exhibit === 'string') return [`(${exhibit})`];
  if ('call' in exhibit) return replyLines(exhibit);
  const { by, sent, text } = exhibit;
  return [sent ? `→ ${by}, on its socket: ${text}` : `← to the socket of ${by}: ${text}`];
}

function replyLines({ call, status, headers, text }: WireReply): string[] {
  const listed = (entries: [string, string][]): string =>
    entries.map(([name, value]) => ` [${name}: ${value}]`).join('');
  const method = call.body === undefined ? 'GET' : 'POST';
  const telling = Object.entries(headers).filter(([name]) => !PLUMBING.test(name));
  return [
    `→ ${call.by}: ${method} ${call.path}${listed(Object.entries(call.headers ?? {}))}`,
    ...(call.body ? [`→ ${call.body}`] : []),
    `← ${status} ${text}${listed(telling)}`.trimEnd(),
  ];
}
