import { EventEmitter, setMaxListeners } from 'node:events';
import type { WireCall, WireReply, WireSocket, WireUpload } from '@rulewright/probes';
import type { ServerLink } from '@rulewright/runner';
import { Allowance } from './allowance.js';
import { readReply } from './read-reply.js';
import { Socket } from './socket.js';
import http from 'node:http';
import https from 'node:https';

/** Reaches one address and no other: it follows no redirect, and its own agent knows no proxy. */
export class Link implements ServerLink {
  private readonly allowance: Allowance;
  private readonly scheme: typeof http | typeof https;
  private readonly agent: http.Agent;
  private readonly sockets: Socket[] = [];
  private readonly changes = new EventEmitter();

  /** @param timeout - milliseconds for one answer */
  constructor(
    readonly address: string,
    private readonly timeout: number,
    interruption?: AbortSignal,
  ) {
    this.allowance = new Allowance(interruption);
    this.scheme = address.startsWith('https:') ? https : http;
    this.agent = new this.scheme.Agent({ keepAlive: true, noDelay: true });
    setMaxListeners(0, this.changes, this.allowance.signal);
    this.allowance.signal.addEventListener('abort', () => {
      this.agent.destroy();
      for (const socket of this.sockets) socket.terminate();
      this.changes.emit('change');
    });
  }

  get calls(): number {
    return this.allowance.answered;
  }

  async request(call: WireCall): Promise<WireReply> {
    const { request, reply } = await this.begin(call);
    request.end(call.body);
    return this.inTime(call, reply, () => request.destroy());
  }

  async upload(call: WireCall): Promise<WireUpload> {
    const { request, reply } = await this.begin(call);
    const body = Buffer.from(call.body ?? '');
    const upload = {
      settled: false,
      finish: (): Promise<WireReply> => {
        request.end(body.subarray(-1));
        return this.inTime(call, reply, () => request.destroy());
      },
      abandon: (): void => void request.destroy(),
    };
    const settle = (): boolean => (upload.settled = true);
    reply.then(settle, settle);
    request.write(body.subarray(0, -1));
    return upload;
  }

  async open(call: WireCall): Promise<WireSocket> {
    await this.allowance.request();
    const changed = (): boolean => this.changes.emit('change');
    const socket = new Socket(this.address, call, this.allowance, this.timeout, changed);
    this.sockets.push(socket);
    await this.inTime(call, socket.answered, () => socket.terminate());
    return socket;
  }

  async until<T>(value: () => T | undefined | false, milliseconds: number): Promise<T | undefined> {
    let [over, wake] = [false, (): void => undefined];
    const changed = (): void => wake();
    // What has arrived while this process was held up is read before the time counts as up.
    const expire = (): void => void setImmediate(() => ((over = true), wake()));
    const timer = setTimeout(expire, Math.min(milliseconds, 2 ** 31 - 1));
    this.changes.on('change', changed);
    try {
      for (;;) {
        this.allowance.signal.throwIfAborted();
        const found = value();
        if (found !== undefined && found !== false) return found;
        if (over) return undefined;
        await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      clearTimeout(timer);
      this.changes.off('change', changed);
    }
  }

  pause(milliseconds: number): Promise<void> {
    return this.allowance.pause(milliseconds);
  }

  now(): number {
    return performance.now();
  }

  close(): void {
    this.allowance.end('The run is over.');
  }

  private async begin(
    call: WireCall,
  ): Promise<{ request: http.ClientRequest; reply: Promise<WireReply> }> {
    await this.allowance.request();
    const { body, path } = call;
    const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
    const request = this.scheme.request(this.address + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { ...call.headers, ...length },
      agent: this.agent,
    });
    const response = new Promise<http.IncomingMessage>((resolve, reject) => {
      request.on('response', resolve).on('error', reject);
    });
    return { request, reply: response.then((one) => readReply(call, one, this.allowance)) };
  }

  private async inTime(
    { path }: WireCall,
    reply: Promise<WireReply>,
    cancel: () => void,
  ): Promise<WireReply> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      const cause = `nothing came in ${this.timeout} ms. If it is only slow, raise --timeout`;
      timer = setTimeout(() => reject(new Error(cause)), this.timeout);
    });
    try {
      const answer = await Promise.race([reply, late]);
      this.allowance.answer();
      return answer;
    } catch (error) {
      cancel();
      const { message, code = '' } = error as NodeJS.ErrnoException;
      const lack =
        this.calls === 0 ? 'could not be reached' : `did not answer ${path.split('?')[0]}`;
      throw this.allowance.silence(
        `The server at ${this.address} ${lack}: ${message.trim() || code}.`,
      );
    } finally {
      clearTimeout(timer);
    }
  }
}
