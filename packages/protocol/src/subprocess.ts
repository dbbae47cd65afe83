import { StringDecoder } from 'node:string_decoder';
import type { ProtocolError, ProtocolErrorCause, Connection, Engine, Reply } from './engine.js';
import { Lines, MAX_LINE } from './lines.js';
import { ProcessTree } from './process-tree.js';
import { excerpt, replyOf } from './reply.js';
import { adviceOn } from './stray-line.js';

/** The characters of standard error that are kept. */
const STDERR_TAIL = 4000;
/**
 * The milliseconds that an adapter gets to finish writing to standard error, or to exit when its
 * input ends.
 */
const GRACE = 300;

/** An engine behind an adapter. The command is run as it is, with no shell. */
export function subprocess(command: readonly string[]): Engine {
  return { start: () => new AdapterProcess(command) };
}

interface Pending {
  timeout: number;
  resolve(reply: Reply): void;
}

class AdapterProcess implements Connection {
  private readonly tree: ProcessTree;
  private readonly decoder = new StringDecoder();
  private readonly lines = new Lines({ decode: (chunk) => this.decoder.write(chunk) });
  /** By id, oldest first. */
  private readonly pending = new Map<unknown, Pending>();
  private lastId = 0;
  private stderr = '';
  private timer: NodeJS.Timeout | undefined;
  /** Whether the oldest request has timed out, and what has been heard since. */
  private overdue: 'silent' | 'late' | undefined;
  private over: Reply | undefined;
  private stopped: Promise<void> | undefined;

  constructor(private readonly command: readonly string[]) {
    this.tree = new ProcessTree(command);
    const { root } = this.tree;
    root.on('error', (error) => this.protocolError('crash', notStarted(command, error)));
    if (root.pid === undefined) return;
    root.stdout.on('data', (chunk: Buffer) => this.read(chunk));
    root.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text.slice(-STDERR_TAIL)).slice(-STDERR_TAIL);
    });
    // A write fails when the adapter has died, which the events below report better.
    root.stdin.on('error', () => undefined);
    // A child of the adapter can hold its pipes open, so that "close" never comes.
    const soon = (): void => void setTimeout(() => this.died(), GRACE).unref();
    root.on('close', () => this.died()).on('exit', soon);
    root.stdout.on('end', soon);
  }

  request(method: string, params: string, timeout: number): Promise<Reply> {
    if (this.over) return Promise.resolve(this.over);
    const id = ++this.lastId;
    const { stdin, pid } = this.tree.root;
    if (pid !== undefined && !this.overdue) {
      stdin.cork();
      stdin.write(`{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${params}}\n`);
      process.nextTick(() => stdin.uncork());
    }
    return new Promise((resolve) => {
      this.pending.set(id, { timeout, resolve });
      if (this.pending.size === 1) this.startClock();
    });
  }

  close(): Promise<void> {
    const idle = this.pending.size === 0 && !this.over;
    this.end({ kind: 'closed' });
    return (this.stopped ??= this.stop(idle));
  }

  private async stop(gently: boolean): Promise<void> {
    const descendants = await this.tree.descendants();
    if (gently && this.tree.running) {
      this.tree.root.stdin.end();
      await this.tree.exit(GRACE * 5);
    }
    this.tree.kill(descendants);
    await this.tree.exit(GRACE);
  }

  private read(chunk: Buffer): void {
    if (this.over) return;
    if (this.overdue) {
      this.overdue = 'late';
      return;
    }
    const [oldest] = this.pending.keys();
    // Trimming also takes off a byte order mark.
    const lines = this.lines.push(chunk).map((line) => line.trim());
    for (const line of lines) if (!this.over && line) this.receive(line);
    if (this.lines.overlong) {
      this.protocolError(
        'long-line',
        `A line grew past the limit of ${MAX_LINE / 2 ** 20} MiB without ending.`,
      );
    } else if (!this.pending.has(oldest)) this.startClock();
  }

  private receive(line: string): void {
    const response = parse(line);
    if (!response || !('id' in response || 'result' in response)) {
      return this.protocolError(
        'not-json',
        `Standard output had a line that is no response: ${excerpt(line)}`,
        adviceOn(line, this.command),
      );
    }
    const { id } = response;
    const request = this.pending.get(id);
    if (!request) {
      const repeated = typeof id === 'number' && id >= 1 && id <= this.lastId;
      const wrong = repeated
        ? `the id ${id}, which was answered already`
        : 'an id that no request had';
      return this.protocolError('wrong-id', `A response had ${wrong}: ${excerpt(line)}`);
    }
    this.pending.delete(id);
    request.resolve(replyOf(response));
  }

  private startClock(): void {
    clearTimeout(this.timer);
    const [oldest] = this.pending;
    if (!oldest) return;
    const [id, { timeout }] = oldest;
    // If the runner itself was busy, the answer may be waiting to be read. That comes first.
    const expire = (): void => void (this.pending.has(id) && this.timedOut(timeout));
    this.timer = setTimeout(() => setImmediate(expire), timeout);
  }

  /** Ending its input makes an adapter that only forgot to flush give up its answer. */
  private async timedOut(timeout: number): Promise<void> {
    this.overdue = 'silent';
    const descendants = await this.tree.descendants();
    this.tree.root.stdin.end();
    await this.tree.exit(Math.min(GRACE, timeout / 4));
    this.tree.kill(descendants);
    this.protocolError('hang', `No answer came within ${timeout} ms. ${this.whySilent()}`.trim());
  }

  private whySilent(): string {
    if (this.lines.rest.trim() !== '') {
      return `The adapter wrote a line and never ended it: ${excerpt(this.lines.rest)}`;
    }
    return this.overdue === 'late'
      ? 'It came once the input was closed, so the adapter does not flush its output, or reads ' +
          'all of its input before it answers.'
      : '';
  }

  private died(): void {
    if (this.overdue) return;
    const { exitCode, signalCode } = this.tree.root;
    const how = signalCode
      ? `was killed by ${signalCode}`
      : exitCode === null
        ? 'closed its standard output'
        : `exited with code ${exitCode}`;
    this.protocolError('crash', `The adapter ${how} before it answered.`);
  }

  private protocolError(cause: ProtocolErrorCause, message: string, advice?: string): void {
    const protocolError: ProtocolError = {
      kind: 'protocol-error',
      cause,
      message,
      advice,
      stderr: this.stderr,
    };
    this.end(protocolError);
  }

  private end(reply: Reply): void {
    this.over ??= reply;
    clearTimeout(this.timer);
    for (const request of this.pending.values()) request.resolve(this.over);
    this.pending.clear();
  }
}

function parse(line: string): { id?: unknown; result?: unknown; error?: unknown } | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

function notStarted([program]: readonly string[], error: NodeJS.ErrnoException): string {
  const why: Record<string, string> = {
    ENOENT:
      'it was not found. Check its spelling and PATH. A script needs its interpreter before it, as in python3 engine.py, and the command must not be quoted as one word',
    EACCES: 'it is not executable. Make it so, or put its interpreter before it',
  };
  return `The command "${program}" could not be started: ${why[error.code ?? ''] ?? error.message}.`;
}
