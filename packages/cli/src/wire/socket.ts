import { once } from 'node:events';
import type { WireCall, WireMessage, WireReply, WireSocket } from '@rulewright/probes';
import { WebSocket } from 'ws';
import { type Allowance, LIMITS } from './allowance.js';
import { jsonOf, readReply, replyOf } from './read-reply.js';

/** The close code of a socket that ended without one. */
const ABNORMAL = 1006;

/** A WebSocket that keeps all that arrives on it. */
export class Socket implements WireSocket {
  opening!: WireReply;
  readonly messages: WireMessage[] = [];
  closed: number | undefined;
  /** Settles when the server has accepted or refused it. */
  readonly answered: Promise<WireReply>;
  private readonly ws: WebSocket;

  /** @param changed - is told of each message, and of the close */
  constructor(
    address: string,
    private readonly call: WireCall,
    private readonly allowance: Allowance,
    private readonly timeout: number,
    changed: () => void,
  ) {
    const options = { headers: call.headers, maxPayload: LIMITS.bytes, followRedirects: false };
    const ws = (this.ws = new WebSocket(address + call.path, options));
    this.answered = new Promise<WireReply>((resolve, reject) => {
      ws.on('upgrade', (response) => ws.once('open', () => resolve(replyOf(call, response))));
      ws.on('unexpected-response', (_, response) => {
        this.closed = ABNORMAL;
        readReply(call, response, allowance)
          .then(resolve, reject)
          .finally(() => ws.terminate());
      });
      ws.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') allowance.tooLong();
        reject(error);
      });
    }).then((reply) => (this.opening = reply));
    ws.on('message', (data: Buffer, binary) => {
      allowance.read(data.length, 1);
      if (allowance.signal.aborted) return;
      const text = data.toString();
      this.messages.push({ by: call.by, sent: false, binary, text, json: jsonOf(text) });
      changed();
    });
    for (const control of ['ping', 'pong'] as const)
      ws.on(control, (data: Buffer) => allowance.read(data.length, 1));
    ws.on('close', (code) => {
      this.closed ??= code;
      changed();
    });
  }

  send(text: string): WireMessage {
    this.allowance.send();
    this.ws.send(text);
    return { by: this.call.by, sent: true, binary: false, text, json: jsonOf(text) };
  }

  async ping(): Promise<boolean> {
    await this.allowance.request();
    if (this.closed !== undefined) return false;
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    const timer = setTimeout(stop, this.timeout);
    this.ws.once('close', stop).ping();
    try {
      await once(this.ws, 'pong', { signal: controller.signal });
      return true;
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
      this.ws.off('close', stop);
    }
  }

  close(): void {
    this.ws.close(1000);
  }

  terminate(): void {
    this.ws.terminate();
  }
}
