import type { Unit } from '@rulewright/spec-scifi';
import { ahead, bearing, clearance, distance, toward } from '@rulewright/spec-scifi/toolkit';
import { aim, scan } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';

/** Puts units just inside and just outside an arc and a range, and some behind walls. */
export function surround(
  stage: Stage,
  unit: Unit,
  arc: number,
  range: number,
  teams: readonly string[],
): void {
  const { dice, rules } = stage;
  const radius = rules.bodyRadiusMeters;
  for (let others = dice.between(1, 3); others > 0; others--) {
    const meters = Math.max(
      1.2,
      dice.pick([range - 0.05, range + radius + 0.05, stage.number(1.2, 5), stage.number(4, 12)]),
    );
    const clear = (Math.asin(radius / meters) * 180) / Math.PI + 0.3;
    const off = dice.pick([
      arc / 2 - 0.2,
      arc / 2 - 0.2,
      arc / 2 + clear,
      arc / 2 + clear,
      dice.between(0, 180),
      dice.between(0, 30),
    ]);
    const heading = unit.upperBodyFacingDegrees + dice.pick([off, -off]);
    stage.unit(
      dice.pick(teams),
      ahead(unit, heading, meters),
      dice.chance(0.1) ? { energyReserve: 0 } : {},
    );
    if (meters > 3 && dice.chance(0.3))
      stage.wall(ahead(unit, heading + dice.pick([0, 0, 0, 40]), meters / 2), 1.2, 1.2);
  }
}

/** Passive sight, as the upper body turns. */
export function lookout(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(2));
  surround(stage, unit, rules.passiveArcDegrees, 5, ['blue', 'blue', 'green', 'red']);
  stage.tick();
  for (let turns = dice.between(0, 2); turns > 0; turns--) {
    stage.act(unit, aim(stage, stage.heading(), dice.pick(['world', 'body'])));
  }
}

/** A crowd among many walls, from arm's length to the far corner. */
export function crowd(stage: Stage): void {
  const { dice, rules, world } = stage;
  if (dice.chance(0.3)) {
    world.widthMeters = rules.arenaWidthMeters ?? 120;
    world.heightMeters = rules.arenaHeightMeters ?? 80;
  }
  const [corner, far] = stage.corners(rules.bodyRadiusMeters + 0.1);
  const at = dice.chance(0.5) ? corner : stage.spot(2);
  const unit = stage.unit('red', at, {
    energyReserve: rules.energyMax,
    upperBodyFacingDegrees: bearing(at, far) + dice.pick([0, 60, -60, 180]),
  });
  stage.unit('blue', far);
  if (dice.chance(0.4)) {
    const square = 90 * dice.between(0, 3);
    stage.unit('blue', stage.beside(unit, square, 0.3));
    const [across, down] = square % 180 === 0 ? [1.5, 0.15] : [0.15, 1.5];
    if (dice.chance(0.6)) stage.wall(stage.beside(unit, square, 0.15, 0), across, down);
  }
  for (let others = dice.between(0, 9); others > 0; others--)
    stage.unit(dice.pick(['blue', 'blue', 'green', 'red']), stage.spot(1));
  for (let walls = dice.pick([0, 2, 8, 8]); walls > 0; walls--) {
    // The last of many walls stands in a line of sight.
    const other = dice.pick(world.units);
    const centre = walls === 1 ? toward(unit, other, distance(unit, other) / 2) : stage.spot(2);
    stage.wall(centre, dice.pick([0.2, 1, 3]), dice.pick([0.2, 1, 3]));
    if (world.units.some((one) => clearance(world, one) < rules.bodyRadiusMeters))
      world.walls?.pop();
  }
  stage.tick();
  stage.act(unit, scan(stage, { arcDegrees: 360, rangeMeters: undefined, durationSeconds: 0.5 }));
}

/** Scan after scan, each during the last, after it, or after an aim has ended it. */
export function rescan(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(), { energyReserve: rules.energyMax });
  surround(stage, unit, dice.pick([90, 270]), 3, ['blue']);
  stage.unit('blue', ahead(unit, unit.upperBodyFacingDegrees + dice.pick([70, 180]), 2));
  for (let scans = dice.between(2, 5); scans > 0; scans--) {
    const durationSeconds = dice.pick([0.2, 0.5, 1]);
    const [arcDegrees, rangeMeters] = [dice.pick([90, 270, 360]), dice.pick([0, 3, 3, 6])];
    stage.act(unit, scan(stage, { arcDegrees, rangeMeters, durationSeconds }));
    if (dice.chance(0.25)) stage.act(unit, aim(stage, dice.pick([0, 20]), 'body'));
    else if (dice.chance(0.5)) stage.skirt(durationSeconds);
    stage.tick();
  }
}

/** A scan, and then its expiry, its replacement or an aim. */
export function sweep(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(2), { energyReserve: rules.energyMax });
  const plan = scan(stage, {
    durationSeconds: dice.pick([0.3, 0.5, 1, Math.min(2, rules.maxScanSeconds)]),
    ...(dice.chance(0.4) && { rangeMeters: stage.number(1.5, 4) }),
  });
  const {
    arcDegrees = rules.defaultArcDegrees,
    rangeMeters = 5,
    durationSeconds = rules.defaultScanSeconds,
  } = plan;
  surround(stage, unit, arcDegrees, Math.min(rangeMeters, 8), ['blue', 'blue', 'green', 'red']);
  const nod = aim(stage, dice.pick([0, 0, 90]), 'body');
  stage.act(
    unit,
    ...dice.pick([[plan], [plan], [plan], [nod, plan], [plan, nod], [scan(stage), plan]]),
  );
  if (dice.chance(0.4))
    stage.act(unit, dice.pick([nod, scan(stage), scan(stage, { durationSeconds: 0 })]));
  stage.skirt(durationSeconds, false);
  stage.tick();
  stage.wait(2);
  stage.tick();
  stage.tick();
}
