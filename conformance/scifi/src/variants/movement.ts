import { defaultSteps as base, distance } from '@rulewright/engine-scifi';
import type { ScifiVariant } from './variant.js';

/** The share of the missing velocity that an easing motor makes up in one tick. */
const EASING = 0.4;
const SETTLED_METERS_PER_SECOND = 0.001;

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
];
