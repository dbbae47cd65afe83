import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '@rulewright/cli/serve';
import { serverFaults } from '@rulewright/server/faults';
import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { everyNth } from './depth.js';
import { publishedFolder } from './released-files.js';
import { ROOT, rulewright, run, scratch } from './run.js';
import { brief, served, spawned } from './serve-clients.js';

function file(content, name = 'file.json') {
  const path = join(scratch(), name);
  if (content !== undefined)
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

const refusal = (edition, options) =>
  startServer(edition, options).then(
    (server) => server.close(),
    (error) => `${error.name}: ${error.message}`,
  );

test('it listens on loopback, prints and saves its tokens, and stops cleanly on a signal', async () => {
  const tokens = file(`\uFEFF{"players": [{"id": "bo", "token": "a-fixed-token"}]}\r\n\r\n`);
  const saved = file();
  const { url, clients, child, ended } = await spawned(
    `scifi@1 --port 0 --tokens ${tokens} --save-tokens ${saved}`,
  );
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(clients[1]).toMatchObject({ id: 'bo', token: 'a-fixed-token' });
  const players = clients.map(({ id, token }) => ({ id, token }));
  expect(JSON.parse(readFileSync(saved, 'utf8'))).toEqual({
    format: 1,
    url,
    arenaId: 'main',
    players,
  });
  expect(statSync(saved).mode & 0o777).toBe(0o600);

  const busy = await rulewright(`serve party@1 --port ${new URL(url).port}`);
  expect([busy.code, busy.stdout, busy.text]).toEqual([
    2,
    '',
    expect.stringContaining('address already in use'),
  ]);

  const stream = await clients[0].open('/api/arenas/main/live/stream');
  (await clients[1].open('/api/arenas/main/live/stream')).socket.pause();
  await clients[2].begin('/api/arenas', '{}');
  child.kill('SIGTERM');
  expect(await stream.closed).toBe(1001);
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

const unit = {
  id: 'ada',
  team: 'red',
  x: 5,
  y: 5,
  energyReserve: 50,
  upperBodyFacingDegrees: 0,
  lowerBodyFacingDegrees: 0,
};
const arena = { widthMeters: 10, heightMeters: 10, units: [unit] };
const stats = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
const hero = {
  id: 'ada',
  name: 'Ada',
  playerId: 'p1',
  stats,
  ac: 10,
  hp: 9,
  maxHp: 9,
  position: { x: 0, y: 0 },
};

const WRONG = [
  ['party@1', { lockstep: true }, /party server has no --lockstep/],
  ['scifi@1', { tickMs: 50 }, /scifi server has no --tick-ms/],
  ['arena-hero@0.1', { db: 'x' }, /arena-hero server has no --db/],
  ['arena-hero@0.1', { fault: 'watchdog-never-fires' }, /no fault "watchdog-never-fires"/],
  ['arena-hero@0.1', { record: file('precious') }, /not empty/],
  [
    'arena-hero@0.1',
    { world: file({ tick: 1 }) },
    /file.json: \/world must have required property/,
  ],
  ['scifi@1', { world: file('{\n"units": [}') }, /file.json:\d: It is not JSON/],
  ['scifi@1', { world: file({ ...arena, format: 2 }) }, /Format 2 needs a later release/],
  ['scifi@1', { world: file({ ...arena, units: [] }) }, /file.json: /],
  ['scifi@1', { world: file({ ...arena, units: [{ ...unit, x: 50 }] }) }, /file.json: /],
  ['scifi@1', { world: file(arena), players: 2 }, /--players is for a generated world/],
  [
    'scifi@1',
    { tokens: file({ players: [{ id: 'eve', token: 'long-enough' }] }) },
    /token for "eve"/,
  ],
  ['scifi@1', { tokens: file('my-secret') }, /file.json: Player 1 needs an "id"\.$/],
  ['party@1', { world: file({ characters: [hero, hero] }) }, /"ada" is twice in characters/],
  [
    'party@1',
    { world: file({ characters: [{ ...hero, hp: 'full' }] }) },
    /characters\/0\/hp must be integer/,
  ],
  [
    'party@1',
    { world: file({ characters: [hero], quests: [{ id: 'q', partyId: 'p' }] }) },
    /unknown party "p"/,
  ],
  [
    'party@1',
    { db: file('a text, and no database, though long enough for one') },
    /file.json: .*not a database/,
  ],
  ['party@1', { db: '/no/such/folder/party.db' }, /party.db: no such file/],
];

test.each(WRONG.map(([edition, options, message]) => ({ edition, options, message })))(
  '$edition refuses its options with $message',
  async ({ edition, options, message }) => {
    const text = await refusal(edition, options);
    expect(text).toMatch(message);
    expect(text).toMatch(/^UsageError/);
  },
);

test('a database is not shared, reseeded, or opened if it is of a later format or not ours', async () => {
  const db = file(undefined, 'party.db');
  const server = await startServer('party@1', { db, seed: 1, players: 2 });
  expect(await refusal('party@1', { db })).toMatch(/Another server is using it/);
  await server.close();
  expect(existsSync(`${db}-wal`)).toBe(false);
  expect(await refusal('party@1', { db, seed: 1, players: 2 })).toBeUndefined();
  expect(await refusal('party@1', { db, seed: 2 })).toMatch(/made with another seed/);
  expect(await refusal('party@1', { db, players: 3 })).toMatch(/made with another world/);
  new Libsql(db).exec('PRAGMA user_version = 2');
  expect(await refusal('party@1', { db })).toMatch(/Format 2 needs a later release/);

  const foreign = file(undefined, 'other.db');
  new Libsql(foreign).exec('CREATE TABLE accounts (name TEXT)');
  const before = readFileSync(foreign);
  expect(await refusal('party@1', { db: foreign })).toMatch(/another program's database/);
  expect(readFileSync(foreign)).toEqual(before);
});

test('a world file gives the players, and its encounter can be started', async () => {
  const [ada] = (await served('scifi@1', { world: file({ ...arena, walls: null }) })).clients;
  expect((await ada.get('/api/arenas/main/live/session')).body.map.widthMeters).toBe(10);
  const [player] = (await served('party@1', { world: file({ format: 1, characters: [hero] }) }))
    .clients;
  const { encounter } = (await player.get('/api/me')).body;
  expect([player.id, brief(await player.post('/api/combat/start', encounter))]).toEqual([
    'p1',
    '200',
  ]);
});

test("a proposal's parameters are in force", async () => {
  const proposal = file(
    'base: arena-hero@0.14\nid: rich@1\nparameters: { startingResources: 9 }',
    'rich.yaml',
  );
  const [red] = (await served(proposal)).clients;
  const { data } = await (await red.open('/api/v1/game/ws')).next(({ type }) => type === 'state');
  expect([data.resources, (await red.get('/api/v1/leaderboard')).status]).toEqual([9, 200]);
});

test('tokens are not saved over another file', async () => {
  const notes = file('Each of the "players" has a "token".');
  const { code, stdout } = await rulewright(`serve scifi@1 --port 0 --save-tokens ${notes}`);
  expect([code, stdout, readFileSync(notes, 'utf8')]).toEqual([
    2,
    '',
    expect.stringMatching(/^Each/),
  ]);
});

test('the faults of a game are listed', async () => {
  const { stdout } = await rulewright('serve party@1 --fault list');
  const own = serverFaults.filter(({ edition }) => edition === 'party@1').map(({ id }) => id);
  expect(stdout.match(/^\S+/gm)).toEqual(own);
  expect(new Set(serverFaults.map(({ id }) => id)).size).toBe(serverFaults.length);
});

describe.each([
  ['of today', ROOT],
  ['of the release 0.1.0', publishedFolder()],
])('the example bots %s', (_, folder) => {
  const bot = (name, { token }, words, started) =>
    run([process.execPath, join(folder, `examples/bots/${name}.js`), ...words], {
      env: { TOKEN: token },
      started,
    });

  test.each(everyNth(2, ['arena-hero@0.14', 'arena-hero@0.1']))(
    'gather and fight in %s, and verify accepts the recording',
    async (edition) => {
      const record = file(undefined, 'ticks.jsonl');
      const { url, clients, child, ended } = await spawned(
        `${edition} --port 0 --seed 3 --lockstep --record ${record}`,
      );
      let heard = '';
      const stopWhenDone = (player) =>
        player.stdout.on('data', (text) => {
          heard += text;
          const wanted = [/DEPOSIT_SUCCEEDED/, /SHOT_HIT|SWEEP_RESOLVED/, /^Tick 40: accepted/m];
          if (wanted.every((one) => one.test(heard)) && !child.killed) child.kill('SIGINT');
        });
      const bots = await Promise.all(
        clients.map((player) => bot('arena-hero', player, [url], stopWhenDone)),
      );
      expect([...bots, await ended].map(({ code }) => code)).toEqual([0, 0, 0]);
      expect(heard).not.toMatch(/INVALID/);
      const verified = await rulewright(`verify ${edition} ${record}`);
      expect(verified.code, verified.text).toBe(0);
    },
  );

  test('play a party combat to its end', async () => {
    const { url, clients } = await served('party@1', { seed: 4475 });
    const [a, b] = clients;
    // The first turn is A's, and B's bot is told of the combat whenever it connects.
    const bots = await Promise.all([bot('party', a, [url, '--start']), bot('party', b, [url])]);
    const [{ branch }] = (await a.get('/api/me')).body.quests;
    for (const { code, stdout, stderr } of bots) {
      expect([code, stderr, stdout.trim().split('\n').at(-1)]).toEqual([
        0,
        '',
        branch === 'success' ? 'VICTORY' : 'DEFEAT',
      ]);
      expect(stdout).not.toContain('no time left');
    }
  });

  test('defeat an idle unit in SciFi', async () => {
    const units = [unit, { ...unit, id: 'bo', team: 'blue', y: 8, energyReserve: 30 }];
    const { url, clients } = await served('scifi@1', { world: file({ ...arena, units }) });
    const { code, stdout } = await bot('scifi', clients[0], [url]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/siphon: siphoned.*Won\.\n$/s)]);
  });
});
