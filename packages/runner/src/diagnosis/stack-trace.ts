/** What a program said of an exception. */
export interface Exception {
  message: string;
  /** The innermost one. */
  frame?: string;
  /** What it wrote afterwards, which shows that the exception may have been handled. */
  after?: string[];
}

/** The last exception in some lines, as Python, Rust, Go, JavaScript or Java prints it. */
export function lastException(lines: string[]): Exception | undefined {
  return ofPython(lines) ?? ofRust(lines) ?? ofGo(lines) ?? thrownValue(lines) ?? withFrames(lines);
}

const lastLike = (lines: string[], pattern: RegExp): number =>
  lines.findLastIndex((line) => pattern.test(line));
const unindented = (lines: string[]): string[] => lines.filter((line) => /^[^\s}]/.test(line));
const isFrame = (line = ''): boolean => /^\s+at \S/.test(line);

function ofPython(lines: string[]): Exception | undefined {
  const at = lastLike(lines, /^\s+File ".*", line \d+/);
  if (at < 0) return undefined;
  const [message = '', ...after] = unindented(lines.slice(at));
  return { message, frame: lines[at]?.replace(/File "(.*)", line \d+,?/, '$1'), after };
}

function ofRust(lines: string[]): Exception | undefined {
  const at = lastLike(lines, / panicked at /);
  if (at < 0) return undefined;
  return { message: lines[at + 1] ?? '', frame: lines[at]?.replace(/.* panicked /, '') };
}

function ofGo(lines: string[]): Exception | undefined {
  const at = lastLike(lines, /^(panic|fatal error): /);
  if (at < 0) return undefined;
  const call = lines.slice(at + 1).find((line) => /^(?!runtime\.)\S+\.\S+\(.*\)$/.test(line));
  return { message: lines[at] ?? '', frame: call?.replace(/\([^()]*\)$/, '') };
}

/** Node prints a thrown value that is no `Error` under a caret, with no frames. */
function thrownValue(lines: string[]): Exception | undefined {
  const at = lastLike(lines, /^\s*\^+$/);
  const value = lines.slice(at + 1);
  return at < 0 || value.some(isFrame) ? undefined : { message: value.join(' ') };
}

/** JavaScript and Java put the message first, and each frame on a line that begins with `at`. */
function withFrames(lines: string[]): Exception | undefined {
  const top = lines.findLastIndex((line, n) => isFrame(line) && !isFrame(lines[n - 1]));
  if (top < 0) return undefined;
  // The start of a very long trace is not kept.
  if (top <= 1 && lines.length > 40) return { message: 'a long stack trace' };
  const before = lines.slice(0, top);
  const message = before.findLast((line) => /^(Caused by: )?\S*(Error|Exception)\b/.test(line));
  return {
    message: message ?? before.at(-1) ?? '',
    frame: lines[top]?.replace(/[()]/g, ' '),
    after: unindented(lines.slice(top)),
  };
}
