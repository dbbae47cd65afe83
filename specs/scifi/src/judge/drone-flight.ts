import { rowsOf } from '@rulewright/spec';
import type { Point } from '../messages/index.js';
import {
  chaseRangeOf,
  droneChases,
  droneDirection,
  DRONE_LIMIT,
  droneRoams,
  droneTravels,
  PATIENCE,
  RUNWAY_METERS,
  SURVEY_SECONDS,
} from '../rules/drone-flight.js';
import { enemiesOf } from '../rules/sight.js';
import { angleBetween, bearing, distance, offsets } from '../state/compass.js';
import type { Actor, FlyingDrone, Solid } from '../state/scene.js';
import { admits, rounded } from '../state/span.js';
import { clearance, isCut } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { TickJudge } from './tick-judge.js';

/** Only frames show where a drone is. After these seconds without one, it may have been anywhere. */
const LONGEST_GAP_SECONDS = 1.1;

/** In these ticks no drone gets across its runway, to end at a wall. */
const TAKE_OFF_TICKS = 2;

/** A drone this near to a wall or a body may have run into it. */
const CRASH_METERS = 0.6;

/** Holds the course of each drone against where the engine lists it. */
export function checkCourses(judge: TickJudge, listed: unknown): void {
  const { scene } = judge.tick;
  const rows = rowsOf(listed);
  scene.drones = scene.drones.map((drone) => {
    const { x, y } = rows.find(({ id }) => id === drone.id) ?? {};
    const at = typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
    if (at) checkPace(judge, drone, at);
    return { ...drone, watch: watched(judge, drone, at) };
  });
}

/** Holds the place of a blast against the flight that it ends. */
export function checkBlastPlace(judge: TickJudge, drone: FlyingDrone, at: Point): void {
  const { tick } = judge;
  checkPace(judge, drone, at);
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
  if (scouts && (drone.watch?.since ?? tick.number) === drone.launchedAt)
    checkDirection(judge, drone, at);
  const fresh = { first: at, since: tick.number, seenAt: tick.number };
  if (!drone.watch) return fresh;
  const { ticksPerSecond } = tick.rules;
  const late =
    tick.number - drone.watch.since >= PATIENCE[scouts ? 'scouting' : 'chasing'] * ticksPerSecond;
  // A scout may end up at a wall, or beside a body, and stay there.
  const due =
    late && (!scouts || drone.watch.since === drone.launchedAt || hasRoom(tick, drone.watch.first));
  if (!hasHeadway(judge, drone, at, due) && !late) return { ...drone.watch, seenAt: tick.number };
  return scouts && age < (SURVEY_SECONDS - PATIENCE.scouting) * ticksPerSecond ? fresh : undefined;
}

/** Whether a place has a runway's room from every wall and edge, and from every body but some. */
function hasRoom({ scene, world }: Tick, place: Point, ...except: (Solid | undefined)[]): boolean {
  return (
    clearance(world, place) >= RUNWAY_METERS &&
    scene.bodies.every(
      (one) => except.includes(one) || distance(place, one.at) >= one.radius + RUNWAY_METERS,
    )
  );
}

function checkDirection(
  judge: TickJudge,
  { id, ownerId, from, heading }: FlyingDrone,
  at: Point,
): void {
  const { step, tick } = judge;
  const meters = distance(from, at);
  if (!step.applies(droneDirection) || meters < TOLERANCE.cornerMeters || meters > RUNWAY_METERS)
    return;
  if (enemiesOf(tick, tick.actor(ownerId) as Actor).length > 0) return;
  const subject = `drone ${id}`;
  step.cite(droneDirection, subject);
  if (admits(judge.bound(droneDirection), angleBetween(heading, bearing(from, at)))) return;
  const actual = rounded(bearing(from, at), 1);
  judge.fail(droneDirection, { subject, field: 'direction', expected: `about ${heading}`, actual });
}

function checkPace(judge: TickJudge, drone: FlyingDrone, at: Point): void {
  const { step, tick } = judge;
  const seconds = (tick.number - drone.launchedAt + 1) / tick.rules.ticksPerSecond;
  const most = DRONE_LIMIT.headStartMeters + judge.bound(droneTravels).most * seconds;
  const [subject, meters] = [`drone ${drone.id}`, distance(drone.from, at)];
  step.cite(droneTravels, subject);
  if (meters <= most) return;
  const expected = `at most ${rounded(most, 2)} m by now`;
  judge.fail(droneTravels, {
    subject,
    field: 'flight',
    expected,
    actual: `${rounded(meters, 2)} m`,
  });
}

/** @param due - whether it is wrong if the drone has made none */
function hasHeadway(judge: TickJudge, drone: FlyingDrone, at: Point, due: boolean): boolean {
  const { tick, step } = judge;
  // A drone may be launched from some way ahead of its owner, which is no flight of its own.
  const first = drone.watch?.first ?? drone.from;
  const isFast = drone.targetId !== undefined && distance(drone.from, first) > RUNWAY_METERS;
  const start = isFast ? drone.from : first;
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
  const enough = meters >= least;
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
  const roomy = hasRoom(tick, from, owner, target);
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
