import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { brief, served } from './serve-clients.js';

/** For each game: a request that it accepts again and again, and the path of its socket. */
const GAMES = [
  {
    edition: 'arena-hero@0.14',
    options: { tickMs: 3_600_000 },
    socket: '/api/v1/game/ws',
    good: async () => ({ path: '/api/v1/game/commands', body: { tick: 1 } }),
    flooded: /^429 COMMAND_(RATE_LIMITED|CONCURRENCY_LIMIT)$/,
  },
  {
    edition: 'party@1',
    socket: '/api/realtime',
    good: async (player) => ({
      path: '/api/combat/start',
      body: (await player.get('/api/me')).body.encounter,
    }),
    flooded: /^429 RATE_LIMITED$/,
  },
  {
    edition: 'scifi@1',
    socket: '/api/arenas/main/live/stream',
    async good(player) {
      const { sessionId } = (await player.get('/api/arenas/main/live/session')).body;
      return {
        path: '/api/arenas/main/live/action',
        body: { sessionId, actions: [{ type: 'allow-tow' }] },
      };
    },
    flooded: /^429 RATE_LIMITED$/,
  },
];

const keyed = (more) => ({ 'idempotency-key': randomUUID(), ...more });

/** Resolves once the server has let go of a player's one socket. */
async function released(player, path, meanwhile = () => setTimeout(50)) {
  while ((await player.open(path)).status !== 101) await meanwhile();
}

describe.each(GAMES)('$edition', ({ edition, options, socket, good, flooded }) => {
  async function table(more) {
    const { url, clients } = await served(edition, { ...options, ...more });
    const [rude, other] = clients;
    const [{ path, body }, theirs] = await Promise.all([good(rude), good(other)]);
    async function otherGoesOn() {
      const { next } = await other.open(socket);
      expect([200, 202]).toContain((await other.post(theirs.path, theirs.body, keyed())).status);
      expect(await next()).toHaveProperty('type');
    }
    return { url, rude, path, body, otherGoesOn };
  }

  test('a body that is malformed, too deep or too large is refused', async () => {
    const { rude, path, otherGoesOn } = await table();
    const deep = '['.repeat(30_000) + ']'.repeat(30_000);
    for (const body of ['', '{"tick":', '{} {}', Buffer.from('{"\xff":1}', 'latin1'), deep]) {
      expect(brief(await rude.post(path, body, keyed()))).toBe('400 INVALID_JSON');
    }
    for (const body of [
      'null',
      '[]',
      '{"__proto__":{"tick":1},"constructor":{"prototype":{"a":1}}}',
    ]) {
      expect((await rude.post(path, body, keyed())).status).toBe(400);
    }
    expect({}).not.toHaveProperty('tick');
    expect(brief(await rude.post(path, ' '.repeat(8 << 20), keyed()))).toBe(
      '413 REQUEST_BODY_TOO_LARGE',
    );
    expect(brief(await rude.get('/api/%zz/%'))).toBe('404 NOT_FOUND');
    await otherGoesOn();
  });

  test('an oversized frame closes its socket with 1009, and a flood of frames with 1008', async () => {
    const { rude, otherGoesOn } = await table({ limits: { closeMs: 60_000 } });
    const [big, pinging, chatty] = [
      await rude.open(socket),
      await rude.open(socket),
      await rude.open(socket),
    ];
    big.socket.send(' '.repeat(65 * 1024));
    expect(await big.closed).toBe(1009);
    for (let sent = 0; sent < 2000; sent++) pinging.socket.ping();
    for (let sent = 0; sent < 2000; sent++) chatty.socket.send('{');
    expect(await Promise.all([pinging.closed, chatty.closed])).toEqual([1008, 1008]);
    await otherGoesOn();
  });

  test('a flood of requests is refused, while another player goes on', async () => {
    const { rude, path, body, otherGoesOn } = await table({
      limits: { requests: { burst: 40, perSecond: 1 } },
    });
    const flood = Array.from({ length: 100 }, () => rude.post(path, body, keyed()));
    await otherGoesOn();
    const refused = (await Promise.all(flood)).filter(({ status }) => status > 202);
    expect(refused.length).toBeGreaterThanOrEqual(100 - 64);
    for (const one of refused)
      expect([brief(one), one.headers.get('retry-after')]).toEqual([
        expect.stringMatching(flooded),
        '1',
      ]);
  });

  test('a client that never reads loses its socket, and one that never ends its body the connection', async () => {
    const limits = {
      socketsPerPlayer: 1,
      pingMs: 50,
      pongMs: 2000,
      closeMs: 50,
      headersMs: 2000,
      requestMs: 2000,
      bodiesInFlight: 1,
    };
    const { rude, path, body, otherGoesOn } = await table({ limits });
    (await rude.open(socket)).socket.pause();
    expect(brief(await rude.open(socket))).toBe('429 REALTIME_CONNECTION_LIMIT');
    const slow = await rude.begin(path, JSON.stringify(body), keyed());
    await otherGoesOn();
    await Promise.all([released(rude, socket), slow.socket.closed || once(slow.socket, 'close')]);
    expect((await slow.answer).status).toBe(408);
    expect([200, 202]).toContain((await rude.post(path, body, keyed())).status);
  });

  test('a handshake needs a token, in a header or a subprotocol, and an allowed origin', async () => {
    const page = 'http://localhost:5173';
    const { url, rude, path } = await table({ origin: [page] });
    const bare = { authorization: '' };
    const handshakes = await Promise.all([
      rude.open(`${socket}?token=${rude.token}`, bare),
      rude.open(socket, { authorization: `Bearer ${rude.token}x` }),
      rude.open(socket, { origin: 'http://localhost:5174' }),
      rude.open(socket, { origin: url }),
      rude.open(socket, { ...bare, origin: page }, { protocols: ['bearer', rude.token] }),
    ]);
    expect(handshakes.map(brief)).toEqual([
      '401 UNAUTHORIZED',
      '401 UNAUTHORIZED',
      '403 WEBSOCKET_ORIGIN_INVALID',
      '101',
      '101',
    ]);
    expect(handshakes.map((one) => one.socket?.extensions).slice(3)).toEqual(['', '']);

    const preflight = async (origin) => {
      const { headers } = await rude.send('OPTIONS', path, undefined, {
        ...bare,
        origin,
        'access-control-request-method': 'POST',
      });
      return headers.get('access-control-allow-origin');
    };
    expect([await preflight(page), await preflight('http://localhost:5174')]).toEqual([page, null]);
  });

  test("a request that offers HTTP/2, as Java's client does, is an ordinary one", async () => {
    const { url, rude, path, body } = await table();
    const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const headers = keyed({
      ...offer,
      authorization: `Bearer ${rude.token}`,
      'content-type': 'application/json',
    });
    const [response] = await once(
      request(url + path, { method: 'POST', headers }).end(JSON.stringify(body)),
      'response',
    );
    expect([200, 202]).toContain(response.resume().statusCode);
  });
});

test.each([
  ['too much lies unread', { unreadBytes: 100_000, writeMs: 3_600_000 }],
  ['one write takes too long', { unreadBytes: 2 ** 30, writeMs: 100 }],
])(
  'a socket is closed with 1013 when %s, and the rest of its room hears everything',
  async (_, own) => {
    const limits = {
      ...own,
      pingMs: 3_600_000,
      closeMs: 3_600_000,
      work: { burst: 1e6, perSecond: 1e6 },
    };
    const [stalled, reader] = (await served('party@1', { limits })).clients;
    const { encounter } = (await reader.get('/api/me')).body;
    const statue = (_, n) => ({
      ...encounter.mobs[0],
      id: `${n}`,
      name: 'é'.repeat(200),
      position: { x: 99, y: n },
      movementPerTurn: 0,
    });
    const started = await reader.post('/api/combat/start', {
      ...encounter,
      mobs: Array.from({ length: 32 }, statue),
    });
    let { combat } = started.body;
    const deaf = await stalled.open('/api/realtime');
    deaf.socket.pause();
    const { next } = await reader.open('/api/realtime');
    // Some 20 MB in all, which is more than the system's buffers hold.
    for (let turn = 0; turn < 24; turn++) {
      const player = combat.activeEntityId === 'hero-a' ? stalled : reader;
      const actor = { playerId: player.id, entityId: combat.activeEntityId };
      ({ combat } = (await player.post(`/api/combat/${combat.combatId}/end-turn`, actor)).body);
      await next(
        (message) => message.type === 'combat_state' && message.combat.version === combat.version,
      );
    }
    await setTimeout(200);
    deaf.socket.resume();
    expect(await deaf.closed).toBe(1013);
  },
);
