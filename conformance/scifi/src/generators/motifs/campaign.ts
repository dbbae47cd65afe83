import { ahead, typesOf } from '@rulewright/spec-scifi/toolkit';
import { anyAction, spoiled } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { huddle } from './brawl.js';

/** A long match in which a few units do everything, many times, and live on what they recover. */
export function campaign(stage: Stage): void {
  const { dice, rules, world } = stage;
  const hub = huddle(stage);
  if (stage.has('recovery')) {
    world.energyRegenPerSecond = rules.energyMax / dice.pick([5, 12]);
    if (dice.chance(0.5)) stage.zone(ahead(hub, stage.heading(), 0.5), stage.number(1, 2.5));
  }
  // Units that stay where they are keep within reach of each other, and their books stay exact.
  const roaming = dice.chance(0.3);
  const types = typesOf(stage.referee.features).filter(
    (one) => one !== 'withdraw' && (roaming || (one !== 'move' && one !== 'grab')),
  );
  const favourite = dice.pick(types);
  for (let turns = dice.between(15, 30); turns > 0; turns--) {
    const unit = dice.chance(0.7) ? hub : dice.pick(world.units);
    const plans = Array.from({ length: dice.pick([1, 1, 2, 3, dice.chance(0.2) ? 10 : 2]) }, () =>
      anyAction(stage, unit, dice.chance(0.35) ? favourite : dice.pick(types)),
    );
    // An engine may end the judging by taking a malformed action, so only the last turn has one.
    if (turns === 1) plans.unshift(spoiled(stage, anyAction(stage, unit, dice.pick(types))));
    stage.act(unit, ...plans);
    stage.wait(dice.pick([0, 0, 3, 9, 9, 31]));
  }
}
