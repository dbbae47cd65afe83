import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { certifyServer } from '@rulewright/cli';
import { startServer } from '@rulewright/cli/serve';
import { describe, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { everyNth } from './depth.js';
import { ids, rulewright, scratch } from './run.js';
import { listening, relay } from './wire-relays.js';

const SECRET = 'Zq8kT3vLw9XbN2mPc7Rd';
const CREDENTIALS = {
  players: [
    { id: 'a', token: SECRET },
    { id: 'b', token: 'Hy4sJ6fGe1UoK5tWn0Va' },
  ],
};

function file(text) {
  const path = join(scratch(), 'tokens');
  writeFileSync(path, text);
  return path;
}

/** A server whose sockets do as they are told. */
function socketServer(connected) {
  const server = createServer((_, response) => response.writeHead(404).end());
  new WebSocketServer({ server }).on('connection', (socket) =>
    connected(socket.on('error', () => undefined)),
  );
  return listening(server);
}

describe.concurrent('the command line', () => {
  const AT = 'certify party@1 --server http://HOST';
  test.for(
    everyNth(2, [
      [`certify party@1 --server http://a:${SECRET}@HOST`, 'a=t', 'no credentials'],
      [`${AT}/?token=${SECRET}`, 'a=t', 'no credentials'],
      [`${AT} --tokens ${SECRET}`, '', 'names no file'],
      [`${AT}/${SECRET}`, `a=${SECRET}`, 'has a token in it'],
      [AT, `{"players": [{"token": ${SECRET}}]}`, 'is not JSON'],
      ['certify party@1 --server HOST', 'a=t', 'must begin with http://'],
      [AT, '', 'Name their file with --tokens'],
      [AT, `a=Bearer ${SECRET}`, 'without spaces'],
      [AT, `{"format": 2, "players": [{"token": "${SECRET}"}]}`, 'later release'],
      [AT, SECRET, 'needs the `playerId`'],
      ['certify party@1 --only wire.watchdog -- rulewright adapter', '', 'no clause or law'],
      [`${AT} --only wire.no-oracle`, 'a=t', 'no clause or law'],
      [`${AT} -- rulewright adapter`, 'a=t', 'not both'],
    ]),
  )(
    '%s with tokens "%s" is refused before any request, and no token is repeated',
    async ([words, tokens, cause], { expect }) => {
      const server = await listening(createServer());
      const env = { RULEWRIGHT_TOKENS: tokens };
      const { code, text } = await rulewright(
        words.replace('HOST', new URL(server.url).host),
        undefined,
        { env },
      ).finally(server.close);
      expect([code, text, server.sockets.size]).toEqual([2, expect.stringContaining(cause), 0]);
      expect(text).not.toContain(SECRET.slice(0, 8));
    },
  );

  test('list and explain know the wire clauses', async ({ expect }) => {
    const [list, explain] = await Promise.all([
      rulewright('list party@1 --features wire'),
      rulewright('explain wire.auth scifi@1'),
    ]);
    expect(list.text).toContain('wire.watchdog needs wire');
    expect(explain.text).toContain('wire.auth scifi@1, needs wire, our ruling');
  });

  test('a failure shows its exchange, goes into a baseline, and is not replayed by an adapter', async ({
    expect,
    onTestFinished,
  }) => {
    const server = await startServer('arena-hero@0.1', {
      port: 0,
      lockstep: true,
      fault: 'token-in-url',
    });
    onTestFinished(() => server.close());
    const lines = server.tokens.players.map(({ id, token }) => `${id}=${token}\r\n`);
    const words = [
      'certify',
      'arena-hero@0.1',
      '--server',
      server.url,
      '--tokens',
      file(`\ufeff${lines.join('')}\r\n`),
    ];
    const first = await rulewright([...words, '--bail']);
    expect([first.code, ids(first)]).toEqual([1, ['wire.handshake']]);
    expect(first.text).toContain('GET /api/v1/game/ws?token=<token>&access_token=<token> ← 101');
    expect(first.text).toContain('expected 401 UNAUTHORIZED got "101"');

    const saved = join(first.cwd, 'rulewright-report/wire.handshake.json');
    const replay = await rulewright(['replay', saved], ['rulewright', 'adapter']);
    expect([replay.code, replay.text]).toEqual([
      2,
      expect.stringContaining('--server URL --only wire.handshake'),
    ]);
    const known = await rulewright([...words, '--baseline', file('wire.handshake\nwire.auth\n')]);
    expect([known.code, known.report.verdict]).toEqual([0, 'nonconformant']);
  });

  test('what a server echoes has no token in it, and cannot steer a terminal', async ({
    expect,
    onTestFinished,
  }) => {
    const server = await startServer('party@1', { port: 0 });
    const tokens = server.tokens.players.map(({ token }) => token);
    const forms = tokens.flatMap((token) => [
      token,
      token.slice(0, 12),
      token.toUpperCase(),
      btoa(`x:${token}`),
    ]);
    const answer = ({ headers }) => ({
      status: 200,
      headers: { 'x-echo': String(headers.authorization) },
      json: {
        combat: { combatId: 'c', logs: [], turnQueue: `\u009b2J\u202e${forms}`, entities: {} },
        [tokens[1]]: 1,
      },
    });
    const echo = await relay(server.url, { answer });
    onTestFinished(() => (echo.close(), server.close()));
    const env = { RULEWRIGHT_TOKENS: JSON.stringify(server.tokens) };
    const { code, stdout, stderr, cwd } = await rulewright(
      `certify party@1 --server ${echo.url} --bail`,
      undefined,
      { env },
    );
    const folder = join(cwd, 'rulewright-report');
    const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    expect([code, files.length, stdout]).toEqual([
      1,
      6,
      expect.stringContaining('\\u009b2J\\u202e<token>'),
    ]);
    for (const form of forms)
      expect([stdout, stderr, ...files].join()).not.toContain(form.slice(4, 12));
  });

  test('neither a redirect nor a proxy variable leads anywhere else', async ({
    expect,
    onTestFinished,
  }) => {
    const elsewhere = await listening(createServer((_, response) => response.end()));
    const redirecting = await listening(
      createServer((_, response) => response.writeHead(307, { location: elsewhere.url }).end()),
    );
    onTestFinished(() => [elsewhere, redirecting].forEach(({ close }) => close()));
    const env = {
      RULEWRIGHT_TOKENS: JSON.stringify(CREDENTIALS),
      HTTP_PROXY: elsewhere.url,
      http_proxy: elsewhere.url,
      NO_PROXY: '',
      no_proxy: '',
      NODE_USE_ENV_PROXY: '1',
    };
    const { code, text } = await rulewright(
      `certify scifi@1 --server ${redirecting.url}`,
      undefined,
      { env },
    );
    expect([code, text, elsewhere.sockets.size]).toEqual([
      3,
      expect.stringContaining('answered 307'),
      0,
    ]);
  });
});

describe.concurrent('a run is inconclusive', () => {
  const flood = (socket, text) =>
    socket.send(text, (error) => error || setImmediate(flood, socket, text));
  test.for([
    [
      'hangs up',
      () => listening(createServer().on('connection', (socket) => socket.destroy())),
      'could not be reached',
    ],
    ['never answers', () => listening(createServer(() => undefined)), 'raise --timeout'],
    ['never announces a Tick', () => socketServer(() => undefined), 'raise --start-timeout'],
    [
      'refuses the tokens',
      () => startServer('arena-hero@0.1', { port: 0 }),
      'refused the token of a',
    ],
    [
      'plays another game',
      () => listening(createServer((_, response) => response.writeHead(404).end())),
      'Check the address and the edition',
    ],
    [
      'sends a huge message',
      () => socketServer((socket) => socket.send('x'.repeat(5 * 2 ** 20))),
      'more than 4 MiB',
    ],
  ])('if the server %s', async ([name, start, cause], { expect, onTestFinished }) => {
    const server = await start();
    onTestFinished(() => server.close());
    const limits = {
      'never answers': { timeout: 100 },
      'never announces a Tick': { startTimeout: 100 },
    }[name];
    const { verdict, doubts } = await certifyServer(
      'arena-hero@0.1',
      server.url,
      CREDENTIALS,
      limits,
    );
    expect([verdict, doubts]).toEqual(['inconclusive', [expect.stringContaining(cause)]]);
  });

  test('if the server never stops sending', async ({ expect, onTestFinished }) => {
    const server = await socketServer((socket) =>
      flood(socket, '{"type":"tick","data":1}'.padEnd(2 ** 20)),
    );
    onTestFinished(server.close);
    const { verdict, doubts } = await certifyServer('arena-hero@0.1', server.url, CREDENTIALS);
    expect([verdict, doubts]).toEqual(['inconclusive', [expect.stringContaining('64 MiB')]]);
  });

  test('if it is interrupted', async ({ expect, onTestFinished }) => {
    const controller = new AbortController();
    const server = await socketServer(() => controller.abort());
    onTestFinished(server.close);
    const report = await certifyServer('arena-hero@0.1', server.url, CREDENTIALS, {
      signal: controller.signal,
    });
    expect([report.verdict, report.interrupted, report.doubts]).toEqual([
      'inconclusive',
      true,
      ['The run was interrupted.'],
    ]);
  });
});
