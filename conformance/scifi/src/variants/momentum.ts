import {
  defaultSteps as base,
  distance,
  type BodyState,
  type State,
} from '@rulewright/engine-scifi';
import type { Point } from '@rulewright/spec-scifi/messages';
import type { ScifiVariant } from './variant.js';

/** Motion that a body was given from outside, apart from that of its motor. */
interface Drift {
  /** Of length 1. */
  readonly direction: Point;
  metersPerSecond: number;
}

const TOUCH_METERS = 0.001;
const KICK_FACTOR = 1.5;
const ROLLING_FRICTION_MPS2 = 2;
const THROW_METERS_PER_SECOND = 2.5;
const SKIDDING_FRICTION_MPS2 = 8;

const drifts = new WeakMap<BodyState, Drift>();

/** The vector of length 1 from one point to another, or none if they are the same. */
function directionTo(from: Point, to: Point): Point {
  const meters = distance(from, to) || 1;
  return { x: (to.x - from.x) / meters, y: (to.y - from.y) / meters };
}

/** Moves each drifting body by one tick. Whatever it runs into stops it. */
function driftOn(state: State, frictionMps2: number): void {
  const { ticksPerSecond } = state.parameters;
  for (const body of [...state.units, ...state.objects]) {
    const drift = drifts.get(body);
    if (!drift) continue;
    const meters = drift.metersPerSecond / ticksPerSecond;
    const step = { x: drift.direction.x * meters, y: drift.direction.y * meters };
    const contacts = base.displace(state, body, step);
    drift.metersPerSecond -= frictionMps2 / ticksPerSecond;
    if (contacts.length > 0 || drift.metersPerSecond <= 0) drifts.delete(body);
  }
}

export const momentum: ScifiVariant[] = [
  {
    id: 'football-rolls-when-kicked',
    reading:
      'A unit that runs into the football kicks it, and it rolls on until friction or an obstacle stops it. The source says only that it cannot be towed.',
    steps: {
      displace(state, body, step) {
        const contacts = base.displace(state, body, step);
        if (body.kind !== 'unit') return contacts;
        for (const ball of state.objects.filter(({ kind }) => kind === 'football')) {
          if (distance(body, ball) > body.radiusMeters + ball.radiusMeters + TOUCH_METERS) continue;
          const direction = directionTo(body, ball);
          const closing =
            (step.x * direction.x + step.y * direction.y) * state.parameters.ticksPerSecond;
          if (closing > 0) drifts.set(ball, { direction, metersPerSecond: KICK_FACTOR * closing });
        }
        return contacts;
      },
      moveBodies(state) {
        driftOn(state, ROLLING_FRICTION_MPS2);
        base.moveBodies(state);
      },
    },
  },
  {
    id: 'blast-throws-bodies',
    reading:
      'A blast sends the units, corpses and objects in it skidding outwards. The source does not say that damage is all that it does.',
    steps: {
      explode(state, drone) {
        base.explode(state, drone);
        for (const body of [...state.units, ...state.objects]) {
          if (distance(drone, body) > state.parameters.droneBlastRadiusMeters) continue;
          drifts.set(body, {
            direction: directionTo(drone, body),
            metersPerSecond: THROW_METERS_PER_SECOND,
          });
        }
      },
      moveBodies(state) {
        driftOn(state, SKIDDING_FRICTION_MPS2);
        base.moveBodies(state);
      },
    },
  },
  {
    id: 'shots-keep-owner-velocity',
    reading:
      'A shot leaves with the velocity of its owner added to its own. The source gives the direction of firing, and no ballistics.',
    steps: {
      launchShot(state, owner, launch) {
        base.launchShot(state, owner, launch);
        const shot = state.shots.at(-1);
        if (!shot || (owner.velocity.x === 0 && owner.velocity.y === 0)) return;
        const { ticksPerSecond } = state.parameters;
        const step = {
          x: shot.direction.x * shot.metersPerTick + owner.velocity.x / ticksPerSecond,
          y: shot.direction.y * shot.metersPerTick + owner.velocity.y / ticksPerSecond,
        };
        const metersPerTick = Math.hypot(step.x, step.y);
        const direction = directionTo({ x: 0, y: 0 }, step);
        const ticksAloft =
          base.rangeAtElevation(state, launch.elevationDegrees) / shot.metersPerTick;
        const rangeMeters = Math.min(
          base.rangeToTerrain(state, shot.origin, direction),
          ticksAloft * metersPerTick,
        );
        state.shots.splice(-1, 1, { ...shot, direction, metersPerTick, rangeMeters });
      },
    },
  },
];
