import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { everyNth } from './depth.js';
import { ROOT, scratch } from './run.js';
import { served, spawned } from './serve-clients.js';
import {
  act,
  actionsIn,
  endTurn,
  FLASK,
  me,
  practice,
  quantity,
  seat,
  start,
  stateOf,
} from './serve-party-client.js';

test.each(everyNth(8, [0, 1, 2, 3, 4, 5, 6, 7], 3))(
  'after SIGKILL, %i ms into a request, every acknowledged action is there and no item is spent twice',
  async (delay) => {
    const words = `party@1 --port 0 --db ${join(scratch(), 'party.db')}`;
    const first = await spawned(words);
    const [player] = first.clients;
    const waiting = await start(player);
    const idle = await practice(player, { defaultTurnTimeoutMs: 1500 });
    let combat = await practice(player);
    for (let round = 0; round < 2; round++) {
      await act(player, combat, FLASK);
      combat = (await endTurn(player, combat)).body.combat;
    }
    const inFlight = act(player, combat, FLASK).catch(() => undefined);
    await setTimeout(delay);
    first.child.kill('SIGKILL');
    const acknowledged = (await inFlight)?.body.combat ?? combat;
    await first.ended;

    const [again] = (await spawned(words)).clients;
    expect(again.token).toBe(player.token);
    const resumed = await stateOf(again, combat);
    expect(resumed.logs.slice(0, acknowledged.logs.length)).toEqual(acknowledged.logs);
    expect(resumed.turnDeadlineAt).toBe(acknowledged.turnDeadlineAt);
    expect(await stateOf(again, waiting)).toEqual(waiting);

    // A client that got no answer sends it again. Whether or not the first landed, three are gone.
    const landed = resumed.logs.length > combat.logs.length;
    expect((await act(again, combat, FLASK)).status).toBe(landed ? 409 : 200);
    const { entities } = await stateOf(again, combat);
    expect(quantity(entities['hero-a'].inventoryConsumables, FLASK.itemId)).toBe(2);
    expect(quantity((await me(again)).inventory, FLASK.itemId)).toBe(2);

    const { next } = await seat(again);
    const timeout = await next(
      ({ type, combat: { combatId } }) => type === 'combat_event' && combatId === idle.combatId,
    );
    expect(actionsIn(timeout.logs)).toContain('hero-a TIMEOUT_END');
  },
);

test('a long combat keeps its latest 500 entries, and a player their latest 100 combats', async () => {
  const ample = { burst: 1e6, perSecond: 1e6 };
  const limits = { requests: ample, work: ample };
  const [player] = (await served('party@1', { limits })).clients;
  const { characters, encounter } = await me(player);
  const statue = (_, n) => ({
    ...encounter.mobs[0],
    id: `statue-${n}`,
    position: { x: 9, y: n },
    movementPerTurn: 0,
  });
  let combat = await practice(player, { mobs: Array.from({ length: 32 }, statue) });
  // A round adds the hero's entry, and a dodge and an end for each statue.
  const entries = combat.logs.length + 10 * 65;
  for (let round = 0; round < 10; round++) combat = (await endTurn(player, combat)).body.combat;
  expect(new Set(combat.logs.map(({ id }) => id)).size).toBe(500);
  expect(combat.logs.at(-1).id).toBe(`${combat.combatId}#${entries}`);

  const another = { ...encounter, players: characters, mobs: [statue(0, 0)] };
  for (let started = 1; started < 100; started++) await player.post('/api/combat/start', another);
  expect(await stateOf(player, combat)).toEqual(combat);
  await player.post('/api/combat/start', another);
  expect(await stateOf(player, combat)).toBeUndefined();
});

test('after SIGKILL, a copy of the database file alone has the whole game', async () => {
  const [db, copy] = ['party.db', 'copy.db'].map((name) => join(scratch(), name));
  const first = await spawned(`party@1 --port 0 --db ${db}`);
  const [player] = first.clients;
  const { combat } = (await act(player, await practice(player), FLASK)).body;
  first.child.kill('SIGKILL');
  await first.ended;
  copyFileSync(db, copy);
  const [again] = (await served('party@1', { db: copy })).clients;
  expect([again.token, await stateOf(again, combat)]).toEqual([player.token, combat]);
});

test('a database of format 1 that was killed opens with its log, and is refused without', async () => {
  const stored = JSON.parse(
    gunzipSync(readFileSync(join(ROOT, 'e2e/fixtures/database-format-1.json.gz'))),
  );
  const restored = (...names) => {
    const folder = scratch();
    for (const name of names) writeFileSync(join(folder, name), stored.files[name], 'base64');
    return served('party@1', { db: join(folder, 'party.db') });
  };
  const [player] = (await restored('party.db', 'party.db-wal')).clients;
  expect([player.token, (await me(player)).quests[0].combatId]).toEqual([
    stored.token,
    stored.combatId,
  ]);
  await expect(restored('party.db')).rejects.toThrow('"-wal" after it, which is missing');
});
