import { ahead, bearing, distance } from '@rulewright/spec-scifi/toolkit';
import { shot } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { facing, go, lane } from './motion.js';
import { awaitHit, duellists, outlastingRange } from './weapons.js';

/** A shot from corner to corner, which shows its speed and the least bend in its line. */
export function longShot(stage: Stage): void {
  const { dice, rules } = stage;
  const [from, to] = stage.corners(1);
  const heading = bearing(from, to);
  const meters = Math.min(distance(from, to), 2 * rules.projectileSpeedMetersPerSecond + 9);
  const shooter = stage.unit('red', from, facing(heading));
  const aside = dice.pick([
    0,
    0,
    0,
    0,
    rules.bodyRadiusMeters + rules.projectileRadiusMeters + 0.07,
  ]);
  stage.unit('blue', ahead(ahead(from, heading, meters), heading + dice.pick([90, -90]), aside));
  stage.act(shooter, shot(stage, heading));
  stage.wait(stage.ticks((1.15 * meters) / rules.projectileSpeedMetersPerSecond) + 6);
}

/** Shots of one unit that are in flight together, each with a target and an amount of its own. */
export function fan(stage: Stage): void {
  const { dice, rules } = stage;
  const [from, to] = stage.corners(1);
  const heading = bearing(from, to);
  const shooter = stage.unit('red', from, { ...facing(heading), energyReserve: rules.energyMax });
  // Nearer than that, two targets would touch.
  const nearest = Math.max(8 * rules.bodyRadiusMeters, outlastingRange(stage));
  const farthest = 0.6 * distance(from, to);
  for (const turn of dice.shuffle([-15, 0, 15]).slice(0, dice.pick([1, 2, 2, 3, 3, 3]))) {
    const meters = Math.min(farthest, dice.pick([1, 1.5]) * nearest);
    stage.unit(dice.pick(['blue', 'blue', 'red']), ahead(from, heading + turn, meters));
    stage.act(shooter, shot(stage, heading + turn));
    stage.wait(stage.ticks(rules.projectCooldownSeconds) + 1);
  }
  stage.wait(stage.ticks(farthest / rules.projectileSpeedMetersPerSecond) + 6);
}

/** Shot after shot at one unit, of which some are raised. */
export function fusillade(stage: Stage): void {
  const { dice, rules } = stage;
  const meters = 2 * rules.bodyRadiusMeters + dice.pick([0.02, 0.3, 1]);
  const { shooter, target, heading } = duellists(stage, meters);
  target.energyReserve = rules.energyMax;
  for (let shots = dice.between(3, 6); shots > 0; shots--) {
    const raised = dice.chance(0.2) && { elevationDegrees: dice.pick([2, 5, 20]) };
    const off = raised ? dice.pick([0, 60]) : 0;
    stage.act(shooter, shot(stage, heading + off, { energyAmount: 1, ...raised }));
    stage.wait(stage.ticks(Math.max(0.5, rules.projectCooldownSeconds)));
  }
  awaitHit(stage, meters - 1);
}

/** A shot along the line on which its owner or its target runs. */
export function joust(stage: Stage): void {
  const { dice, rules } = stage;
  const top = rules.maxSpeedMetersPerSecond;
  const heading = stage.heading();
  const kind = dice.pick(['charges', 'charges', 'flees', 'is charged']);
  const speed = Math.min(top, kind === 'flees' ? 1 : dice.pick([1, 2, 3]));
  const runUp = speed / rules.accelerationMps2 + 0.1;
  const covered = speed * (runUp / 2 + 0.05);
  const meters = kind === 'flees' ? 2 * rules.bodyRadiusMeters + 0.2 : 2.8 + covered;
  const way = kind === 'charges' ? heading + 180 : heading;
  const shooter = stage.unit('red', lane(stage, heading).from, facing(heading));
  const team = dice.pick(['blue', 'blue', 'red']);
  const target = stage.unit(team, ahead(shooter, heading, meters), facing(way));
  const run = go(way, speed);
  stage.act(kind === 'is charged' ? shooter : target, run);
  stage.wait(stage.ticks(runUp));
  stage.act(shooter, ...(kind === 'is charged' ? [run] : []), shot(stage, heading));
  awaitHit(stage, 2.8);
}
