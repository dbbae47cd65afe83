// What a player does at a party server.
import { expect } from 'vitest';

const HOUR = 3_600_000;
const heroOf = ({ id }) => id.replace('player', 'hero');
const actorOf = (player) => ({ playerId: player.id, entityId: heroOf(player) });
export const requestOf = (player, action) => ({
  ...actorOf(player),
  action: { entityId: heroOf(player), ...action },
});
export const act = (player, { combatId }, action) =>
  player.post(`/api/combat/${combatId}/action`, requestOf(player, action));
export const endTurn = (player, { combatId }) =>
  player.post(`/api/combat/${combatId}/end-turn`, actorOf(player));
export const stateOf = async (player, { combatId }) =>
  (await player.get(`/api/combat/${combatId}/state`)).body.combat;
export const me = async (player) => (await player.get('/api/me')).body;
export const quantity = (items, id) => items.find((item) => item.id === id).quantity;
export const actionsIn = (logs) =>
  logs.map(({ actorId, actionType }) => `${actorId} ${actionType}`);

export async function start(player, changes) {
  const body = { ...(await me(player)).encounter, defaultTurnTimeoutMs: HOUR, ...changes };
  return (await player.post('/api/combat/start', body)).body.combat;
}

/** The player's hero alone, with a rat in range that cannot move and will not fall. */
export async function practice(player, changes) {
  const { characters, encounter } = await me(player);
  const rat = { ...encounter.mobs[0], hp: 9999, maxHp: 9999, movementPerTurn: 0 };
  return start(player, { players: characters, mobs: [rat], ...changes });
}
export const FLASK = { type: 'USE_ITEM', itemId: 'hero-a-flask', targetId: 'rat-1' };

/** A client that plays over its socket alone, and keeps every log entry that it hears. */
export async function seat(player) {
  const { socket, next } = await player.open('/api/realtime');
  const heard = [];
  async function change() {
    const event = await next();
    expect(event.type).toBe('combat_event');
    expect(await next()).toEqual({ type: 'combat_state', combat: event.combat });
    heard.push(...event.logs);
    return event;
  }
  const intend = ({ combatId }, action, others) =>
    socket.send(
      JSON.stringify({ type: 'combat_intent', combatId, ...requestOf(player, action), ...others }),
    );
  return { socket, next, heard, change, intend };
}
