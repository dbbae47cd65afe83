// A party bot. It plays its hero in one combat, and with --start it begins that combat too.
//   TOKEN=... node party.js http://127.0.0.1:8080 --start
import WebSocket from 'ws';

const url = process.argv[2];
const headers = {
  authorization: `Bearer ${process.env.TOKEN}`,
  'content-type': 'application/json',
};
const me = await (await fetch(`${url}/api/me`, { headers })).json();
if (!me.success) throw new Error(me.message);

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Strikes the nearest enemy, or else steps toward it, or else ends the turn. */
function decide({ position, turnResources }, { entities, occupiedCells }) {
  const [enemy] = Object.values(entities)
    .filter(({ team, hp }) => team === 'ENEMY' && hp > 0)
    .sort((a, b) => distance(position, a.position) - distance(position, b.position));
  if (!turnResources.actionAvailable) return { type: 'END_TURN' };
  if (distance(position, enemy.position) <= 1.5)
    return { type: 'MELEE_ATTACK', targetId: enemy.id };
  const targetCell = {
    x: position.x + Math.sign(enemy.position.x - position.x),
    y: position.y + Math.sign(enemy.position.y - position.y),
  };
  const canStep =
    turnResources.moveRemaining >= 1 && !occupiedCells[`${targetCell.x},${targetCell.y}`];
  return canStep ? { type: 'MOVE', targetCell, path: [targetCell] } : { type: 'DODGE_DEFEND' };
}

const socket = new WebSocket(`${url}/api/realtime`, { headers });
socket.on('open', () => {
  if (!process.argv.includes('--start')) return;
  fetch(`${url}/api/combat/start`, { method: 'POST', headers, body: JSON.stringify(me.encounter) });
});
socket.on('message', (text) => {
  const { type, combat, logs, message } = JSON.parse(text);
  if (type === 'combat_error') console.error(message);
  if (type === 'combat_event') for (const { narrative } of logs) console.log(narrative);
  if (type !== 'combat_state') return;
  if (combat.result) {
    console.log(combat.result);
    return socket.close();
  }
  const { playerId } = me;
  const { combatId, activeEntityId: entityId } = combat;
  if (combat.participantsByController[playerId] !== entityId) return;
  const action = { entityId, ...decide(combat.entities[entityId], combat) };
  socket.send(JSON.stringify({ type: 'combat_intent', combatId, playerId, entityId, action }));
});
