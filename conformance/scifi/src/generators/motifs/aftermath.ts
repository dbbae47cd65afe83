import { ahead } from '@rulewright/spec-scifi/toolkit';
import { aim, move, shot, siphon } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { lane, ticksToRest } from './motion.js';
import { awaitHit } from './weapons.js';

// These scenes catch stale state in an engine: a unit's old place, or a shot that should be gone.

/** A unit walks up to an enemy and stops. Then it is looked at, fired at and drained, as is one that it left. */
export function arrival(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const { from, meters } = lane(stage, heading);
  const speed = Math.min(
    rules.maxSpeedMetersPerSecond,
    (meters - 4) / rules.moveLifetimeSeconds,
    2.5,
  );
  const walker = stage.unit('blue', from);
  const host = stage.unit(
    'red',
    ahead(from, heading, Math.max(0, speed) * rules.moveLifetimeSeconds + 2.3),
    {
      upperBodyFacingDegrees: heading + 180,
    },
  );
  const [aside, way] = [dice.pick([90, -90]), 2 * rules.bodyRadiusMeters + 0.35];
  const stayer = stage.unit('blue', ahead(from, heading + aside, way));
  const sentry = stage.unit('red', ahead(stayer, heading, 2), {
    upperBodyFacingDegrees: heading + 180,
  });
  const go = move(stage, heading, Math.max(0.5, speed));
  stage.act(walker, { ...go, speedMetersPerSecond: Math.max(0.5, speed) });
  stage.wait(ticksToRest(stage, speed));
  for (const one of [host, sentry])
    stage.act(one, aim(stage, heading + 180), shot(stage, heading + 180));
  awaitHit(stage, 3);
  if (stage.has('siphon')) stage.act(host, siphon(stage, walker.id));
  stage.tick();
}

/** A shot ends at a wall or an edge. Later a unit walks along that, across the place. */
export function leftovers(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const atEdge = dice.chance(0.6);
  const at = atEdge ? lane(stage, heading + 180, 2).from : stage.spot(5);
  const shooter = stage.unit('red', at, { upperBodyFacingDegrees: heading });
  const face = ahead(shooter, heading, 2);
  const [across, down] = heading % 180 === 0 ? [4, 0.5] : [0.5, 4];
  if (!atEdge) stage.wall(ahead(face, heading, 0.25), across, down);
  const by = ahead(face, heading, -rules.bodyRadiusMeters - 0.01);
  const walker = stage.unit('blue', ahead(by, heading + 90, rules.bodyRadiusMeters + 0.8));
  stage.act(shooter, shot(stage, heading));
  awaitHit(stage, 2.2 + 2 * rules.bodyRadiusMeters);
  stage.act(walker, move(stage, heading - 90, Math.min(1.5, rules.maxSpeedMetersPerSecond)));
  stage.wait(stage.ticks(1.5));
}
