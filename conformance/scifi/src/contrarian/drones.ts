import { affords, drain, hurt } from './energy.js';
import { along, bearing, clamp, distance, heading, turnTowards, wrap } from './geometry.js';
import { type Fighter, type Flyer, type Match, alive } from './match.js';
import { freeRun, wallBetween } from './terrain.js';
import { type Handler, accept, objection } from './verdict.js';
import { enemiesInSight } from './vision.js';

const METERS_PER_SECOND = 5;
const TURN_DEGREES_PER_TICK = 15;
/** Nearer than this a drone turns at once, or it could circle its target for ever. */
const DIVE_METERS = 1.5;
const SENSOR_METERS = 4;
const HOVER_SECONDS = 1;
const FUSE_SECONDS = 4;
const LIFETIME_SECONDS = 8;
const RECHARGE_SECONDS = 5.5;

export const deployDrone: Handler = (match, owner, action) => {
  const { rules, take } = match;
  const refusal = objection(match, {
    'no-energy': !affords(match, owner, rules.droneCost),
    'no-drones-remaining': owner.drones === 0,
  });
  if (refusal) return refusal;
  const target = enemiesInSight(match, owner)
    .sort((a, b) => distance(owner, a) - distance(owner, b))
    .at(take.droneTarget === 'nearest' ? 0 : -1);
  const id = `${owner.id}/drone for ${action.id}`;
  const far = (at: number, size: number): number => (at > size / 2 ? 0 : size);
  const corner = {
    x: far(owner.x, match.world.widthMeters),
    y: far(owner.y, match.world.heightMeters),
  };
  owner.drones--;
  owner.stockTick = match.tick;
  match.drones.push({
    id,
    actionId: action.id,
    x: owner.x,
    y: owner.y,
    owner,
    target,
    degrees: match.own['drone.direction']
      ? bearing(owner, corner)
      : wrap(action.directionDegrees ?? 0),
    launchedAt: match.tick,
  });
  const cost = drain(owner, rules.droneCost);
  return accept('deployed', { cost, droneId: id, droneTargetId: target?.id });
};

const sensed = (match: Match, drone: Flyer): Fighter | undefined =>
  match.units.find(
    (unit) =>
      alive(unit) &&
      unit.team !== drone.owner.team &&
      distance(drone, unit) < SENSOR_METERS &&
      !wallBetween(match, drone, unit),
  );

function steer(match: Match, drone: Flyer): void {
  const { rules, take, world } = match;
  const apart = drone.target ? distance(drone, drone.target) : Infinity;
  if (drone.target) {
    const most = take.droneRoute === 'curved' && apart > DIVE_METERS ? TURN_DEGREES_PER_TICK : 180;
    drone.degrees = turnTowards(drone.degrees, bearing(drone, drone.target), most);
  }
  const direction = heading(drone.degrees);
  const free = take.droneWalls === 'stops' ? freeRun(match, drone, direction) - 0.05 : Infinity;
  const step = clamp(Math.min(apart, free), 0, METERS_PER_SECOND / rules.ticksPerSecond);
  const { x, y } = along(drone, direction, step);
  drone.x = clamp(x, 0, world.widthMeters);
  drone.y = clamp(y, 0, world.heightMeters);
}

function triggered({ rules, take }: Match, drone: Flyer, age: number): boolean {
  if (!drone.target) return false;
  if (take.droneTrigger === 'fuse') return age >= FUSE_SECONDS;
  const near =
    take.droneTrigger === 'contact' ? rules.bodyRadiusMeters : 0.9 * rules.droneBlastRadiusMeters;
  return distance(drone, drone.target) <= near;
}

function explode(match: Match, { actionId, x, y }: Flyer): void {
  const position = { x, y };
  match.hits.push({ actionId, targetId: undefined, position });
  for (const unit of match.units) {
    const nearness = 1 - distance(position, unit) / match.rules.droneBlastRadiusMeters;
    const power = { flat: 0, linear: 1, quadratic: 2 }[match.own['hit.flat-blast'] ?? 'flat'];
    if (nearness >= 0) hurt(match, unit, match.rules.droneBlastDamage * nearness ** power);
  }
}

/** Returns whether the drone is still in flight. */
function fly(match: Match, drone: Flyer): boolean {
  const { rules, take } = match;
  const age = (match.tick - drone.launchedAt) / rules.ticksPerSecond;
  if (take.orphanDrones === 'fall' && !alive(drone.owner)) return false;
  if (take.launch === 'nextTick' && age === 0) return true;
  if (drone.target && !alive(drone.target)) drone.target = undefined;
  if (take.scouts === 'acquire' && age > 0) drone.target ??= sensed(match, drone);
  if (take.droneRoute !== 'hoverFirst' || age >= HOVER_SECONDS) steer(match, drone);
  const spent = take.droneEnd !== 'never' && age >= LIFETIME_SECONDS;
  const explodes = triggered(match, drone, age) || (spent && take.droneEnd === 'explodes');
  if (explodes) explode(match, drone);
  return !explodes && !spent;
}

export function flyDrones(match: Match): void {
  const { rules, own, tick } = match;
  match.drones = match.drones.filter((drone) => {
    const flies = fly(match, drone);
    if (!flies && own['drone.no-refill'] === 'returns') drone.owner.drones++;
    return flies;
  });
  for (const unit of own['drone.no-refill'] === 'recharges' ? match.units : []) {
    if (tick - unit.stockTick < RECHARGE_SECONDS * rules.ticksPerSecond) continue;
    unit.drones = Math.min(rules.dronesPerUnit, unit.drones + 1);
    unit.stockTick = tick;
  }
}
