import { on, once } from 'node:events';
import { connect } from 'node:net';
import { startServer } from '@rulewright/cli/serve';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { rulewright } from './run.js';

/** A server in this process, with a client for each player. It stops when the test ends. */
export async function served(edition, options) {
  const server = await startServer(edition, options);
  onTestFinished(() => server.close());
  return { ...server, clients: server.tokens.players.map((one) => client(server.url, one)) };
}

/** The same through the built command. `ended` is what `run` gives. */
export async function spawned(words, options = {}) {
  const server = { stdout: '' };
  const listening = new Promise((resolve) => {
    server.ended = rulewright(`serve ${words}`, undefined, {
      ...options,
      started(child) {
        server.child = child;
        child.stdout.on(
          'data',
          (text) => /^listening .*\n/m.test((server.stdout += text)) && resolve(),
        );
      },
    });
  });
  onTestFinished(() => server.child.kill('SIGKILL') && server.ended);
  const early = await Promise.race([listening, server.ended]);
  if (early) throw new Error(`The server exited with ${early.code}: ${early.text}`);
  const [, url] = /^listening (.*)$/m.exec(server.stdout);
  const lines = [...server.stdout.matchAll(/^token (\S+) (\S+)$/gm)];
  return { ...server, url, clients: lines.map(([, id, token]) => client(url, { id, token })) };
}

export function client(url, { id, token }) {
  const own = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const headersWith = (more) =>
    Object.fromEntries(Object.entries({ ...own, ...more }).filter(([, value]) => value));

  async function send(method, path, body, more) {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      headers: headersWith(more),
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  return {
    id,
    token,
    send,
    get: (path, more) => send('GET', path, undefined, more),
    post: (path, body, more) => send('POST', path, body, more),

    /** Resolves with an open socket, or with the status and body of a refused handshake. */
    open(path, more, { protocols, ...options } = {}) {
      const socket = new WebSocket(url + path, protocols, {
        headers: headersWith(more),
        ...options,
      });
      const messages = on(socket, 'message');
      const closed = new Promise((resolve) => socket.on('close', resolve));
      /** The next message that passes a test. Those before it are dropped. */
      async function next(test = () => true) {
        for (;;) {
          const message = JSON.parse((await messages.next()).value[0]);
          if (test(message)) return message;
        }
      }
      return new Promise((resolve, reject) => {
        socket.on('error', reject).on('open', () => resolve({ status: 101, socket, next, closed }));
        socket.on('unexpected-response', async (_, response) => {
          const body = JSON.parse((await response.toArray()).join(''));
          resolve({ status: response.statusCode, headers: response.headers, body });
        });
      });
    },

    /** Sends a POST's headers, and resolves once the server has read them. `finish` sends the body. */
    async begin(path, body, more) {
      const { hostname, port } = new URL(url);
      const socket = connect(port, hostname).setEncoding('utf8');
      onTestFinished(() => socket.destroy());
      const headers = {
        ...headersWith(more),
        'content-length': body.length,
        expect: '100-continue',
      };
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      let heard = '';
      const answer = new Promise((resolve) =>
        socket.on('data', (text) => {
          const [, status, json] =
            /HTTP\/1.1 ([2-5]\d\d).*\r\n\r\n(\{.*\})$/s.exec((heard += text)) ?? [];
          if (status) resolve({ status: Number(status), body: JSON.parse(json) });
        }),
      );
      socket.write(`POST ${path} HTTP/1.1\r\nhost: ${hostname}\r\n${lines.join('')}\r\n`);
      await once(socket, 'data');
      return { socket, answer, finish: () => (socket.write(body), answer) };
    },
  };
}

/** A refusal in short, such as `400 INVALID_JSON`. */
export const brief = ({ status, body }) => `${status} ${body?.error ?? ''}`.trim();
