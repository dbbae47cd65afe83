import { IncomingMessage } from 'node:http';

/**
 * A request that counts as an upgrade only if it asks for a WebSocket. Java's client, and curl with
 * `--http2`, offer `Upgrade: h2c` on ordinary requests, whose bodies Node would then never read.
 */
export class Incoming extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return (
      this.offersUpgrade && this.method === 'GET' && /^websocket$/i.test(this.headers.upgrade ?? '')
    );
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
