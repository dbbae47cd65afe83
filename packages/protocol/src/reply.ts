import type { Reply } from './engine.js';
import { DECLINED } from './messages.js';

/** What a response says, whatever its envelope. */
export function replyOf({ result, error }: { result?: unknown; error?: unknown }): Reply {
  if (error === undefined || error === null) return { kind: 'result', result };
  const { code, message, data } = Object(error) as Record<string, unknown>;
  const said = typeof message === 'string' ? message : typeof error === 'string' ? error : '';
  if (code === DECLINED) return { kind: 'declined', message: excerpt(said) };
  // A JSON-RPC library says only "Internal error", and puts the exception into `data`.
  const more = typeof data === 'object' ? Object.values(data ?? {}) : [data];
  const whole = [said, ...more.filter((one) => typeof one === 'string')].join('\n');
  const numbered = typeof code === 'number' ? ` ${code}` : '';
  return {
    kind: 'error',
    message: `The engine answered with error${numbered}: ${bothEnds(whole)}`,
  };
}

/** Of a long stack trace, Python has the cause at the end, and most other languages at the start. */
function bothEnds(text: string, length = 1000): string {
  return text.length > 2 * length ? `${text.slice(0, length)}\n…\n${text.slice(-length)}` : text;
}

/** The start of an engine's text, short enough to quote. */
export function excerpt(text: string, length = 160): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
