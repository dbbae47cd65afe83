import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { brief, served, spawned } from './serve-clients.js';
import {
  act,
  actionsIn,
  endTurn,
  FLASK,
  me,
  practice,
  quantity,
  requestOf,
  seat,
  start,
  stateOf,
} from './serve-party-client.js';

test("the source's two heroes and two rats play through two clients, with a timeout", async () => {
  // This seed gives the source's queue, and the hits and the check that its story needs.
  const { clients } = await spawned('party@1 --port 0 --seed 4475');
  const [a, b] = await Promise.all(clients.slice(0, 2).map(seat));
  const bothHear = async () => {
    const [one, other] = await Promise.all([a.change(), b.change()]);
    expect(other).toEqual(one);
    return one;
  };
  let combat = await start(clients[0], { defaultTurnTimeoutMs: 4000 });
  let logs;
  async function play(who, action) {
    who.intend(combat, action);
    ({ combat, logs } = await bothHear());
  }
  await bothHear();
  expect(combat.turnQueue).toEqual(['hero-a', 'rat-1', 'hero-b', 'rat-2']);

  const path = [1, 2, 3].map((x) => ({ x, y: 0 }));
  await play(a, { type: 'MOVE', targetCell: path[2], path });
  await play(a, { type: 'MELEE_ATTACK', targetId: 'rat-1' });
  expect(combat.entities['hero-a'].turnResources).toMatchObject({
    actionAvailable: false,
    moveRemaining: 3,
  });
  await play(a, { type: 'END_TURN' });
  expect(actionsIn(logs)).toEqual(['hero-a END_TURN', 'rat-1 MELEE_ATTACK', 'rat-1 END_TURN']);

  // Player B does nothing.
  const deadline = combat.turnDeadlineAt;
  ({ combat, logs } = await bothHear());
  expect(Date.now()).toBeGreaterThan(deadline);
  expect(actionsIn(logs)).toEqual([
    ...['hero-b MOVE', 'hero-b MELEE_ATTACK', 'hero-b TIMEOUT_END'],
    ...['rat-2 MOVE', 'rat-2 MELEE_ATTACK', 'rat-2 END_TURN'],
  ]);
  expect(logs[2]).toMatchObject({ autoResolved: true, timeoutTriggered: true });
  expect(combat.entities['hero-a']).toMatchObject({
    hp: 0,
    statuses: ['KNOCKED'],
    conditionState: { bleedoutRoundsLeft: expect.any(Number) },
  });
  expect([combat.round, combat.activeEntityId]).toEqual([2, 'hero-b']);

  await play(b, { type: 'MOVE', targetCell: { x: 4, y: 1 }, path: [{ x: 4, y: 1 }] });
  await play(b, { type: 'STABILIZE', targetId: 'hero-a' });
  expect(combat.entities['hero-a'].statuses).toContain('STABILIZED');
  expect(combat.turnQueue).not.toContain('hero-a');
  await play(b, { type: 'END_TURN' });
  await play(b, { type: 'USE_ITEM', itemId: 'hero-b-salts', targetId: 'hero-a' });
  expect(combat.turnQueue).toContain('hero-a');
  await play(b, { type: 'END_TURN' });
  while (!combat.result) {
    const who = combat.activeEntityId === 'hero-a' ? a : b;
    await play(who, { type: 'MELEE_ATTACK', targetId: 'rat-2' });
    if (!combat.result) await play(who, { type: 'END_TURN' });
  }

  expect(combat.result).toBe('VICTORY');
  expect((await stateOf(clients[1], combat)).logs).toEqual(a.heard);
  const { quests, inventory } = await me(clients[1]);
  expect(quests).toEqual([
    { id: 'cellar-1', partyId: 'party-1', combatId: combat.combatId, branch: 'success' },
  ]);
  expect(quantity(inventory, 'hero-b-salts')).toBe(4);
});

test('neither a socket nor a request acts for another player, and a refusal changes nothing', async () => {
  const [first, second, outsider] = (await served('party@1', { seed: 4475 })).clients;
  const [a, b, c] = await Promise.all([first, second, outsider].map(seat));
  const combat = await start(first);
  await Promise.all([a.change(), b.change()]);

  const theft = requestOf(first, { type: 'END_TURN' });
  b.intend(combat, {}, { ...theft, playerCharacterId: 'hero-a' });
  expect(await b.next()).toMatchObject({
    type: 'combat_error',
    error: 'FORBIDDEN',
    combatId: combat.combatId,
  });
  b.intend(combat, {}, { ...theft, playerId: second.id });
  expect((await b.next()).error).toBe('REFUSED');
  const [hero] = (await me(first)).characters;
  const answers = await Promise.all([
    second.post(`/api/combat/${combat.combatId}/action`, theft),
    second.post(`/api/combat/${combat.combatId}/end-turn`, theft),
    outsider.post('/api/combat/start', (await me(first)).encounter),
    outsider.post('/api/combat/start', {
      ...(await me(outsider)).encounter,
      players: [{ ...hero, playerId: outsider.id }],
    }),
    endTurn(second, combat),
    act(first, combat, { type: 'FLY' }),
    act(first, combat, { type: 'MOVE', path: 'north' }),
    first.post('/api/combat/start', {
      ...(await me(first)).encounter,
      players: [{ ...hero, hp: hero.maxHp + 1 }],
    }),
    act(first, { combatId: 'nowhere' }, { type: 'DASH' }),
  ]);
  expect(answers.map(brief)).toEqual([
    ...Array(4).fill('403 FORBIDDEN'),
    '409 REFUSED',
    '409 REFUSED',
    '400 INVALID_REQUEST',
    '400 INVALID_REQUEST',
    '404 NOT_FOUND',
  ]);
  expect(await stateOf(first, combat)).toEqual(combat);
  expect((await me(first)).quests[0].combatId).toBe(combat.combatId);

  // The next thing that the room hears is the next change, and the outsider has heard nothing.
  await act(first, combat, { type: 'DASH' });
  expect(actionsIn((await a.change()).logs)).toEqual(['hero-a DASH']);
  const own = await start(outsider);
  expect((await c.change()).combat.combatId).toBe(own.combatId);
});

test('of many requests that race for one Action, over both transports, one is carried out', async () => {
  const [player] = (await served('party@1')).clients;
  const combat = await practice(player);
  const { intend, next } = await seat(player);
  const racing = Array.from({ length: 10 }, () => act(player, combat, FLASK));
  await setTimeout(1);
  intend(combat, FLASK);
  const statuses = (await Promise.all(racing)).map(({ status }) => status);
  intend(combat, { type: 'END_TURN' });
  let refusals = statuses.filter((status) => status === 409).length;
  await next(({ type, logs }) => {
    if (type === 'combat_error') refusals++;
    return logs?.[0].actionType === 'END_TURN';
  });
  expect(refusals).toBe(10);
  const { logs } = await stateOf(player, combat);
  expect(actionsIn(logs).filter((one) => one === 'hero-a USE_ITEM')).toHaveLength(1);
  expect(quantity((await me(player)).inventory, FLASK.itemId)).toBe(4);
});

test.each([FLASK, { type: 'USE_ABILITY', abilityId: 'spark', targetId: 'rat-1' }])(
  'combats that run side by side share one stock for $type',
  async (action) => {
    const [player] = (await served('party@1')).clients;
    const combats = await Promise.all(Array.from({ length: 7 }, () => practice(player)));
    const answers = await Promise.all(combats.map((combat) => act(player, combat, action)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 409, 409]);
  },
);

test("a player whose combats take too much work is refused, and another's still time out", async () => {
  const limits = { work: { burst: 200, perSecond: 0.001 } };
  const [greedy, , other] = (await served('party@1', { limits })).clients;
  const { characters, encounter } = await me(greedy);
  const ring = [-1, 0, 1]
    .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
    .filter(({ x, y }) => x || y);
  const mobs = Array.from({ length: 32 }, (_, n) => ({
    ...encounter.mobs[0],
    id: `${n}`,
    movementPerTurn: 100,
    position: ring[n] ?? { x: n, y: 7 },
  }));
  const siege = { ...encounter, mobs, players: [{ ...characters[0], hp: 9999, maxHp: 9999 }] };
  let answer;
  do answer = await greedy.post('/api/combat/start', siege);
  while (answer.status === 200);
  expect([brief(answer), answer.body.message]).toEqual([
    '429 RATE_LIMITED',
    expect.stringContaining('work'),
  ]);

  const { change } = await seat(other);
  await practice(other, { defaultTurnTimeoutMs: 1 });
  await change();
  expect(actionsIn((await change()).logs)).toContain('hero-c TIMEOUT_END');
});

test("an outsider can neither play a party's quest nor draw in its heroes, and a member can", async () => {
  const { clients } = await served('party@1');
  const [a, b, c] = clients;
  const [ofA, ofB, ofC] = await Promise.all([a, b, c].map(me));
  await start(a);
  const { quests } = await me(a);
  const starting = async (player, changes) =>
    brief(
      await player.post('/api/combat/start', { ...ofA.encounter, questId: undefined, ...changes }),
    );
  const weak = { ...ofA.characters[0], hp: 1, position: { x: 9, y: 9 } };

  expect(await starting(c, { questId: 'cellar-1', players: ofC.characters })).toBe('403 FORBIDDEN');
  expect(await starting(c, { players: [...ofC.characters, weak] })).toBe('403 FORBIDDEN');
  expect(await starting(c, { partyId: 'party-1' })).toBe('403 FORBIDDEN');
  expect((await me(a)).quests).toEqual(quests);

  expect(await starting(c, { players: [...ofC.characters, { ...weak, id: 'a-test-hero' }] })).toBe(
    '200',
  );
  expect(await starting(b, { questId: 'cellar-1', players: [...ofB.characters, weak] })).toBe(
    '200',
  );
});
