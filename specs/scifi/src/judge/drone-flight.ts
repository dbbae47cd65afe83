import { rowsOf } from '@rulewright/spec';
import type { Point } from '../messages/index.js';
import {
  chaseRangeOf,
  droneChases,
  droneRoams,
  PATIENCE,
  RUNWAY_METERS,
} from '../rules/drone-flight.js';
import { enemiesOf } from '../rules/sight.js';
import { bearing, distance, offsets } from '../state/compass.js';
import type { Actor, FlyingDrone, Solid } from '../state/scene.js';
import { admits, rounded } from '../state/span.js';
import { clearance, isCut } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import type { TickJudge } from './tick-judge.js';

/** Only frames show where a drone is. After these seconds without one, it may have been anywhere. */
const LONGEST_GAP_SECONDS = 1.1;

/** In these ticks no drone gets across its runway, to end at a wall. */
const TAKE_OFF_TICKS = 2;

/** A drone this near to a wall or a body may have run into it. */
const CRASH_METERS = 0.6;

/** Holds each drone that has not got anywhere yet against where the engine lists it. */
export function checkCourses(judge: TickJudge, listed: unknown): void {
  const { scene } = judge.tick;
  const rows = rowsOf(listed);
  scene.drones = scene.drones.map((drone) => {
    if (!drone.watch && drone.launchedAt < judge.tick.number) return drone;
    const { x, y } = rows.find(({ id }) => id === drone.id) ?? {};
    const at = typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
    return { ...drone, watch: watched(judge, drone, at) };
  });
}

/** Holds the place of a blast against the chase that it ends. */
export function checkBlastPlace(judge: TickJudge, drone: FlyingDrone, at: Point): void {
  const { tick } = judge;
  if (drone.targetId === undefined || !isWatched(tick, drone) || !hasFreeRun(tick, drone)) return;
  const crashed =
    clearance(tick.world, at) < CRASH_METERS ||
    tick.hits.length > 1 ||
    tick.scene.bodies.some(
      ({ id, radius, at: centre }) =>
        id !== drone.ownerId &&
        id !== drone.targetId &&
        distance(centre, at) < radius + tick.rules.droneBlastRadiusMeters,
    );
  hasHeadway(judge, drone, at, !crashed);
}

/** What is kept of a drone's course after this sighting. */
function watched(judge: TickJudge, drone: FlyingDrone, at?: Point): FlyingDrone['watch'] {
  const { tick } = judge;
  if (drone.id === undefined || !isWatched(tick, drone) || !hasFreeRun(tick, drone))
    return undefined;
  const age = tick.number - drone.launchedAt;
  const scouts = drone.targetId === undefined;
  if (!at) {
    if (scouts && drone.watch && age <= TAKE_OFF_TICKS)
      judge.fail(droneRoams, {
        subject: `drone ${drone.id}`,
        field: 'in flight',
        expected: true,
        actual: false,
      });
    return undefined;
  }
  if (!drone.watch) return { first: at, seenAt: tick.number };
  const late = age >= PATIENCE[scouts ? 'scouting' : 'chasing'] * tick.rules.ticksPerSecond;
  if (hasHeadway(judge, drone, at, late) || late) return undefined;
  return { ...drone.watch, seenAt: tick.number };
}

/** @param due - whether it is wrong if the drone has made none */
function hasHeadway(judge: TickJudge, drone: FlyingDrone, at: Point, due: boolean): boolean {
  const { tick, step } = judge;
  // A drone may be launched from some way ahead of its owner, which is no flight of its own.
  const start = drone.watch?.first ?? drone.from;
  const gains = enemiesOf(tick, tick.actor(drone.ownerId) as Actor).map(
    (enemy) => distance(drone.from, enemy.at) - distance(at, enemy.at),
  );
  const clause = drone.targetId === undefined ? droneRoams : droneChases;
  const meters = Math.min(
    distance(start, at),
    clause === droneRoams ? Infinity : Math.max(...gains),
  );
  const { least } = judge.bound(clause);
  const subject = `drone ${drone.id}`;
  const enough = meters > 0 && meters >= least;
  const [expected, actual] = [`at least ${least} m`, `${rounded(meters, 2)} m`];
  if (enough) step.cite(clause, subject);
  else if (due) judge.fail(clause, { subject, field: 'headway', expected, actual });
  return enough;
}

function isWatched({ number, rules }: Tick, { watch, launchedAt }: FlyingDrone): boolean {
  if (!watch) return launchedAt === number;
  return number - watch.seenAt <= LONGEST_GAP_SECONDS * rules.ticksPerSecond;
}

/** Whether nothing since its launch gives a drone a reason to stay, or to end early. */
function hasFreeRun(tick: Tick, { ownerId, targetId, from, launchedAt }: FlyingDrone): boolean {
  const { scene, world, rules } = tick;
  const [owner, target] = [tick.actor(ownerId), tick.actor(targetId)];
  const others = scene.bodies.filter((one) => one !== owner && one !== target);
  const undisturbed =
    scene.shots.length === 0 &&
    scene.bodies.every(({ movedAt }) => movedAt < launchedAt) &&
    [owner, target].every((one) => !one || tick.alive(one) === true);
  const roomy =
    clearance(world, from) >= RUNWAY_METERS &&
    others.every(({ at, radius }) => distance(from, at) >= radius + RUNWAY_METERS);
  if (!undisturbed || !roomy || !target) return undisturbed && roomy;
  const meters = distance(from, target.at);
  const isInTheWay = ({ at, radius }: Solid): boolean => {
    const { along, aside } = offsets(from, bearing(from, target.at), at);
    return along > 0 && along < meters && aside < radius + CRASH_METERS;
  };
  return (
    admits(chaseRangeOf(rules), meters) &&
    !isCut(world, from, target.at, CRASH_METERS) &&
    !others.some(isInTheWay)
  );
}
