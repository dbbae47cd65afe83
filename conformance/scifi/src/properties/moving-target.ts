import { type Exchange, type Law, valuesOf } from '@rulewright/spec';
import type { Input, Scifi, Step, Unit } from '@rulewright/spec-scifi';
import { ahead, coreOf, MUZZLE, offsets, rounded } from '@rulewright/spec-scifi/toolkit';
import { facing, go, lane } from '../generators/motifs/motion.js';
import { degrees } from '../generators/scenes/actions.js';
import { commandsOf, edited, ticksIn } from '../generators/scenes/inputs.js';
import { scenes, type Stage } from '../generators/scenes/stage.js';
import { recordsIn } from './outcomes.js';
import { pathOf } from './tracks.js';

/** The ticks before and after a hit for which a moving unit must be in the place of the still one. */
const WINDOW = { before: 1, after: 2 };

/** The ticks after which a shot that has flown through a place is surely gone. */
const PASSED_TICKS = 2;

/** How far along the line of fire the two may be apart. */
const ALONG_METERS = 0.05;

/** A unit crosses a line of fire, when the shot should arrive, when it is fired, or when it should have passed. */
function crossing(stage: Stage): void {
  const { dice, rules } = stage;
  const { maxSpeedMetersPerSecond: top, accelerationMps2, ticksPerSecond } = rules;
  const heading = degrees(stage.heading());
  const way = heading + dice.pick([90, -90]);
  // A slow unit nearby is in the way of a shot of any speed.
  const near = dice.chance(0.25);
  const meters = near ? 2 * rules.bodyRadiusMeters + 0.7 : dice.pick([2, 3, 6]);
  const pace = near ? 0.4 : dice.pick([0.5, 1, 1.5, (coreOf(rules) * ticksPerSecond) / 3]);
  const speed = rounded(Math.min(top, pace), 2);
  const runUp = stage.ticks(speed / accelerationMps2) + 2;
  const flight = stage.ticks(
    (meters - rules.bodyRadiusMeters) / rules.projectileSpeedMetersPerSecond,
  );
  const lateBy = stage.ticks((rules.bodyRadiusMeters + rules.projectileRadiusMeters) / speed) + 9;
  const crossesAfter =
    (runUp + (dice.chance(0.7) ? flight + 1 : dice.pick([0, flight + lateBy]))) / ticksPerSecond;
  const offset = speed * crossesAfter - speed ** 2 / accelerationMps2 / 2;
  const shooter = stage.unit('red', lane(stage, heading, 2.5).from, facing(heading));
  const at = ahead(ahead(shooter, heading, meters), way, -Math.min(offset, 3));
  stage.act(stage.unit('blue', at, facing(way)), go(way, speed));
  stage.wait(runUp - 1);
  const level = { directionFrame: 'world', elevationDegrees: 0, energyAmount: 10 } as const;
  stage.act(shooter, { type: 'project', directionDegrees: heading, ...level });
  stage.wait(Math.max(2 * flight, stage.ticks(0.5)) + 10);
}

/** The two units of a script with one shot, and the direction of that. */
function duelIn({
  world,
  steps,
}: Input): { shooter: Unit; target: Unit; heading: number } | undefined {
  const [shot, ...more] = steps
    .flatMap(commandsOf)
    .flatMap(({ playerId, actions }) => actions.map((action) => ({ playerId, ...action })))
    .filter(({ type }) => type === 'project');
  const shooter = world.units.find(({ id }) => id === shot?.playerId);
  const target = world.units.find((one) => one !== shooter);
  if (!shooter || !target || more.length > 0 || shot?.directionFrame !== 'world') return undefined;
  return { shooter, target, heading: shot.directionDegrees ?? 0 };
}

/** The index of the tick in which a unit is struck, or −1. */
function struckAt(run: Exchange<Scifi>, { id }: Unit): number {
  return recordsIn(run).findIndex(({ hits = [] }) => hits.some(({ targetId }) => targetId === id));
}

/** The index of the tick in which the shot is fired. */
function firedAt({ world, steps }: Input): number {
  const fires = (step: Step): boolean =>
    commandsOf(step).some(({ actions }) => actions.some(({ type }) => type === 'project'));
  return ticksIn({ world, steps: steps.slice(0, steps.findIndex(fires)) });
}

export const movingTarget: Law<Scifi> = {
  id: 'law.moving-target',
  title: 'Shots strike units that move',
  echoOf: ['shot.hits'],
  text: () =>
    'A shot that strikes a still unit also strikes one that is crossing that place, from ' +
    `${WINDOW.before} tick before that hit to ${WINDOW.after} after it. It strikes none there that comes ` +
    `more than ${PASSED_TICKS} ticks after it has flown past.`,
  needs: ['projectiles', 'movement'],
  weight: 1,
  inputs: scenes(crossing),
  related: (input) => [
    edited(input, (copy) => {
      const duel = duelIn(copy);
      if (!duel) return;
      const { shooter, target, heading } = duel;
      const { x, y } = ahead(shooter, heading, offsets(shooter, heading, target).along);
      Object.assign(target, { x: rounded(x, 3), y: rounded(y, 3) });
      for (const step of copy.steps) {
        if (step.op === 'tick')
          step.commands = commandsOf(step).filter((one) => one.playerId !== target.id);
      }
    }),
  ],
  check([moving, still], referee) {
    const duel = still && duelIn(still.input);
    if (!moving || !duel) return 'idle';
    const { shooter, target, heading } = duel;
    const tick = struckAt(still, target);
    if (tick < WINDOW.before) return 'idle';
    const rules = valuesOf(referee);
    const meters = offsets(shooter, heading, target).along;
    const struck = struckAt(moving, target);
    if (struck >= 0) {
      // The twin shows how fast the shot is: it has flown at least to the near edge of the unit.
      const across = 2 * (rules.bodyRadiusMeters + rules.projectileRadiusMeters);
      const flight = tick - firedAt(still.input) + 1;
      const gone =
        tick + (flight * across) / Math.max(0, meters - across - MUZZLE.meters) + PASSED_TICKS;
      const there = Math.abs(
        offsets(shooter, heading, pathOf(moving, target.id)[struck] ?? target).along - meters,
      );
      if (struck <= gone || there > ALONG_METERS) return 'held';
      const expected = `none after tick ${Math.floor(gone) + 1}, when the shot has passed`;
      return [{ subject: target.id, field: 'hits', expected, actual: `one at tick ${struck + 1}` }];
    }
    const inPlace = pathOf(moving, target.id)
      .slice(tick - WINDOW.before, tick + WINDOW.after + 1)
      .map((at) => offsets(shooter, heading, at))
      .filter(({ along }) => Math.abs(along - meters) < ALONG_METERS)
      .filter(({ aside }) => aside <= coreOf(rules));
    if (inPlace.length <= WINDOW.before + WINDOW.after) return 'idle';
    const expected = `struck at about tick ${tick + 1}, as when it stands there`;
    return [{ subject: target.id, field: 'hits', expected, actual: 'none' }];
  },
};
