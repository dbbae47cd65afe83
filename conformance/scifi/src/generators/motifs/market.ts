import { anyAction } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';

/** Friends and foes that trade and spend, with long pauses, well clear of empty and full. */
export function market(stage: Stage): void {
  const { dice, rules, world } = stage;
  const half = { energyReserve: rules.energyMax / 2 };
  const hub = stage.unit('red', stage.spot(), half);
  stage.unit('red', stage.beside(hub, 90, stage.snug), half);
  stage.unit('blue', stage.beside(hub, 180, dice.pick([0.1, 2])), half);
  if (stage.has('recovery') && dice.chance(0.5)) world.energyRegenPerSecond = 0.3;
  const kinds = {
    aim: 'frames',
    scan: 'vision',
    siphon: 'siphon',
    defend: 'shields',
    'transfer-energy': 'transfer',
    signal: 'signals',
  } as const;
  const types = (Object.keys(kinds) as (keyof typeof kinds)[]).filter((one) =>
    stage.has(kinds[one]),
  );
  for (let trades = dice.between(0, 4); trades > 0; trades--) {
    const unit = dice.pick(world.units);
    stage.act(unit, anyAction(stage, unit, dice.pick(types)));
    stage.wait(dice.pick([0, 10, 40]));
  }
  stage.wait(90);
}
