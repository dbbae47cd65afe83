import type { Unit } from '@rulewright/spec-scifi';
import { ahead, coreOf, SHOT_SPEEDS } from '@rulewright/spec-scifi/toolkit';
import { aim, degrees, shot } from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';

/** A unit that faces another. */
export function duellists(
  stage: Stage,
  meters: number,
): { shooter: Unit; target: Unit; heading: number } {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const upperBodyFacingDegrees = heading + dice.pick([0, 0, 45, -80]);
  const shooter = stage.unit('red', stage.spot(), {
    upperBodyFacingDegrees,
    energyReserve: rules.energyMax,
  });
  const weak = dice.chance(0.2) && { energyReserve: stage.number(1, 5) };
  const target = stage.unit(dice.pick(['blue', 'blue', 'red']), ahead(shooter, heading, meters), {
    ...weak,
  });
  return { shooter, target, heading };
}

/** Waits until a shot has landed and the next is allowed. */
export function settle(stage: Stage, meters: number): void {
  const { projectileSpeedMetersPerSecond: speed, projectCooldownSeconds } = stage.rules;
  stage.wait(Math.max(stage.ticks(meters / speed) + 4, stage.ticks(projectCooldownSeconds) + 1));
}

/** A distance over which a shot is still in flight when the next is allowed. */
export function outlastingRange({ rules }: Stage): number {
  const seconds = rules.projectCooldownSeconds + 4 / rules.ticksPerSecond;
  return 2 * rules.bodyRadiusMeters + seconds * rules.projectileSpeedMetersPerSecond;
}

/** Waits until even the slowest shot has landed. */
export function awaitHit(stage: Stage, meters: number): void {
  stage.wait(stage.ticks(meters / SHOT_SPEEDS.slowest) + 5);
}

/** Shots that hit, that pass by, that meet a wall, and that have a second unit behind the first. */
export function volley(stage: Stage): void {
  const { dice, rules } = stage;
  const meters = dice.pick([1.2, 2, 2, 2.9, 2.9, 6]);
  const { shooter, target, heading } = duellists(stage, meters);
  const thickness = meters > 2 ? dice.pick([0.2, 0.8]) : 0.16;
  const [across, down] = heading % 180 === 0 ? [0.8, thickness] : [thickness, 0.8];
  if ((meters > 1.2 || heading % 90 === 0) && dice.chance(0.25))
    stage.wall(ahead(shooter, heading, meters / 2), across, down);
  if (dice.chance(0.3)) {
    // The wall stands beside the line of fire, or on it beyond either end, and must not stop the shot.
    const [from, turn] = dice.pick([
      [target, 0],
      [target, 90],
      [shooter, 180],
    ] as const);
    stage.wall(ahead(from, heading + turn, 1.5), 0.8, 0.8);
  }
  if (dice.chance(0.3)) stage.unit('blue', ahead(target, heading, 1.6));
  if (dice.chance(0.3))
    stage.unit('blue', ahead(shooter, dice.pick([heading + 180, -heading, 90 - heading]), 2));
  if (stage.has('recovery') && dice.chance(0.15)) stage.world.energyRegenPerSecond = 3;
  const [thick, wide] = [
    0.9 * coreOf(rules),
    rules.bodyRadiusMeters + rules.projectileRadiusMeters + 0.06,
  ];
  const aside = dice.pick([0, 0, 0, thick, thick, wide, wide]) * dice.pick([1, -1]);
  const off = (Math.asin(aside / meters) * 180) / Math.PI;
  const turn = dice.between(-60, 60);
  const facing = shooter.upperBodyFacingDegrees;
  const commands: PlannedAction[][] = [
    [shot(stage, heading + off)],
    [shot(stage, ((heading - facing + 540) % 360) - 180 + off, { directionFrame: 'body' })],
    [aim(stage, heading - turn), shot(stage, turn + off, { directionFrame: 'body' })],
  ];
  stage.act(shooter, ...dice.pick(commands));
  settle(stage, meters + 2);
  if (dice.chance(0.4)) stage.act(shooter, shot(stage, heading));
  awaitHit(stage, Math.min(3, meters) - 0.5);
  stage.tick();
}

/** Shots at the torso's limit and around the cooldown. */
export function drill(stage: Stage): void {
  const { dice, rules } = stage;
  const limit = rules.torsoLimitDegrees;
  let facing = dice.pick([0, 10, 350, 180, dice.between(0, 359)]);
  const unit = stage.unit('red', stage.spot(), { upperBodyFacingDegrees: facing });
  for (let shots = dice.between(1, 3); shots > 0; shots--) {
    const turned = dice.chance(0.3) && (facing = degrees(facing + dice.pick([120, 180, 270])));
    const off =
      dice.pick([0, 30, limit - 1, limit, limit, limit + 0.5, limit + 0.5, limit + 1, 135, 180]) *
      dice.pick([1, -1]);
    const inBody = shot(stage, dice.chance(0.4) ? degrees(off) : off, { directionFrame: 'body' });
    stage.act(
      unit,
      ...(turned === false ? [] : [aim(stage, facing)]),
      dice.chance(0.5) ? inBody : shot(stage, facing + off),
    );
    if (dice.chance(0.7)) stage.skirt(rules.projectCooldownSeconds);
  }
}

/** A shot at an enemy on the other side of north, where an angle must wrap. */
export function acrossNorth(stage: Stage): void {
  const { dice, rules } = stage;
  const off = Math.floor(rules.torsoLimitDegrees * dice.pick([0.6, 0.9])) * dice.pick([1, -1, -1]);
  const facing = degrees(-off * dice.pick([0, 0.2, 0.4]));
  const unit = stage.unit('red', stage.spot(4), { upperBodyFacingDegrees: facing });
  stage.unit('blue', stage.beside(unit, facing + off, 1));
  const inBody = dice.chance(0.6);
  stage.act(
    unit,
    inBody ? shot(stage, off, { directionFrame: 'body' }) : shot(stage, facing + off),
  );
  awaitHit(stage, 1 + 2 * rules.bodyRadiusMeters);
}
