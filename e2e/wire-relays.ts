// Stand-ins for what may lie between a client and a server, all on loopback.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { WebSocket, WebSocketServer } from 'ws';

const ignore = () => undefined;

/** Starts a server on a free port. Closing it also ends its connections. */
export async function listening(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', ignore)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    for (const socket of sockets) socket.destroy();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, close, sockets };
}

/** Runs things in their order, each no sooner than its own delay. */
function lagging(delay) {
  let queue = Promise.resolve();
  return (work) => {
    const due = new Promise((resolve) => setTimeout(resolve, delay()));
    queue = Promise.all([queue, due]).then(work);
  };
}

/** A link on which all bytes take from `least` to `most` milliseconds, each way. */
export function slowLink(url, least, most) {
  let step = 0;
  const delay = () => least + (((step += 7) % 11) / 10) * (most - least);
  const join = (from, to) => {
    const later = lagging(delay);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('end', () => later(() => to.end()));
    from.on('error', ignore).on('close', () => later(() => to.destroySoon()));
  };
  const options = { noDelay: true, allowHalfOpen: true };
  return listening(
    createTcpServer(options, (near) => {
      const far = connect({ ...options, port: new URL(url).port, host: '127.0.0.1' });
      join(near, far);
      join(far, near);
    }),
  );
}

/**
 * A proxy that reads whole bodies and messages, answers Pings itself, and may change what passes.
 * `answer(call, forward)` gives `{status, headers, json}`; `message(json, link)` gives those to send on.
 */
export function relay(
  url,
  { answer = (call, forward) => forward(call), message = (json) => [json], lag = 0 } = {},
) {
  const forward = async ({ method, path, headers, body }) => {
    const length = { 'content-length': Buffer.byteLength(body) };
    const sent = request(url + path, { method, headers: { ...headers, ...length } });
    const [reply] = await once(sent.on('error', ignore).end(body), 'response');
    const kept = Object.entries(reply.headers).filter(([name]) => name !== 'content-length');
    return {
      status: reply.statusCode,
      headers: Object.fromEntries(kept),
      json: JSON.parse(await textOf(reply)),
    };
  };
  const server = createServer(async (incoming, outgoing) => {
    try {
      const { method, url: path, headers } = incoming;
      const reply = await answer({ method, path, headers, body: await textOf(incoming) }, forward);
      outgoing.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.json));
    } catch {
      outgoing.destroy();
    }
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (incoming, socket, head) => {
    const { authorization } = incoming.headers;
    const far = new WebSocket(url + incoming.url, {
      headers: authorization ? { authorization } : {},
    });
    far.on('error', () => socket.destroy());
    far.on('unexpected-response', async (_, reply) => {
      const body = await textOf(reply);
      socket.end(
        `HTTP/1.1 ${reply.statusCode} No\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
      );
    });
    far.on('open', () =>
      sockets.handleUpgrade(incoming, socket, head, (near) => {
        const [later, link] = [lagging(() => lag), { authorization }];
        far.on('message', (data) => {
          for (const json of message(JSON.parse(data), link))
            later(() => near.send(JSON.stringify(json)));
        });
        far.on('close', (code) => later(() => (code > 1006 ? near.close(code) : near.close())));
        near
          .on('message', (data) => far.send(String(data)))
          .on('error', ignore)
          .on('close', () => far.close());
      }),
    );
  });
  return listening(server);
}
