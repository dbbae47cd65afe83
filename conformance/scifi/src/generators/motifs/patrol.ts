import type { Point } from '@rulewright/spec-scifi';
import {
  ahead,
  angleBetween,
  clearance,
  LEG_DEGREES_PER_SECOND,
  rounded,
  SETTLING,
} from '@rulewright/spec-scifi/toolkit';
import type { Stage } from '../scenes/stage.js';
import { facing, go, keepGoing } from './motion.js';

/** One stretch of a patrol. */
interface Leg {
  heading: number;
  speed: number;
}

/** The longest that a leg may be, so that one fits in any arena from wherever the last has ended. */
const LEG_METERS = 5;

/** The seconds after which any motor has settled on a leg. */
function secondsOf({ rules }: Stage, last: Leg, { heading, speed }: Leg): number {
  const turning = speed > 0 ? angleBetween(last.heading, heading) / LEG_DEGREES_PER_SECOND : 0;
  const settling = (SETTLING.factor * (speed + last.speed)) / rules.accelerationMps2;
  return turning + settling + SETTLING.seconds + 0.1;
}

/** A unit that speeds up, turns, slows down and stops, and holds each course until it has settled. */
export function patrol(stage: Stage): void {
  const { dice, rules, world } = stage;
  let last: Leg = { heading: stage.heading(), speed: 0 };
  let fast = rules.maxSpeedMetersPerSecond;
  const turned = (speed: number): number =>
    secondsOf(stage, { heading: 0, speed }, { heading: 90, speed });
  while (fast * turned(fast) > LEG_METERS) fast = rounded(fast * 0.95, 2);
  let at: Point = ahead(stage.centre, last.heading, -LEG_METERS / 2);
  const unit = stage.unit('red', at, facing(last.heading));

  for (let legs = dice.chance(0.1) ? 9 : dice.between(2, 3); legs > 0; legs--) {
    const turns = dice.shuffle([90, -90, 180, dice.between(100, 260)]);
    const bends = turns.map((turn) => ({ heading: last.heading + turn, speed: fast }));
    const slowings = [0, rounded(fast / 4, 2)].map((speed) => ({ ...last, speed }));
    const options =
      last.speed < fast
        ? [{ ...last, speed: fast }, ...bends]
        : dice.chance(0.5)
          ? [...dice.shuffle(slowings), ...bends]
          : bends;
    const endOf = (leg: Leg): Point => {
      const skid = ahead(at, last.heading, last.speed ** 2 / rules.accelerationMps2);
      return ahead(skid, leg.heading, leg.speed * secondsOf(stage, last, leg));
    };
    const leg = options.find((one) => clearance(world, endOf(one)) > 1.5);
    if (!leg) break;
    const ticks = stage.ticks(secondsOf(stage, last, leg));
    if (leg.speed > 0) keepGoing(stage, unit, go(leg.heading, leg.speed), ticks);
    else {
      stage.act(unit, go(leg.heading, 0));
      stage.wait(ticks);
    }
    [at, last] = [endOf(leg), leg];
  }
  stage.tick();
}
