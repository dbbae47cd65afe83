import type { Hit, Point } from '../messages/index.js';
import { ahead, distance, offsets, ORIGIN, toward } from '../state/compass.js';
import { place, survey } from '../state/ground.js';
import type { Actor, FlyingDrone, Shot, Solid } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import { physics } from './margin.js';
import {
  acceleration,
  settledSpeed,
  solidWalls,
  staysPut,
  stoppedSpeed,
  topSpeed,
} from './motion.js';
import { startingCost } from './motor.js';
import { pointBlank, shotLine, shotSpeed, wallsStopShots } from './shots.js';
import { cargoFollows } from './tether.js';

// Physics is the engine's choice. Without an engine, the rules use the plainest physics within their
// bounds: bodies pass through each other, walls stop them dead, and a drone without a target hovers.

const HEAVIEST_KG = 200;
const UNIT_KG = 80;
const DRONE = { metersPerSecond: 5, triggerMeters: 0.5 };

/** Where the bodies end a tick, and what was hit in it. */
export interface Motion {
  places: [Solid, Point][];
  hits: readonly Hit[];
}

/** An engine may move things before the commands. The plain physics moves nothing until after them. */
export function noEarlyMotion(_tick: Tick): Motion | undefined {
  return undefined;
}

/** Moves the bodies, shots and drones, and gives the hits of this tick. */
export function plainPhysics(tick: Tick): readonly Hit[] {
  const { scene, step } = tick;
  for (const actor of scene.actors) drive(tick, actor);
  for (const actor of scene.actors) haul(tick, actor);
  for (const body of scene.bodies) rest(tick, body);
  for (const actor of scene.actors) survey(tick, actor);

  if (scene.shots.length + scene.drones.length > 0) step.choose(physics, 'flights');
  scene.drones = scene.drones.map((drone) => flown(tick, drone));
  const blasts = scene.drones.flatMap(({ actionId, at, targetId }) => {
    const target = tick.actor(targetId);
    const near = target && distance(at, target.at) <= DRONE.triggerMeters;
    return near ? [{ actionId, position: at }] : [];
  });
  return [...scene.shots.flatMap((shot) => strikeOf(tick, shot)), ...blasts];
}

/** Moves a body, unless that would take it into a wall. */
function shift(tick: Tick, body: Solid, to: Point): boolean {
  const free = tick.step.decide(solidWalls, tick.world, body.at, to, body.radius);
  if (free) place(tick, body, to);
  return free;
}

/** Goes as far as fits, to within a few millimetres. */
function advance(tick: Tick, body: Solid, to: Point): boolean {
  if (shift(tick, body, to)) return true;
  for (let meters = distance(body.was, to) / 2; meters > 0.002; meters /= 2) {
    shift(tick, body, toward(body.at, to, meters));
  }
  return false;
}

function drive(tick: Tick, actor: Actor): void {
  const { rules, number, step } = tick;
  const { intent, velocities } = actor;
  if (!intent) return;
  const [velocity = ORIGIN] = velocities;
  const cargo = tick.body(actor.tether?.targetId);
  const load = cargo ? (cargo.kind === 'unit' ? UNIT_KG : cargo.massKg) / HEAVIEST_KG : 0;
  const running = !actor.spent && number < (intent.surelyUntil + intent.perhapsUntil) / 2;
  const asked = intent.speed / (1 + load);
  const speed = running
    ? step.within(topSpeed, step.within(settledSpeed, asked, asked).most).most
    : step.within(stoppedSpeed, 0).most;
  const full = rules.accelerationMps2 / rules.ticksPerSecond / (1 + load);
  const wanted = ahead(ORIGIN, intent.heading ?? 0, speed);
  const next = toward(velocity, wanted, step.within(acceleration, full, 1).most);
  const to = {
    x: actor.at.x + next.x / rules.ticksPerSecond,
    y: actor.at.y + next.y / rules.ticksPerSecond,
  };
  const free = distance(ORIGIN, next) < 1e-9 || advance(tick, actor, to);

  const change = distance(velocity, next);
  const share = running && !free ? 1 : change / full;
  const cost = share < 1e-9 ? 0 : Math.min(1, share) * rules.motorEnergyCost;
  const starting = cost > 0 && actor.motorPaid !== undefined;
  tick.effort.set(actor.id, {
    motor: starting ? step.within(startingCost, cost, change).most : cost,
    cargo: running ? load * rules.towMaxEnergyPerTick : 0,
  });
}

function haul(tick: Tick, actor: Actor): void {
  const { rules, step } = tick;
  const cargo = tick.body(actor.tether?.targetId);
  if (!cargo) return;
  const rope = actor.radius + cargo.radius + rules.reachMeters + 0.01;
  const slack =
    distance(actor.at, cargo.at) - (actor.haulFrom ? step.within(cargoFollows, rope).most : rope);
  const most = rules.maxSpeedMetersPerSecond / rules.ticksPerSecond;
  if (slack > 0) advance(tick, cargo, toward(cargo.at, actor.at, Math.min(most, slack)));
}

function rest(tick: Tick, body: Solid): void {
  if (body.freeUntil >= tick.number || body.movedAt >= tick.number - 2) return;
  const meters = tick.step.within(staysPut, 0).most;
  if (meters !== 0) advance(tick, body, ahead(body.at, 90, meters));
}

function strikeOf(tick: Tick, shot: Shot): Hit[] {
  const { rules, scene, number, world, step } = tick;
  const speed = step.within(shotSpeed, rules.projectileSpeedMetersPerSecond).most;
  const stride = speed / rules.ticksPerSecond;
  // It flies its first stride in the tick in which it is fired.
  const arrives = (along: number, aside: number): boolean =>
    step.within(pointBlank, Math.ceil(along / stride) - 1, along, aside).most ===
    number - shot.firedAt;
  // It strikes only with its centre, which is well within what `shot.line` allows.
  const [first] = scene.actors
    .filter(({ id, spent }) => id !== shot.ownerId && !spent)
    .map(({ id, at }) => ({ id, ...offsets(shot.from, shot.heading, at) }))
    .filter(
      ({ along, aside }) =>
        along > 0 && step.decide(shotLine, aside + rules.projectileRadiusMeters),
    )
    .filter(({ along, aside }) => arrives(along, aside))
    .sort((a, b) => a.along - b.along);
  if (!first) return [];
  const end = ahead(shot.from, shot.heading, first.along);
  const stopped = step.decide(wallsStopShots, world, shot.from, end, 0);
  return stopped ? [] : [{ actionId: shot.actionId, targetId: first.id }];
}

function flown(tick: Tick, drone: FlyingDrone): FlyingDrone {
  const target = tick.actor(drone.targetId);
  if (!target || target.spent) return { ...drone, targetId: undefined };
  const stride = DRONE.metersPerSecond / tick.rules.ticksPerSecond;
  return { ...drone, at: toward(drone.at, target.at, stride) };
}
