import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import WebSocket from 'ws';

/** What all clients of a benchmark have seen. Times are in milliseconds, from the sending of a request. */
export interface Tally {
  /** Until its HTTP answer. */
  answers: number[];
  /** Until the message that it caused on the sender's socket. */
  effects: number[];
  refused: number;
  messages: number;
}

/** One player in a benchmark, with a socket and an HTTP connection of its own. */
export class LoadClient {
  readonly #agent = new Agent({ keepAlive: true });
  readonly #headers: Record<string, string>;
  #socket: WebSocket | undefined;
  /** When each request was sent whose effect is still to come. */
  readonly #awaited: number[] = [];

  constructor(
    private readonly url: string,
    readonly id: string,
    token: string,
    private readonly tally: Tally,
  ) {
    this.#headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  }

  get isConnected(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  async connect(path: string, hear: (message: Buffer) => void): Promise<void> {
    this.#socket = new WebSocket(this.url + path, { headers: this.#headers });
    this.#socket.on('message', (message: Buffer) => {
      this.tally.messages++;
      hear(message);
    });
    await once(this.#socket, 'open');
  }

  async get<Body>(path: string): Promise<Body> {
    return JSON.parse(await text(await this.#send('GET', path))) as Body;
  }

  /** Posts after a random pause of up to so many milliseconds, so that the clients are not in step. */
  postWithin(ms: number, path: string, body: object): void {
    setTimeout(() => this.isConnected && void this.#post(path, body), Math.random() * ms);
  }

  /** Notes that the socket has shown the effect of the oldest request, if one is awaited. */
  sawEffect(): void {
    const sentAt = this.#awaited.shift();
    if (sentAt !== undefined) this.tally.effects.push(performance.now() - sentAt);
  }

  stop(): void {
    this.#socket?.terminate();
    this.#agent.destroy();
  }

  async #post(path: string, body: object): Promise<void> {
    const sentAt = performance.now();
    this.#awaited.push(sentAt);
    const response = await this.#send('POST', path, JSON.stringify(body)).catch(() => undefined);
    this.tally.answers.push(performance.now() - sentAt);
    if ((response?.resume().statusCode ?? Infinity) < 300) return;
    this.tally.refused++;
    this.#awaited.splice(this.#awaited.indexOf(sentAt), 1);
  }

  async #send(method: string, path: string, body?: string): Promise<IncomingMessage> {
    const headers = { ...this.#headers, 'idempotency-key': randomUUID() };
    const sent = request(this.url + path, { method, headers, agent: this.#agent }).end(body);
    return ((await once(sent, 'response')) as [IncomingMessage])[0];
  }
}
