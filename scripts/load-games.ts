import type { View } from '@rulewright/spec-arena-hero/messages';
import type { Character, CombatState } from '@rulewright/spec-party/messages';
import type { LoadClient } from './load-client.js';

/** Connects a client, which then plays until it is stopped. */
export type Load = (client: LoadClient) => Promise<void>;

const DIRECTIONS = ['UP', 'DOWN', 'LEFT', 'RIGHT'];

/** One plan in each Tick, which moves every Unit. */
export const arenaHeroLoad: Load = (client) => {
  let tick = 0;
  return client.connect('/api/v1/game/ws', (message) => {
    const { type, data } = JSON.parse(message.toString()) as { type: string; data: unknown };
    if (type === 'tick') tick = data as number;
    if (type === 'received') client.sawEffect();
    if (type !== 'state') return;
    const moves = (data as View).objects.flatMap((one) =>
      one.kind === 'UNIT' && one.controlled
        ? [[one.id, { type: 'MOVE', direction: DIRECTIONS[Math.floor(4 * Math.random())] }]]
        : [],
    );
    client.postWithin(600, '/api/v1/game/commands', {
      tick,
      unit_actions: Object.fromEntries(moves),
    });
  });
};

/** Each pair fights one combat after another. The active hero plays a whole turn in each request. */
export const partyLoad: Load = async (client) => {
  const { encounter, characters } = await client.get<{
    encounter: object;
    characters: Character[];
  }>('/api/me');
  // The first hero of each party starts at the origin.
  const leads = characters[0]?.position.x === 0;
  const start = (): void => {
    if (leads) client.postWithin(1000, '/api/combat/start', encounter);
  };
  await client.connect('/api/realtime', (message) => {
    const { type, combat } = JSON.parse(message.toString()) as {
      type: string;
      combat: CombatState;
    };
    if (type !== 'combat_state') return;
    client.sawEffect();
    const { combatId, activeEntityId: entityId, participantsByController } = combat;
    if (entityId === undefined) return start();
    if (participantsByController[client.id] !== entityId) return;
    const request = { playerId: client.id, entityId, action: { type: 'AUTO_ACTION', entityId } };
    client.postWithin(1000, `/api/combat/${combatId}/action`, request);
  });
  start();
};

/** All in one arena. Twice a second, each unit turns and walks slowly. */
export const scifiLoad: Load = async (client) => {
  const live = '/api/arenas/main/live';
  const { sessionId } = await client.get<{ sessionId: string }>(`${live}/session`);
  let frames = 0;
  await client.connect(`${live}/stream`, (message) => {
    // To parse 6000 frames a second would make this process the slower of the two.
    if (message.includes('"actionResults"')) client.sawEffect();
    if (frames++ % 15 !== 0) return;
    const directionDegrees = Math.floor(360 * Math.random());
    const actions = ['aim', 'move'].map((type) => ({
      type,
      directionDegrees,
      speedMetersPerSecond: 0.5,
    }));
    client.postWithin(400, `${live}/action`, { sessionId, actions });
  });
};
