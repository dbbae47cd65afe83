import { taking } from '@rulewright/spec';
import { ahead, distance, offsets, ORIGIN, toward } from '../state/compass.js';
import { exactly } from '../state/span.js';
import { clearance, isCut } from '../state/terrain.js';
import { place } from './ground.js';
import { physics } from './margin.js';
import type { Actor, Solid, Flyer, Shot } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { Hit, Point } from '../messages/index.js';

// The plainest physics within the bounds, for a model that has no engine to follow. Bodies pass
// through each other, walls stop them dead, and a drone without a target hovers.

const HEAVIEST_KG = 200;
const UNIT_KG = 80;
const DRONE = { metersPerSecond: 5, triggerMeters: 0.5 };

/** Moves a body, unless that would take it into a wall. */
function shift(tick: Tick, body: Solid, to: Point): boolean {
  const free = clearance(tick.world, to) >= body.radius;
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
  const { rules, number } = tick;
  const {
    intent,
    velocities: [velocity = ORIGIN],
  } = actor;
  const cargo = tick.body(actor.tether?.targetId);
  const load = cargo ? (cargo.kind === 'unit' ? UNIT_KG : cargo.massKg) / HEAVIEST_KG : 0;
  const running = intent && !actor.spent && number < (intent.surelyUntil + intent.perhapsUntil) / 2;
  const wanted = running ? ahead(ORIGIN, intent.heading ?? 0, intent.speed / (1 + load)) : ORIGIN;
  const most = rules.accelerationMps2 / rules.ticksPerSecond / (1 + load);
  const next = toward(intent ? velocity : ORIGIN, wanted, most);
  const to = {
    x: actor.at.x + next.x / rules.ticksPerSecond,
    y: actor.at.y + next.y / rules.ticksPerSecond,
  };
  const free = distance(ORIGIN, next) < 1e-9 || advance(tick, actor, to);
  const share = !intent ? 0 : running && !free ? 1 : distance(velocity, next) / most;
  const surcharge = running ? load * rules.towMaxEnergyPerTick : 0;
  tick.motor.set(
    actor.id,
    exactly((share < 1e-9 ? 0 : Math.min(1, share)) * rules.motorEnergyCost + surcharge),
  );
}

function haul(tick: Tick, actor: Actor): void {
  const cargo = tick.body(actor.tether?.targetId);
  if (!cargo) return;
  const rope = actor.radius + cargo.radius + tick.rules.reachMeters + 0.01;
  const most = tick.rules.maxSpeedMetersPerSecond / tick.rules.ticksPerSecond;
  const slack = distance(actor.at, cargo.at) - rope;
  if (slack > 0) advance(tick, cargo, toward(cargo.at, actor.at, Math.min(most, slack)));
}

export function moveBodies(tick: Tick): void {
  for (const actor of tick.scene.actors) drive(tick, actor);
  for (const actor of tick.scene.actors) haul(tick, actor);
}

function strikeOf(tick: Tick, shot: Shot): Hit[] {
  const { rules, scene, number, world } = tick;
  const stride = rules.projectileSpeedMetersPerSecond / rules.ticksPerSecond;
  const strides = number - shot.firedAt + 1;
  const [first] = scene.actors
    .filter(({ id, spent }) => id !== shot.ownerId && !spent)
    .map(({ id, at, radius }) => ({ id, radius, ...offsets(shot.from, shot.heading, at) }))
    .filter(({ along, aside, radius }) => aside <= radius && Math.ceil(along / stride) === strides)
    .sort((a, b) => a.along - b.along);
  const stopped = !first || isCut(world, shot.from, ahead(shot.from, shot.heading, first.along), 0);
  return stopped ? [] : [{ actionId: shot.actionId, targetId: first.id }];
}

function flown(tick: Tick, drone: Flyer): Flyer {
  const target = tick.actor(drone.targetId);
  if (!target || target.spent) return { ...drone, targetId: undefined };
  return {
    ...drone,
    at: toward(drone.at, target.at, DRONE.metersPerSecond / tick.rules.ticksPerSecond),
  };
}

/** Flies the shots and drones, and gives the hits of this tick. */
export function fly(tick: Tick): Hit[] {
  const { scene, step } = tick;
  if (scene.shots.length + scene.drones.length > 0) step.observe(taking(physics, 'plain'));
  scene.drones = scene.drones.map((drone) => flown(tick, drone));
  const blasts = scene.drones.flatMap(({ actionId, at, targetId }) => {
    const target = tick.actor(targetId);
    return target && distance(at, target.at) <= DRONE.triggerMeters
      ? [{ actionId, position: at }]
      : [];
  });
  return [...scene.shots.flatMap((shot) => strikeOf(tick, shot)), ...blasts];
}
