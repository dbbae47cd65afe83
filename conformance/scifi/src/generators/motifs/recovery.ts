import { ahead, typesOf } from '@rulewright/spec-scifi/toolkit';
import { anyAction, claimedOf, defend, move, scan, shot } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { facing, go, keepGoing } from './motion.js';

/** Units on both sides of a zone's rim, some nearly full and some dead. */
export function recovery(stage: Stage): void {
  const { dice, rules, world } = stage;
  const centre = stage.spot();
  const radius = stage.number(1, 3);
  const body = rules.bodyRadiusMeters + 0.02;
  if (dice.chance(0.8)) stage.zone(centre, radius);
  if (dice.chance(0.2)) stage.zone(ahead(centre, stage.heading(), 2 * radius + 0.5), radius);
  if (dice.chance(0.5)) world.energyRegenPerSecond = dice.pick([0.1, 1, 2.5, 9]);
  // Across a diagonal, a circle and its box differ most.
  const first = dice.chance(0.3) ? 45 : stage.heading();
  for (let n = dice.between(1, 4); n > 0; n--) {
    const at = ahead(
      centre,
      first + 90 * n,
      dice.pick([0.45, radius - body, radius - 0.02, radius + 0.02, radius + body, radius + body]),
    );
    const energyReserve = dice.pick([
      0,
      1,
      10,
      10,
      stage.ample(),
      rules.energyMax - 0.5,
      rules.energyMax,
    ]);
    stage.unit(dice.pick(['red', 'blue']), at, { energyReserve });
  }
  const unit = dice.pick(world.units);
  stage.wait(dice.between(0, 20));
  if (dice.chance(0.5))
    stage.act(unit, anyAction(stage, unit, dice.pick(typesOf(stage.referee.features))));
  stage.wait(
    dice.pick([5, 40, 40, 40, 130]),
    stage.has('movement') && dice.chance(0.2) ? unit : undefined,
  );
  stage.tick();
}

/** A unit walks into the last of several zones, out of it, and back. */
export function stations(stage: Stage): void {
  const { dice, rules, world } = stage;
  const radius = rules.bodyRadiusMeters + 0.3;
  const y = world.heightMeters / 2;
  for (let n = dice.between(1, 5); n > 0; n--) stage.zone({ x: 2 * n, y: 1 }, radius);
  stage.zone({ x: 5, y }, radius);
  world.zones = dice.chance(0.5) ? world.zones : world.zones?.toReversed();
  const weak = { energyReserve: stage.number(5, 15) };
  stage.unit('blue', { x: 2, y: 1 }, weak);
  const unit = stage.unit('red', { x: 5 - dice.pick([0, 1.2]), y }, weak);
  const speed = Math.min(1.5, rules.maxSpeedMetersPerSecond);
  for (const heading of stage.has('movement') ? [90, 270, 90] : []) {
    stage.act(unit, move(stage, heading, speed));
    stage.wait(stage.ticks(1.4));
  }
  stage.wait(10);
}

/** A unit leaves a zone, comes back and rests there, since the leeway of a running motor hides what it gains. */
export function homecoming(stage: Stage): void {
  const { rules, centre } = stage;
  if (!stage.has('movement')) return recovery(stage);
  const heading = stage.heading();
  stage.zone(centre, 2.5);
  const unit = stage.unit('red', ahead(centre, heading, 2.1), {
    energyReserve: stage.number(0.2 * rules.energyMax, 0.3 * rules.energyMax),
    ...facing(heading),
  });
  const speed = Math.min(1.5, rules.maxSpeedMetersPerSecond);
  keepGoing(stage, unit, go(heading, speed), stage.ticks(1.6 / speed));
  keepGoing(stage, unit, go(heading + 180, speed), stage.ticks(0.5 + 3.2 / speed));
  stage.act(unit, go(heading + 180, 0));
  stage.wait(stage.ticks(1.5));
}

/** A unit recovers for up to a minute. Then it spends, so that the ceiling no longer hides whether it still does. */
export function convalescence(stage: Stage): void {
  const { dice, rules, world } = stage;
  const unit = stage.unit('red', stage.spot(), { energyReserve: 1 });
  if (dice.chance(0.75)) stage.zone(unit, 1.5);
  else world.energyRegenPerSecond = 1.5;
  stage.wait(dice.pick([20, 35, 62]) * rules.ticksPerSecond);
  const spend = dice.pickAny(claimedOf(stage, ['scan', 'defend', 'project']));
  if (spend === 'scan') stage.act(unit, scan(stage, { durationSeconds: 1, rangeMeters: 6 }));
  if (spend === 'defend') stage.act(unit, defend(stage));
  if (spend === 'project') stage.act(unit, shot(stage, 0, { directionFrame: 'body' }));
  stage.wait(10);
}
