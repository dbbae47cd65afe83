// A SciFi bot. It closes in on the nearest enemy and drains it, until it has won or is out.
//   TOKEN=... node scifi.js http://127.0.0.1:8080 [arena id]
import WebSocket from 'ws';

const live = `${process.argv[2]}/api/arenas/${process.argv[3] ?? 'main'}/live`;
const headers = {
  authorization: `Bearer ${process.env.TOKEN}`,
  'content-type': 'application/json',
};
const session = await (await fetch(`${live}/session`, { headers })).json();
if (session.error) throw new Error(session.message);
const enemies = new Set(
  session.players.filter((one) => one.team !== session.team).map((one) => one.id),
);

function decide({ position, energyReserve }, sightings) {
  const distance = ({ x, y }) => Math.hypot(x - position.x, y - position.y);
  const [enemy] = sightings
    .filter(({ id }) => enemies.has(id))
    .sort((a, b) => distance(a) - distance(b));
  if (!enemy) return [{ type: 'aim', directionDegrees: 90, directionFrame: 'body' }];
  const radians = Math.atan2(enemy.x - position.x, position.y - enemy.y);
  const directionDegrees = ((radians * 180) / Math.PI + 360) % 360;
  return [
    { type: 'aim', directionDegrees },
    { type: 'move', directionDegrees, speedMetersPerSecond: distance(enemy) > 4 ? 2 : 0 },
    { type: 'siphon', targetPlayerId: enemy.id, energyAmount: 30 },
    ...(energyReserve > 60 ? [{ type: 'project', directionDegrees, energyAmount: 20 }] : []),
  ];
}

const socket = new WebSocket(`${live}/stream`, { headers });
socket.on('message', (text) => {
  const { tick, sessionId, observation } = JSON.parse(text);
  const { self, sightings = [], actionResults = [] } = observation ?? {};
  // What became of the last command arrives here, and not in the answer to its POST.
  for (const { type, outcome } of actionResults) console.log(`${tick} ${type}: ${outcome}`);
  for (const { id, eliminated } of sightings) if (eliminated) enemies.delete(id);
  if (!observation || enemies.size === 0) {
    console.log(observation ? 'Won.' : 'Out.');
    socket.removeAllListeners('message').close();
  } else if (tick % 15 === 0) {
    const body = JSON.stringify({ sessionId, actions: decide(self, sightings) });
    fetch(`${live}/action`, { method: 'POST', headers, body }).catch((error) =>
      console.error(error.message),
    );
  }
});
