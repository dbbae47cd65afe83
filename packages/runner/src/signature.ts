import { isRecord } from '@rulewright/spec';
import type { Evidence } from './shard-report.js';
import { replaceWords } from './words.js';

/** The characters that are kept of a signature's message, and of its frame. */
const LONGEST = 120;
/** Stands for an id, a number or a dump of data. */
const LEFT_OUT = '*';
const ID_FIELD = /^(id|name|username)$|_id$|Id$/;

/** The ids that many different bugs share. */
export const SIGNED_IDS = ['protocol.error', 'protocol.crash', 'protocol.schema'];

/** What tells one failure from another. A baseline lists a failure by this text. */
export function failureKey({ id, signature }: { id: string; signature?: string }): string {
  return signature === undefined ? id : `${id}: ${signature}`;
}

/** The id or pattern in an entry of a baseline. */
export function idOfKey(key: string): string {
  return SIGNED_IDS.find((id) => key.startsWith(`${id}: `)) ?? key;
}

/**
 * What tells an error, a crash or a malformed answer from others with its id: its message and its
 * innermost frame, without what changes from case to case or from one machine to the next.
 */
export function signatureOf({
  id,
  detail = '',
  stderr = '',
  input,
}: Pick<Evidence, 'id' | 'detail' | 'stderr' | 'input'>): string | undefined {
  if (!SIGNED_IDS.includes(id)) return undefined;
  const { message, frame } =
    id === 'protocol.error'
      ? causeOfError(detail)
      : id === 'protocol.crash'
        ? causeOfCrash(detail, stderr)
        : causeOfMisfit(detail);
  const ids = new Map([...idsIn(input)].map((one) => [one, LEFT_OUT]));
  const said = generalised(replaceWords(withoutDumps(message), ids, /\p{L}/u)) || 'no message';
  return frame ? `${said} (${generalised(frame)})` : said;
}

interface Cause {
  message: string;
  frame?: string;
}

function causeOfError(detail: string): Cause {
  const lines = linesOf(detail.replace(/^The engine answered with error[^:]*: ?/, ''));
  return exceptionIn(lines) ?? { message: lines.slice(0, 3).join(' ') };
}

/** A process that a signal ends has no last words, so its last line may be any log. */
function causeOfCrash(detail: string, stderr: string): Cause {
  const lines = linesOf(stderr);
  const [how = ''] = /killed by \w+|closed its standard output|exited/.exec(detail) ?? [];
  const spoke = how === 'exited' || how.endsWith('SIGABRT');
  return exceptionIn(lines) ?? { message: (spoke && lines.at(-1)) || how };
}

/** The field and what it must be. The way to the field, and its wrong value, depend on the case. */
function causeOfMisfit(detail: string): Cause {
  const [, path = '', rest = detail] =
    /^In the result, (\/.*?) ((?:must|is) .*)/s.exec(detail) ?? [];
  const field = path.split('/').findLast((part) => !/^\d*$/.test(part)) ?? 'the result';
  return { message: `${field} ${rest.replace(/, but is .*|\.$/s, '')}` };
}

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim());

/** The last exception in some lines, as Python, Rust, Go, JavaScript, Java or C# prints it. */
function exceptionIn(lines: string[]): Cause | undefined {
  const last = (pattern: RegExp): number => lines.findLastIndex((line) => pattern.test(line));
  const python = last(/^\s+File ".*", line \d+/);
  if (python >= 0) {
    const message = lines.slice(python).find((line) => /^\S/.test(line)) ?? '';
    return { message, frame: lines[python]?.replace(/File "(.*)", line \d+,?/, '$1') };
  }
  const rust = last(/ panicked at /);
  if (rust >= 0) {
    return { message: lines[rust + 1] ?? '', frame: lines[rust]?.replace(/.* panicked /, '') };
  }
  const go = last(/^(panic|fatal error): /);
  if (go >= 0) {
    const call = lines.slice(go + 1).find((line) => /^(?!runtime\.)\S+\.\S+\(.*\)$/.test(line));
    return { message: lines[go] ?? '', frame: call?.replace(/\([^()]*\)$/, '') };
  }
  const isFrame = (line = ''): boolean => /^\s+at \S/.test(line);
  const top = lines.findLastIndex((line, n) => isFrame(line) && !isFrame(lines[n - 1]));
  if (top < 0) return undefined;
  // The start of a very long trace is not kept.
  if (top <= 1 && lines.length > 40) return { message: 'a long stack trace' };
  const message = lines
    .slice(0, top)
    .findLast((line) => /^(Caused by: )?\S*(Error|Exception)\b/.test(line));
  return { message: message ?? lines[top - 1] ?? '', frame: lines[top]?.replace(/[()]/g, ' ') };
}

function idsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (!isRecord(value) && !Array.isArray(value)) return found;
  for (const [field, part] of Object.entries(value)) {
    if (typeof part === 'string' && ID_FIELD.test(field)) found.add(part);
    else idsIn(part, found);
  }
  return found;
}

/** A message without the objects and lists that it quotes. A tag such as `[ERR_RANGE]` stays. */
function withoutDumps(message: string): string {
  if (message.startsWith('{')) return message;
  return message.replace(/(?!\[[A-Za-z_ ]+\])[[{](.*[\]}]|.*)/s, LEFT_OUT);
}

function generalised(text: string): string {
  return text
    .replace(/\S*[\\/](?=[\w.-]+\.\w+)/g, '')
    .replace(/\b(0x[\da-f]+|[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12})\b/gi, LEFT_OUT)
    .replace(/:\d+(:\d+)?:?(?=\s|$)/g, '')
    .replace(/-?\d+(\.\d+)?(e[-+]?\d+)?/g, LEFT_OUT)
    .replace(/\*(['"]?[,_-]? ?['"]?\*)+/g, LEFT_OUT)
    .replace(/[#\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST)
    .trimEnd();
}
