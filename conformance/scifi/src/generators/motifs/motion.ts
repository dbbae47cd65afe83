import type { Point, Unit } from '@rulewright/spec-scifi';
import { ahead, LEG_DEGREES_PER_SECOND, rounded, SETTLING } from '@rulewright/spec-scifi/toolkit';
import { aim, anyAction, degrees, move } from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';

/** A speed that is slow, and yet well clear of the tolerance. */
const CREEP = 0.2;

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

/** A move in the world frame with every field spelled out, so that no default changes its pace. */
export function go(heading: number, speedMetersPerSecond: number): PlannedAction {
  const directionDegrees = degrees(heading);
  return { type: 'move', directionDegrees, directionFrame: 'world', speedMetersPerSecond };
}

/** A unit whose legs and torso both face one way. */
export function facing(heading: number): Partial<Unit> {
  return { upperBodyFacingDegrees: degrees(heading), lowerBodyFacingDegrees: degrees(heading) };
}

/**
 * Sends a move as often as it takes to keep it running for some ticks.
 * @param opening - the first command, if it is not just that move
 */
export function keepGoing(
  stage: Stage,
  unit: Unit,
  plan: PlannedAction,
  ticks: number,
  opening = [plan],
): void {
  const lasts = stage.ticks(stage.rules.moveLifetimeSeconds - 0.25) - 4;
  for (let left = Math.ceil(ticks); left > 0; left -= lasts) {
    stage.act(unit, ...(left < ticks ? [plan] : opening));
    stage.wait(Math.min(left, lasts) - 1);
  }
}

function runner(stage: Stage, heading: number): { unit: Unit; speed: number } {
  const { dice, rules } = stage;
  const top = rules.maxSpeedMetersPerSecond;
  // It starts on open ground, however far a body can get in one tick.
  const clear = rules.bodyRadiusMeters + 0.3 + (2 * top) / rules.ticksPerSecond;
  const { from, meters } = lane(stage, heading, Math.max(1.5, clear));
  // Thrust may wait for the legs, and a move must still have the time to settle before it runs out.
  const quickest = (legs: number): number => {
    const spare =
      rules.moveLifetimeSeconds - SETTLING.seconds - 0.45 - Math.abs(legs) / LEG_DEGREES_PER_SECOND;
    return (spare * rules.accelerationMps2) / SETTLING.factor;
  };
  const sprints = dice.chance(0.35);
  const turns = [0, 25, -25, 45, -45, 90, -90, 180].filter((one) => quickest(one) >= 0.4);
  const legs = sprints ? 0 : (dice.pickAny(turns) ?? 0);
  const fitting = Math.min(top, quickest(legs), meters / (rules.moveLifetimeSeconds + 2));
  const speed = sprints ? top : stage.number(0.4, fitting);
  const lowerBodyFacingDegrees = degrees(heading + legs);
  return { unit: stage.unit('red', from, { lowerBodyFacingDegrees }), speed };
}

/** A move on open ground, left to run out. */
export function dash(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const { unit, speed: usual } = runner(stage, heading);
  const speed = dice.chance(0.1) ? Math.min(usual, CREEP) : usual;
  if (stage.has('recovery') && dice.chance(0.2))
    stage.zone(ahead(unit, heading, stage.number(0, 3)), 1);
  if (dice.chance(0.1)) unit.energyReserve = rounded(2.5 * rules.motorEnergyCost);
  const asked =
    speed === rules.maxSpeedMetersPerSecond ? dice.pick([speed, 2 * speed, 2 * speed]) : speed;
  // A weak motor needs more than one move to reach a high speed.
  const runUp = speed / rules.accelerationMps2 + 0.8 - rules.moveLifetimeSeconds;
  keepGoing(stage, unit, go(heading, asked), runUp * rules.ticksPerSecond);
  const turn = dice.chance(0.3) ? [aim(stage)] : [];
  stage.act(unit, ...turn, move(stage, heading, asked, dice.chance(0.5) ? unit : undefined));
  const away = dice.chance(0.3) ? unit : undefined;
  // A client that comes back just before its move runs out does not renew it.
  const returns = away !== undefined && dice.chance(0.4);
  const pause = returns ? stage.ticks(0.8 * rules.moveLifetimeSeconds) : dice.between(5, 40);
  stage.wait(pause, away);
  if (!away) stage.tick();
  stage.wait(
    ticksToRest(stage, Math.max(speed, rules.defaultSpeedMetersPerSecond)) - pause + 5,
    returns ? undefined : away,
  );
  stage.tick();
  // A second start from rest must cost as much as the first, whatever state the first left in the engine.
  if (dice.chance(0.7)) return;
  // In the body frame it counts from where the first has left the legs.
  stage.act(unit, { ...go(dice.pick([90, 270]), 0.5), directionFrame: 'body' });
  stage.wait(stage.ticks(1.4));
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

/** Many units that set off in one tick, side by side, each at its own pace. */
export function march(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const top = rules.maxSpeedMetersPerSecond;
  const spacing = 2 * rules.bodyRadiusMeters + 0.3 + (2 * top) / rules.ticksPerSecond;
  const count = Math.min(
    dice.between(3, 10),
    Math.floor(lane(stage, heading + 90).meters / spacing),
  );
  const units = Array.from({ length: count }, (_, n) => {
    const at = ahead(lane(stage, heading).from, heading + 90, (n - (count - 1) / 2) * spacing);
    return stage.unit(dice.pick(['red', 'blue']), at, facing(heading));
  });
  const pace = (): PlannedAction => move(stage, heading, Math.min(top, dice.pick([0.5, 1])));
  stage.tick(...dice.shuffle(units).map((one) => stage.command(one, pace())));
  stage.wait(stage.ticks(1.1), dice.chance(0.5) ? dice.pick(units) : undefined);
  stage.tick();
}

/** A move into a wall, an edge or a corner, sent again while the unit strains. Then it runs out, or the unit leaves. */
export function shove(stage: Stage): void {
  const { dice, rules, world } = stage;
  const { bodyRadiusMeters: radius, maxSpeedMetersPerSecond: top } = rules;
  const square = 90 * dice.between(0, 3);
  const run = dice.pick([0.02, 0.02, 0.02, 0.3, 1.5]);
  const place = dice.pick(['edge', 'edge', 'edge', 'wall', 'wall', 'corner']);
  const heading = square + (place === 'corner' ? 45 : dice.pick([0, 0, 0, 0, 0, 30, -45]));
  const way = ahead({ x: 0, y: 0 }, heading, 1);
  const corner = {
    x: way.x > 0 ? world.widthMeters - radius - run : radius + run,
    y: way.y > 0 ? world.heightMeters - radius - run : radius + run,
  };
  const atEdge = lane(stage, square + 180, radius + run).from;
  const at = place === 'wall' ? stage.spot() : place === 'edge' ? atEdge : corner;
  const unit = stage.unit('red', at, { lowerBodyFacingDegrees: degrees(heading) });
  if (place === 'wall') {
    const depth = dice.pick([0.15, 1]);
    const centre = stage.beside(unit, square, run, depth / 2);
    stage.wall(centre, square % 180 === 0 ? 3 : depth, square % 180 === 0 ? depth : 3);
  }
  if (dice.chance(0.15)) unit.energyReserve = rounded(20 * rules.motorEnergyCost);
  const speed = Math.min(top, dice.pick([top, top, top, 1, 0.6, 0.6]));
  const push = go(heading, speed);
  const stalls = 0.5 + (run + radius) / speed + Math.sqrt(run / rules.accelerationMps2);
  stage.act(unit, push);
  for (let again = dice.pick([0, 1, 1, 1, 2, 3]); again > 0; again--) {
    stage.wait(
      stage.ticks(Math.min(stalls + dice.between(0, 6) / 30, rules.moveLifetimeSeconds - 0.4)),
    );
    stage.act(unit, push);
  }
  if (dice.chance(0.75)) {
    stage.wait(ticksToRest(stage, speed) - stage.ticks(0.5), dice.chance(0.2) ? unit : undefined);
    return;
  }
  // Back on open ground, nothing of the wall may be left in its pace, its cost or its feedback.
  const back = go(heading + 180, Math.min(top, 1));
  keepGoing(stage, unit, back, stage.ticks(1.5 + (4 * top) / rules.accelerationMps2));
  stage.act(unit, back);
}
