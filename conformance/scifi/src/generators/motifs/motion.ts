import type { Point, Unit } from '@rulewright/spec-scifi';
import { ahead, rounded } from '@rulewright/spec-scifi/toolkit';
import { aim, anyAction, move } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';

/** The start of the longest open lane in a direction, and its length. */
export function lane(
  { world }: Stage,
  heading: number,
  margin = 1.5,
): { from: Point; meters: number } {
  const centre = { x: world.widthMeters / 2, y: world.heightMeters / 2 };
  const step = ahead({ x: 0, y: 0 }, heading, 1);
  const half = Math.min(
    (centre.x - margin) / Math.abs(step.x),
    (centre.y - margin) / Math.abs(step.y),
  );
  return { from: ahead(centre, heading, -half), meters: 2 * half };
}

/** The ticks after which a unit at some speed has surely stopped, counted from its last move. */
export function ticksToRest(stage: Stage, speed: number): number {
  const { moveLifetimeSeconds, accelerationMps2 } = stage.rules;
  return stage.ticks(moveLifetimeSeconds + 1 + (2 * speed) / accelerationMps2);
}

function runner(stage: Stage, heading: number): { unit: Unit; speed: number } {
  const { dice, rules } = stage;
  const top = rules.maxSpeedMetersPerSecond;
  // It starts on open ground, however far a body can get in one tick.
  const clear = rules.bodyRadiusMeters + 0.3 + (2 * top) / rules.ticksPerSecond;
  const { from, meters } = lane(stage, heading, Math.max(1.5, clear));
  const fitting = Math.min(top, meters / (rules.moveLifetimeSeconds + 2));
  const speed = dice.pick([0.5, stage.number(0.5, fitting), stage.number(0.5, fitting), top]);
  return { unit: stage.unit('red', from), speed };
}

/** A move on open ground, left to run out. */
export function dash(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const { unit, speed } = runner(stage, heading);
  if (stage.has('recovery') && dice.chance(0.2))
    stage.zone(ahead(unit, heading, stage.number(0, 3)), 1);
  if (dice.chance(0.1)) unit.energyReserve = rounded(2.5 * rules.motorEnergyCost);
  const asked =
    speed === rules.maxSpeedMetersPerSecond ? dice.pick([speed, 2 * speed, 2 * speed]) : speed;
  const turn = dice.chance(0.3) ? [aim(stage)] : [];
  stage.act(unit, ...turn, move(stage, heading, asked, dice.chance(0.4) ? unit : undefined));
  const away = dice.chance(0.3) ? unit : undefined;
  const pause = dice.between(5, 40);
  stage.wait(pause, away);
  if (!away) stage.tick();
  stage.wait(
    ticksToRest(stage, Math.max(speed, rules.defaultSpeedMetersPerSecond)) - pause + 5,
    away,
  );
  stage.tick();
  // A second start from rest must cost as much as the first, whatever state the first left in the engine.
  if (dice.chance(0.6)) return;
  stage.act(unit, move(stage, heading + 180, speed));
  stage.wait(stage.ticks(1));
}

/** A move that is renewed, replaced, interrupted or cut short. */
export function steer(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const { unit, speed } = runner(stage, heading);
  const first = move(stage, heading, speed);
  stage.act(unit, first);
  for (let legs = dice.between(1, 3); legs > 0; legs--) {
    stage.wait(dice.between(5, Math.max(5, stage.ticks(rules.moveLifetimeSeconds) - 12)));
    const next = dice.pick([
      [first],
      [first],
      [first, aim(stage)],
      [move(stage, heading, 0)],
      [move(stage, heading + dice.pick([180, 180, 30]), stage.number(0.5, 1))],
      [anyAction(stage, unit, stage.has('vision') ? 'scan' : 'aim')],
      [{ type: 'withdraw' }],
    ]);
    stage.act(unit, ...next);
  }
  stage.wait(ticksToRest(stage, speed));
  stage.tick();
}

/** A move into a wall or an edge, sent again while the unit strains, and then left to run out. */
export function shove(stage: Stage): void {
  const { dice, rules } = stage;
  const square = 90 * dice.between(0, 3);
  const run = dice.pick([0.02, 0.02, 0.3, 1.5]);
  const atEdge = dice.chance(0.6);
  const at = atEdge ? lane(stage, square + 180, rules.bodyRadiusMeters + run).from : stage.spot();
  const unit = stage.unit('red', at);
  if (!atEdge) {
    const depth = dice.pick([0.15, 1]);
    const centre = stage.beside(unit, square, run, depth / 2);
    stage.wall(centre, square % 180 === 0 ? 3 : depth, square % 180 === 0 ? depth : 3);
  }
  if (dice.chance(0.15)) unit.energyReserve = rounded(20 * rules.motorEnergyCost);
  const push = move(
    stage,
    square + dice.pick([0, 0, 0, 0, 30, -45]),
    rules.maxSpeedMetersPerSecond,
  );
  stage.act(unit, push);
  for (let again = dice.pick([0, 1, 1, 2]); again > 0; again--) {
    stage.wait(stage.ticks(dice.between(20, 30) / 30));
    stage.act(unit, push);
  }
  if (dice.chance(0.3)) stage.act(unit, move(stage, square + 180, 1));
  stage.wait(
    ticksToRest(stage, rules.maxSpeedMetersPerSecond),
    dice.chance(0.2) ? unit : undefined,
  );
}
