import type { Hit, Point } from '../messages/index.js';
import { ahead, distance, offsets, ORIGIN, toward } from '../state/compass.js';
import { place, survey } from '../state/ground.js';
import type { Actor, FlyingDrone, Shot, Solid } from '../state/scene.js';
import { clearance, diagonal } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { droneChases, droneDirection, droneRoams, droneTravels } from './drone-flight.js';
import { physics } from './margin.js';
import {
  acceleration,
  brakesToRest,
  lastSpeedOf,
  settledSpeed,
  solidWalls,
  staysPut,
  stoppedSpeed,
  topSpeed,
} from './motion.js';
import { COST_OF } from './motor.js';
import { pointBlank, shotLine, shotSpeed, shotTravels, wallsStopShots } from './shots.js';
import { cargoFollows, cargoKeepsUp, cargoWalls, isHaulingFast } from './tether.js';

// Physics is the engine's choice. Without an engine, the rules use the plainest physics within their
// bounds: bodies pass through each other, walls stop them dead, and a scout flies straight on.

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
    const near = target && !target.spent && distance(at, target.at) <= DRONE.triggerMeters;
    return near ? [{ actionId, position: at }] : [];
  });
  return [...scene.shots.flatMap((shot) => strikeOf(tick, shot)), ...blasts];
}

/** Moves a body, unless that would take it into a wall. */
function shift(tick: Tick, body: Solid, to: Point): boolean {
  const clause = body.hauledAt >= tick.number - 1 ? cargoWalls : solidWalls;
  const free = tick.step.decide(clause, tick.world, body.at, to, body.radius);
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
    : step.within(stoppedSpeed, step.within(brakesToRest, 0).most, lastSpeedOf(intent)).most;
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
  const clause = COST_OF[running ? intent.change : 'braking'];
  tick.effort.set(actor.id, {
    motor:
      cost > 0 && free && (actor.manoeuvre || intent.since === number)
        ? step.within(clause, cost, change).most
        : cost,
    cargo: running ? load * rules.towMaxEnergyPerTick : 0,
  });
}

function haul(tick: Tick, actor: Actor): void {
  const { rules, step } = tick;
  const cargo = tick.body(actor.tether?.targetId);
  if (!cargo) return;
  const rope = actor.radius + cargo.radius + rules.reachMeters + 0.01;
  const clause = isHaulingFast(tick, actor) ? cargoKeepsUp : cargoFollows;
  const length = actor.haul ? step.within(clause, rope).most : rope;
  const apart = distance(actor.at, cargo.at);
  // Cargo sets off when its rope is taut, however far it then lags.
  const setOff = cargo.movedAt >= (actor.haul?.since ?? 0);
  const slack = apart - (setOff ? length : Math.min(rope, length));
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
  const own = step.within(shotSpeed, rules.projectileSpeedMetersPerSecond).most;
  const stride = step.within(shotTravels, own).most / rules.ticksPerSecond;
  // It strikes only with its centre, which is well within what `shot.line` allows.
  const wide = step.within(shotLine, rules.bodyRadiusMeters).most;
  // It flies its first stride in the tick in which it is fired.
  const arrival = (at: Point): number => {
    const { along, aside } = offsets(shot.from, shot.heading, at);
    return shot.firedAt + step.within(pointBlank, Math.ceil(along / stride) - 1, along, aside).most;
  };
  const [first] = scene.actors
    .filter(({ id, spent }) => id !== shot.ownerId && !spent)
    .map((one) => ({ one, ...offsets(shot.from, shot.heading, one.at) }))
    .filter(({ along, aside }) => along > 0 && aside <= wide)
    .filter(({ one }) => arrival(one.at) <= number && arrival(one.was) >= number)
    .sort((a, b) => a.along - b.along);
  if (!first) return [];
  const end = ahead(shot.from, shot.heading, first.along);
  const stopped = step.decide(wallsStopShots, world, shot.from, end, 0);
  return stopped ? [] : [{ actionId: shot.actionId, targetId: first.one.id }];
}

function flown(tick: Tick, drone: FlyingDrone): FlyingDrone {
  const { step, world, rules } = tick;
  const locked = tick.actor(drone.targetId);
  const target = locked?.spent ? undefined : locked;
  const range = step.within(target ? droneChases : droneRoams, 10 * diagonal(world)).least;
  const stride = Math.min(
    step.within(droneTravels, DRONE.metersPerSecond).most / rules.ticksPerSecond,
    Math.max(0, range - distance(drone.from, drone.at)),
  );
  if (target) return { ...drone, at: toward(drone.at, target.at, stride) };
  const heading = drone.heading + step.within(droneDirection, 0).most;
  const room = Math.max(0, clearance({ ...world, walls: [] }, drone.at));
  return { ...drone, at: ahead(drone.at, heading, Math.min(stride, room)) };
}
