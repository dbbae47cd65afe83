import type { Reply } from './engine.js';
import { DECLINED } from './messages.js';

/** What a response says, whatever its envelope. */
export function replyOf({ result, error }: { result?: unknown; error?: unknown }): Reply {
  if (error === undefined || error === null) return { kind: 'result', result };
  const { code, message } = Object(error) as { code?: unknown; message?: unknown };
  const said = typeof message === 'string' ? message : typeof error === 'string' ? error : '';
  if (code === DECLINED) return { kind: 'declined', message: excerpt(said) };
  const numbered = typeof code === 'number' ? ` ${code}` : '';
  return {
    kind: 'error',
    message: `The engine answered with error${numbered}: ${excerpt(said, 2000)}`,
  };
}

/** The start of an engine's text, short enough to quote. */
export function excerpt(text: string, length = 160): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
