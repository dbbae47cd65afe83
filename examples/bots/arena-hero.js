// An Arena Hero bot. Its Workers gather, its fighters roam and strike, and its Core builds.
//   TOKEN=... node arena-hero.js http://127.0.0.1:8080
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';

const url = process.argv[2];
const headers = { authorization: `Bearer ${process.env.TOKEN}` };
const STEPS = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };

const distance = ([x, y], [u, v]) => Math.abs(x - u) + Math.abs(y - v);
const beside = ([x, y], direction) => [x + STEPS[direction][0], y + STEPS[direction][1]];

/** Mostly a step toward the goal. Now and then any step, which gets it round a wall. */
function move(from, goal) {
  const ways = Object.keys(STEPS).filter(
    (way) =>
      !goal || Math.random() < 0.2 || distance(beside(from, way), goal) < distance(from, goal),
  );
  return { type: 'MOVE', direction: ways[Math.floor(Math.random() * ways.length)] ?? 'UP' };
}

function decide({ unit_type, position, cargo }, { objects, champion_beacon }) {
  const nearest = (cells) =>
    cells.toSorted((a, b) => distance(position, a) - distance(position, b))[0];
  if (unit_type === 'WORKER') {
    const home = objects.find((one) => one.kind === 'CORE' && one.controlled).position;
    const goal = cargo
      ? home
      : nearest(objects.find((one) => one.kind === 'RESOURCE')?.positions ?? []);
    if (goal && distance(position, goal) === 0) return { type: cargo ? 'DEPOSIT' : 'HARVEST' };
    return move(position, goal);
  }
  for (const enemy of objects.filter((one) => one.controlled === false)) {
    const direction = Object.keys(STEPS).find(
      (way) => !distance(beside(position, way), enemy.position),
    );
    if (unit_type === 'VANGUARD' && direction) return { type: 'SWEEP', direction };
    const isInLine = position.some((value, axis) => value === enemy.position[axis]);
    if (unit_type === 'RANGER' && isInLine && distance(position, enemy.position) <= 3) {
      return { type: 'SHOOT', target_id: enemy.id, expected_cell: enemy.position };
    }
  }
  return move(position, champion_beacon.position);
}

async function play(tick, state) {
  const units = state.objects.filter((one) => one.kind === 'UNIT' && one.controlled);
  const plan = {
    tick,
    unit_actions: Object.fromEntries(units.map((one) => [one.id, decide(one, state)])),
  };
  if (state.resources >= 5) plan.core_action = { type: 'SPAWN', unit_type: 'WORKER' };
  const response = await fetch(`${url}/api/v1/game/commands`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json', 'idempotency-key': randomUUID() },
    body: JSON.stringify(plan),
  });
  const { error = 'accepted' } = await response.json();
  console.log(`Tick ${tick}: ${error}.`, ...state.events.map((event) => event.event_type));
}

let tick;
new WebSocket(`${url}/api/v1/game/ws`, { headers }).on('message', (text) => {
  const { type, data } = JSON.parse(text);
  if (type === 'tick') tick = data;
  if (type === 'state') play(tick, data).catch((error) => console.error(error.message));
});
