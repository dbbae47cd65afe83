import { isRecord } from '@rulewright/spec';
import type { SavedViolation, Sized } from '../shards/shard-report.js';
import { areApart } from './wrong-way.js';
import { type Exception, lastException } from './stack-trace.js';
import { replaceWords } from './words.js';

/** The characters that are kept of a signature's message, and of its frame. */
const LONGEST = 120;
/** Stands for an id, a number or a dump of data. */
const LEFT_OUT = '*';
/** What Node adds to every crash. */
const NODE_FAREWELL = /^(Node\.js v\d|\(Use `node --trace-uncaught)/;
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
}: Pick<SavedViolation, 'id' | 'detail' | 'stderr' | 'input'>): string | undefined {
  if (!SIGNED_IDS.includes(id)) return undefined;
  const {
    message,
    frame,
    after = [],
  } = id === 'protocol.error'
    ? causeOfError(detail)
    : id === 'protocol.crash'
      ? causeOfCrash(detail, stderr)
      : causeOfMisfit(detail);
  const ids = new Map([...idsIn(input)].map((one) => [one, LEFT_OUT]));
  const masked = (text: string): string =>
    generalised(replaceWords(withoutDumps(text), ids, /\p{L}/u));
  const place = frame ? ` (${generalised(frame)})` : '';
  const lastWords = after.slice(-1).map((line) => `, then ${masked(line)}`);
  return `${masked(message) || 'no message'}${place}${lastWords.join('')}`;
}

function causeOfError(detail: string): Exception {
  const lines = linesOf(detail.replace(/^The engine answered with error[^:]*: ?/, ''));
  return lastException(lines) ?? { message: lines.slice(0, 3).join(' ') };
}

/**
 * A process that a signal kills writes no error message, unless it aborted itself. Its last lines
 * are only logs.
 */
function causeOfCrash(detail: string, stderr: string): Exception {
  const [signal] = /killed by (?!SIGABRT)\w+/.exec(detail) ?? [];
  if (signal) return { message: signal };
  const lines = linesOf(stderr).filter((line) => !NODE_FAREWELL.test(line));
  return lastException(lines) ?? { message: lines.at(-1) ?? 'nothing on standard error' };
}

/** The field and what it must be. The way to the field, and its wrong value, depend on the case. */
function causeOfMisfit(detail: string): Exception {
  const [, path = '', rest = detail] =
    /^In the result, (\/.*?) ((?:must|is) .*)/s.exec(detail) ?? [];
  const field = path.split('/').findLast((part) => !/^\d*$/.test(part)) ?? 'the result';
  return { message: `${field} ${rest.replace(/, but is .*|\.$/s, '')}` };
}

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim());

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
  // A message that is one object keeps its own fields.
  return message.replace(/(?!^\{|\[[A-Za-z_ ]+\])[[{](.*[\]}]|.*)/s, LEFT_OUT);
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

type Told = Parameters<typeof failureKey>[0] & Pick<Sized, 'explanation' | 'parts'>;

/** Whether two scenes are taken for one bug. Two under one clause are told apart by their explanations, or else by the parts of a wrong record. */
export function areOneBug(one: Told, other: Told): boolean {
  if (one.explanation ?? other.explanation)
    return one.id === other.id && one.explanation === other.explanation;
  return failureKey(one) === failureKey(other) && !areApart(one.parts, other.parts);
}
