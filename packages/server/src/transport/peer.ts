import type { WebSocket } from 'ws';
import { allowance } from './allowance.js';
import type { Limits } from './limits.js';

export const CLOSE = {
  normal: 1000,
  goingAway: 1001,
  forbidden: 1008,
  failure: 1011,
  tooSlow: 1013,
} as const;

/** One client's socket. It is closed when the client stops reading or answering. */
export class Peer {
  #unanswered: NodeJS.Timeout | undefined;
  #unwritten: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: Limits,
  ) {
    const heartbeat = setInterval(() => this.#ping(), limits.pingMs);
    const mayControl = allowance(limits.controlFrames);
    const countControl = (): void => {
      if (!mayControl()) this.close(CLOSE.forbidden, 'Too many Pings or Pongs');
    };
    socket.on('ping', countControl).on('pong', countControl);
    socket.on('pong', () => {
      clearTimeout(this.#unanswered);
      this.#unanswered = undefined;
    });
    this.onClose(() => [heartbeat, this.#unanswered, this.#unwritten].forEach(clearTimeout));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(text: string): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > this.limits.unreadBytes) return this.#giveUp();
    this.socket.send(text, this.#written);
    if (this.socket.bufferedAmount > 0) {
      this.#unwritten ??= setTimeout(() => this.#giveUp(), this.limits.writeMs);
    }
  }

  close(code: number, reason: string): void {
    if (this.isOpen) this.socket.close(code, reason);
  }

  /** Hears each message until the socket starts to close. */
  onMessage(listener: (bytes: Buffer) => void): void {
    this.socket.on('message', (bytes: Buffer) => this.isOpen && listener(bytes));
  }

  onClose(listener: () => void): void {
    this.socket.once('close', listener);
  }

  /** For a stream that only goes to the client. */
  forbidMessages(): void {
    this.onMessage(() => this.close(CLOSE.forbidden, 'This socket takes no messages'));
  }

  readonly #written = (): void => {
    if (this.socket.bufferedAmount > 0) return void this.#unwritten?.refresh();
    clearTimeout(this.#unwritten);
    this.#unwritten = undefined;
  };

  #giveUp(): void {
    this.close(CLOSE.tooSlow, 'The client reads too slowly');
  }

  #ping(): void {
    if (!this.isOpen) return;
    this.socket.ping();
    const giveUp = (): void => this.close(CLOSE.goingAway, 'No Pong came');
    this.#unanswered ??= setTimeout(giveUp, this.limits.pongMs);
  }
}
