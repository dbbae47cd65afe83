import { type Law, valuesOf } from '@rulewright/spec';
import type { Input, Scifi } from '@rulewright/spec-scifi';
import { angleBetween, bearing, clearance, distance } from '@rulewright/spec-scifi/toolkit';
import { facing, go, lane } from '../generators/motifs/motion.js';
import { aim, anyAction, claimedOf } from '../generators/scenes/actions.js';
import { actionsIn } from '../generators/scenes/inputs.js';
import { scenes, type Stage } from '../generators/scenes/stage.js';
import { pathOf } from './tracks.js';

/** The degrees by which a unit may be off its line. */
const ASTRAY_DEGREES = 1;

/** A unit is judged once it is this far from its start, and while it is this far from the edges. */
const METERS = { gone: 0.4, clear: 0.5 };

/** The actions that have nothing to do with the legs, and no recoil. */
const IDLE_HANDS = ['aim', 'scan', 'defend', 'signal', 'allow-tow'] as const;

function walk(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = stage.number(0, 359.9);
  const unit = stage.unit('red', lane(stage, heading).from, {
    ...facing(heading),
    ...(dice.chance(0.5) && { upperBodyFacingDegrees: stage.heading() }),
  });
  const speed = Math.min(rules.maxSpeedMetersPerSecond, dice.pick([1, 2, 3]));
  const move = dice.chance(0.7)
    ? go(heading, speed)
    : { ...go(0, speed), directionFrame: 'body' as const };
  stage.act(unit, move);
  for (let turns = 2; turns > 0; turns--) {
    stage.wait(stage.ticks(0.35));
    const other = anyAction(stage, unit, dice.pick(claimedOf(stage, IDLE_HANDS)));
    stage.act(unit, ...dice.pick([[aim(stage)], [other], [other, go(heading, speed)]]));
  }
  stage.wait(stage.ticks(0.35));
}

/** Whether a unit is alone on open ground, and asks for nothing that could take it off the line of its legs. */
function keepsItsCourse(input: Input): boolean {
  const { units, walls = [], objects = [] } = input.world;
  const legs = units[0]?.lowerBodyFacingDegrees ?? NaN;
  const idle: readonly string[] = IDLE_HANDS;
  return (
    units.length + walls.length + objects.length === 1 &&
    actionsIn(input).every(({ type, directionFrame, directionDegrees }) =>
      type === 'move'
        ? directionFrame && directionDegrees === (directionFrame === 'body' ? 0 : legs)
        : idle.includes(type),
    )
  );
}

export const straightLine: Law<Scifi> = {
  id: 'law.straight-line',
  title: 'A unit goes where its legs point',
  echoOf: ['motion.velocity', 'motion.acceleration', 'move.body-frame', 'move.legs'],
  text: () =>
    'A unit that sets off on open ground in the direction that its legs face keeps to that line, to ' +
    `within ${ASTRAY_DEGREES} degree, whatever its upper body does.`,
  needs: ['movement'],
  weight: 1,
  inputs: scenes(walk),
  check([run], referee) {
    const [unit] = run?.input.world.units ?? [];
    if (!run || !unit || !keepsItsCourse(run.input)) return 'idle';
    const room = valuesOf(referee).bodyRadiusMeters + METERS.clear;
    const path = [unit, ...pathOf(run, unit.id)];
    const atEdge = path.findIndex((at) => clearance(run.input.world, at) < room);
    const bearings = path
      .slice(0, atEdge < 0 ? undefined : atEdge)
      .filter((at) => distance(unit, at) > METERS.gone)
      .map((at) => bearing(unit, at));
    const expected = unit.lowerBodyFacingDegrees;
    const astray = bearings.find((one) => angleBetween(one, expected) > ASTRAY_DEGREES);
    if (astray === undefined) return bearings.length > 0 ? 'held' : 'idle';
    const actual = Number(astray.toFixed(1));
    return [{ subject: unit.id, field: 'direction from its start', expected, actual }];
  },
};
