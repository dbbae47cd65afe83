import type { ActionType } from '@rulewright/spec-scifi';
import { ahead, typesOf } from '@rulewright/spec-scifi/toolkit';
import { anyAction, grab } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { facing, go, lane } from './motion.js';

/** What would end the journey. */
const STOPPERS: readonly ActionType[] = ['move', 'grab', 'withdraw'];

/** A unit that keeps going, perhaps with cargo and up to a wall, while it and those by the road do all else. */
export function convoy(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const speed = Math.min(1.2, rules.maxSpeedMetersPerSecond / 2);
  const from = lane(stage, heading, 2.5).from;
  const driver = stage.unit('red', from, { energyReserve: rules.energyMax, ...facing(heading) });
  const others = ['blue', 'red'].map((team, n) => {
    const side = n === 0 ? 90 : -90;
    return stage.unit(
      team,
      ahead(ahead(from, heading, 1.5), heading + side, 2),
      facing(heading - side),
    );
  });
  const cargo =
    stage.has('towing') &&
    dice.chance(0.5) &&
    stage.unit('blue', stage.beside(driver, heading + 180, stage.snug), { energyReserve: 0 });
  if (dice.chance(0.3)) stage.wall(stage.beside(driver, heading, 0.5, 1), 2, 2);
  if (stage.has('recovery') && dice.chance(0.3)) stage.zone(ahead(from, heading, 1), 1.5);
  if (cargo) stage.act(driver, grab(cargo));
  const types = typesOf(stage.referee.features).filter((one) => !STOPPERS.includes(one));
  for (let legs = dice.between(5, 8); legs > 0; legs--) {
    const actions = dice.shuffle([go(heading, speed), anyAction(stage, driver, dice.pick(types))]);
    const other = dice.pick(others);
    stage.tick(
      stage.command(driver, ...actions),
      stage.command(other, anyAction(stage, other, dice.pick(types))),
    );
    stage.wait(stage.ticks(0.3));
  }
  stage.tick();
}
