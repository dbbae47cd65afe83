import { once } from 'node:events';
import cors from '@fastify/cors';
import websocket, { type WebsocketPluginOptions } from '@fastify/websocket';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { Incoming } from './incoming.js';
import type { Limits } from './limits.js';
import { CLOSE } from './peer.js';
import { plainRefusal, type Refusal, refusalFor } from './refusal.js';
import { Sockets } from './sockets.js';

export interface AppOptions {
  limits: Limits;
  origins: readonly string[] | undefined;
  /** The body of a refusal. */
  envelope(refusal: Refusal): object;
}

/** A Fastify server without routes. Bodies reach its handlers as bytes, and errors leave as refusals. */
export async function createApp({
  limits,
  origins = [],
  envelope,
}: AppOptions): Promise<{ app: FastifyInstance; sockets: Sockets }> {
  function refuse(reply: FastifyReply, refusal: Refusal): void {
    if (refusal.status === 401) reply.header('www-authenticate', 'Bearer');
    if (refusal.status === 429) reply.header('retry-after', '1');
    // A close in mid-body would reset the connection, and the client would lose this answer.
    reply.removeHeader('connection').code(refusal.status).send(envelope(refusal));
  }

  const app = Fastify({
    bodyLimit: limits.bodyBytes,
    requestTimeout: limits.requestMs,
    connectionTimeout: limits.idleMs,
    keepAliveTimeout: limits.idleMs,
    forceCloseConnections: true,
    exposeHeadRoutes: false,
    frameworkErrors: (_error, _request, reply) => refuse(reply, plainRefusal(404)),
    http: {
      IncomingMessage: Incoming,
      headersTimeout: limits.headersMs,
      connectionsCheckingInterval: Math.ceil(limits.headersMs / 10),
    },
  });
  app.server.maxConnections = limits.connections;
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error, _request, reply) => refuse(reply, refusalFor(error)));
  app.setNotFoundHandler((_request, reply) => refuse(reply, plainRefusal(404)));

  const sockets = new Sockets(limits, origins);
  await app.register(websocket, {
    options: {
      maxPayload: limits.messageBytes,
      closeTimeout: limits.closeMs,
      perMessageDeflate: false,
      // One message in each turn of the event loop, so that a flood waits its turn.
      allowSynchronousEvents: false,
      handleProtocols: (offered) => offered.has('bearer') && 'bearer',
    } as WebsocketPluginOptions['options'],
    errorHandler(error, socket): void {
      // After a client's broken or oversized frame, ws has already begun to close with the right code.
      if (socket.readyState === socket.OPEN) socket.close(CLOSE.failure, refusalFor(error).code);
    },
    async preClose(): Promise<void> {
      const closed = once(app.websocketServer, 'close');
      app.websocketServer.close();
      sockets.closeAll(CLOSE.goingAway, 'The server stops');
      await closed;
    },
  });
  if (origins.length > 0) {
    await app.register(cors, {
      origin: [...origins],
      credentials: true,
      exposedHeaders: ['retry-after'],
    });
  }
  return { app, sockets };
}
