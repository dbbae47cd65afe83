import {
  defaultSteps as base,
  distance,
  turnBetween,
  wrapDegrees,
  type BodyState,
} from '@rulewright/engine-scifi';
import type { Point } from '@rulewright/spec-scifi/messages';
import type { ScifiVariant } from './variant.js';

/** The share of the missing velocity that an easing motor makes up in one tick. */
const EASING = 0.4;
const SETTLED_METERS_PER_SECOND = 0.001;
const KNOCK_METERS_PER_ENERGY = 0.01;
const MOST_KNOCK_METERS = 0.25;
const PIVOT_DEGREES_PER_SECOND = 240;
/** A step that goes no deeper than this into a wall runs along it. */
const GRAZE_METERS = 1e-9;

const earlierVelocities = new WeakMap<BodyState, Point>();

export const movement: ScifiVariant[] = [
  {
    id: 'any-command-ends-a-move',
    reading:
      'A command with no move in it stops the running one. In the source a new command replaces a move, whatever it holds.',
    steps: {
      resolveCommand(state, unit, actions) {
        if (actions.length > 0 && !state.paused) unit.move = undefined;
        base.resolveCommand(state, unit, actions);
      },
    },
  },
  {
    id: 'any-command-renews-a-move',
    reading:
      'Every command starts the lifetime of the running move again. In the source it runs out after a time without commands.',
    steps: {
      resolveCommand(state, unit, actions) {
        if (unit.move && actions.length > 0 && !state.paused) {
          unit.move.endsAt = base.tickAfter(state, state.parameters.moveLifetimeSeconds);
        }
        base.resolveCommand(state, unit, actions);
      },
    },
  },
  {
    id: 'motor-eases-in',
    reading:
      'The motor lets up as the velocity nears the wanted one, and pays for what it applies. The source gives no control law.',
    steps: {
      accelerate(state, unit) {
        const wanted = base.wantedVelocity(state, unit);
        const most = base.mostSpeedChange(state, unit);
        const missing = distance(unit.velocity, wanted);
        if (missing <= SETTLED_METERS_PER_SECOND) return base.accelerate(state, unit);
        const change = Math.min(most, EASING * missing);
        const { x, y } = unit.velocity;
        unit.velocity = {
          x: x + ((wanted.x - x) * change) / missing,
          y: y + ((wanted.y - y) * change) / missing,
        };
        return change / most;
      },
    },
  },
  {
    id: 'legs-face-the-travel',
    reading:
      'The lower body faces the way that the unit is going. The source does not say how it turns.',
    steps: {
      turnLowerBody({ parameters }, unit) {
        const { x, y } = unit.velocity;
        if (Math.hypot(x, y) < parameters.maxSpeedMetersPerSecond / 100) return;
        unit.lowerBodyFacingDegrees = ((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360;
      },
    },
  },
  {
    id: 'bodies-pass-through-bodies',
    reading: 'Only terrain stops a body. The source names nothing else that blocks a move.',
    steps: { obstructs: () => false },
  },
  {
    id: 'strong-friction-ends-a-move',
    reading:
      'Once a move has run out, friction stops the unit nearly as fast as its motor could, and for nothing. The source charges force only while a move lasts.',
    steps: {
      accelerate(state, unit) {
        if (unit.move) return base.accelerate(state, unit);
        const { x, y } = unit.velocity;
        const speed = Math.hypot(x, y);
        const left = Math.max(0, speed - 0.83 * base.mostSpeedChange(state, unit));
        if (speed > 0) unit.velocity = { x: (x * left) / speed, y: (y * left) / speed };
        return 0;
      },
    },
  },
  {
    id: 'hits-knock-back',
    reading:
      'A shot knocks the unit that it strikes a little way along its line, further if it has more energy. The source makes a hit physical, and does not say that damage is all it does.',
    steps: {
      strike(state, shot, victim) {
        base.strike(state, shot, victim);
        const meters = Math.min(MOST_KNOCK_METERS, KNOCK_METERS_PER_ENERGY * shot.energyAmount);
        base.displace(state, victim, {
          x: shot.direction.x * meters,
          y: shot.direction.y * meters,
        });
        // The knock may have stretched a tether or a hack too far.
        base.breakLinks(state);
      },
    },
  },
  {
    id: 'bodies-shove-bodies',
    reading:
      'A body that runs into another shoves it, and the lighter of the two gives way more. The source does not say what happens when bodies meet.',
    steps: {
      displace(state, body, step) {
        const goal = { x: body.x + step.x, y: body.y + step.y };
        for (const other of state.grid.near(goal, body.radiusMeters)) {
          if (other === body || !base.obstructs(state, other, body)) continue;
          const apart = distance(goal, other);
          const overlap = body.radiusMeters + other.radiusMeters - apart;
          if (overlap <= 0 || apart === 0) continue;
          const share = (overlap / apart) * (body.massKg / (body.massKg + other.massKg));
          base.displace(state, other, {
            x: (other.x - goal.x) * share,
            y: (other.y - goal.y) * share,
          });
        }
        return base.displace(state, body, step);
      },
    },
  },
  {
    id: 'legs-turn-before-thrust',
    reading:
      'A unit brakes while its legs turn, at 240 degrees a second, and thrusts only once they face the heading. The source does not say how a unit turns.',
    steps: {
      turnLowerBody(state, unit) {
        const move = base.activeMove(state, unit);
        if (!move) return;
        const most = PIVOT_DEGREES_PER_SECOND / state.parameters.ticksPerSecond;
        const turn = turnBetween(unit.lowerBodyFacingDegrees, move.headingDegrees);
        unit.lowerBodyFacingDegrees =
          Math.abs(turn) <= most
            ? move.headingDegrees
            : wrapDegrees(unit.lowerBodyFacingDegrees + Math.sign(turn) * most);
      },
      activeMove(state, unit) {
        const move = base.activeMove(state, unit);
        return move?.headingDegrees === unit.lowerBodyFacingDegrees ? move : undefined;
      },
    },
  },
  {
    id: 'walls-allow-no-sliding',
    reading:
      'A step that would run into terrain is not taken, so a unit that meets a wall at a slant stops there. The source does not say that a blocked unit slides.',
    steps: {
      displace(state, body, step) {
        const start = { x: body.x, y: body.y };
        const contacts = base.displace(state, body, step);
        const isStopped = contacts.some(
          ({ isTerrain, normal }) =>
            isTerrain && normal.x * step.x + normal.y * step.y < -GRAZE_METERS,
        );
        if (body.holder || !isStopped) return contacts;
        state.grid.move(body, start);
        const length = Math.hypot(step.x, step.y);
        return [{ normal: { x: -step.x / length, y: -step.y / length }, isTerrain: true }];
      },
    },
  },
  {
    id: 'steps-by-mean-velocity',
    reading:
      'A unit advances by the mean of its velocities before and after the thrust of a tick. The source names no integrator.',
    steps: {
      accelerate(state, unit) {
        earlierVelocities.set(unit, unit.velocity);
        return base.accelerate(state, unit);
      },
      advanceBody(state, body, step) {
        const earlier = earlierVelocities.get(body) ?? { x: 0, y: 0 };
        earlierVelocities.delete(body);
        const { ticksPerSecond } = state.parameters;
        return base.advanceBody(state, body, {
          x: (step.x + earlier.x / ticksPerSecond) / 2,
          y: (step.y + earlier.y / ticksPerSecond) / 2,
        });
      },
    },
  },
];
