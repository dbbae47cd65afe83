import { expect, test } from 'vitest';
import { brief, served } from './serve-clients.js';

/** A player's view of one arena. */
async function seat(player, arenaId = 'main') {
  const live = `/api/arenas/${arenaId}/live`;
  const { sessionId } = (await player.get(`${live}/session`)).body;
  const send = (...actions) => player.post(`${live}/action`, { sessionId, actions });
  const watch = (query = '') => player.open(`${live}/stream${query}`);
  const stream = await watch();
  /** Sends a command, and gives the observation of the tick that the answer names. */
  async function play(...actions) {
    const { status, body } = await send(...actions);
    expect([status, body]).toEqual([202, { accepted: true, tick: expect.any(Number) }]);
    return (await stream.next(({ tick }) => tick === body.tick)).observation;
  }
  return { ...stream, sessionId, send, watch, play };
}

const outcomes = ({ actionResults }) => actionResults.map(({ outcome }) => outcome);

test('rejections arrive in the next frame, in order and only once', async () => {
  const ada = await seat((await served('scifi@1')).clients[0]);
  const seen = await ada.play(
    { id: 'back', type: 'project', directionDegrees: 270 },
    { type: 'dance' },
    { type: 'defend', energyAmount: 'ten' },
    { type: 'signal', kind: 'x'.repeat(201) },
    { type: 'defend', energyAmount: 10, targetId: null },
  );
  expect(outcomes(seen)).toEqual([
    'outside-torso-direction',
    'unknown-action',
    'invalid-action',
    'invalid-action',
    'shielded',
  ]);
  expect([seen.actionResults[0].id, seen.self.energyReserve]).toEqual(['back', 90]);
  expect((await ada.next()).observation.actionResults).toBeUndefined();
});

test('only a stream that asks for it has lastActionDebug', async () => {
  const ada = await seat((await served('scifi@1')).clients[0]);
  const debug = await ada.watch('?actionDebug=1');
  expect((await ada.play({ type: 'defend', energyAmount: 4 })).self).not.toHaveProperty(
    'lastActionDebug',
  );
  const { observation } = await debug.next((frame) => frame.observation.actionResults);
  expect(observation.self.lastActionDebug.breakdown).toEqual([{ channel: 'shield', cost: 4 }]);
});

test('a move goes on after its client has left', async () => {
  const [ada, bo] = await Promise.all(
    (await served('scifi@1')).clients.slice(0, 2).map((one) => seat(one)),
  );
  const { position } = (
    await ada.play({ type: 'move', directionDegrees: 90, speedMetersPerSecond: 3 })
  ).self;
  ada.socket.terminate();
  // 2 s at 3 m/s, and what is lost in starting is made up in braking.
  const start = (await bo.next()).tick;
  const { observation } = await bo.next(
    ({ observation: { sightings }, tick }) =>
      sightings.some(({ id, x }) => id === 'ada' && x > position.x + 4) || tick > start + 600,
  );
  expect(observation.sightings.find(({ id }) => id === 'ada').x).toBeGreaterThan(position.x + 4);
});

test('withdraw gets exactly one more frame, and a new arena lets the player play again', async () => {
  const [player] = (await served('scifi@1')).clients;
  const ada = await seat(player);
  expect(outcomes(await ada.play({ type: 'withdraw' }))).toEqual(['withdrawn']);
  expect((await ada.next()).observation).toBeNull();
  expect(await ada.play({ type: 'aim', directionDegrees: 0 })).toBeNull();
  expect((await (await ada.watch()).next()).observation).toBeNull();

  const { status, body } = await player.post('/api/arenas', {});
  expect(status).toBe(201);
  const again = await seat(player, body.arenaId);
  expect(outcomes(await again.play({ type: 'aim', directionDegrees: 0 }))).toEqual(['rotated']);
});

test('a paused arena allows only withdraw', async () => {
  const [player] = (await served('scifi@1')).clients;
  const ada = await seat(
    player,
    (await player.post('/api/arenas', { pauseSeconds: 3600 })).body.arenaId,
  );
  const seen = await ada.play({ type: 'aim', directionDegrees: 0 }, { type: 'withdraw' });
  expect([seen.arena.allowedActions, outcomes(seen)]).toEqual([
    ['withdraw'],
    ['actions-paused', 'withdrawn'],
  ]);
});

test("a wrong envelope is refused, and so is another player's session", async () => {
  const [ada, bo] = (await served('scifi@1')).clients;
  const { sessionId } = await seat(ada);
  const actions = [{ type: 'withdraw' }];
  const route = '/api/arenas/main/live/action';
  const answers = await Promise.all([
    bo.post(route, { sessionId, actions }),
    ada.post(route, { actions }),
    ada.post(route, { sessionId, actions: [] }),
    ada.post(route, { sessionId, actions: [{ type: 5 }] }),
    ada.post(route, { sessionId, actions: Array(33).fill(actions[0]) }),
    ada.post('/api/arenas/elsewhere/live/action', { sessionId, actions }),
    ada.open('/api/arenas/elsewhere/live/stream'),
  ]);
  expect(answers.map(brief)).toEqual([
    '403 SESSION_INVALID',
    ...Array(4).fill('400 INVALID_REQUEST'),
    '404 NOT_FOUND',
    '404 NOT_FOUND',
  ]);
});

test("a player's fifth arena ends their first, and nobody else's", async () => {
  const [ada, bo] = (await served('scifi@1')).clients;
  const start = async (player) => seat(player, (await player.post('/api/arenas', {})).body.arenaId);
  const [other, first, second] = [await start(bo), await start(ada), await start(ada)];
  for (let more = 0; more < 3; more++) await start(ada);
  expect(await first.closed).toBe(1000);
  for (const one of [other, second])
    expect(outcomes(await one.play({ type: 'allow-tow' }))).toEqual(['consent-enabled']);
});
