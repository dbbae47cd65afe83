import type { ActionType, Command, Unit } from '@rulewright/spec-scifi';
import { ahead, bearing, typesOf } from '@rulewright/spec-scifi/toolkit';
import { anyAction, spoiled } from '../scenes/actions.js';
import type { Motif, Stage } from '../scenes/stage.js';

/** What kind of brawl to write. */
export interface Style {
  /** The types to choose from, of those that are claimed. All by default. */
  types?: readonly ActionType[];
  /** Whether each brawl keeps to a few of them. */
  narrow?: boolean;
  /** Whether units act one at a time, with well-formed actions, in a world with no recovery. */
  orderly?: boolean;
  /** The chance of a malformed action. */
  spoil?: number;
  /** The chance that a tick is paused. */
  pause?: number;
}

/** A huddle of friends, foes, corpses and objects around one unit, at the edge of its reach. */
export function huddle(stage: Stage): Unit {
  const { dice, rules } = stage;
  const reserve = (): number =>
    dice.pick([
      stage.ample(),
      stage.ample(),
      stage.ample(),
      rules.energyMax,
      rules.energyMax - 3,
      stage.number(1, 26),
    ]);
  const hub = stage.unit('red', stage.spot(), { energyReserve: reserve() });
  const first = stage.heading();
  for (let n = dice.between(1, 4) - 1; n >= 0; n--) {
    const heading = first + 90 * n;
    if (stage.has('towing') && dice.chance(0.15)) {
      stage.object(dice.pick(['crate', 'crate', 'football']), hub, heading, stage.gap(0.3));
      continue;
    }
    const far = dice.chance(0.2);
    const at = far
      ? ahead(hub, heading, stage.number(2, 3.4))
      : stage.beside(hub, heading, stage.gap(0.25));
    const facing = dice.chance(0.6) && { upperBodyFacingDegrees: Math.round(bearing(at, hub)) };
    stage.unit(dice.pick(['red', 'red', 'blue', 'blue', 'green']), at, {
      energyReserve: dice.chance(0.25) ? 0 : reserve(),
      ...facing,
    });
    if (far && dice.chance(0.4)) stage.wall(ahead(hub, heading, 1.2), 0.5, 0.5);
  }
  return hub;
}

export function brawl({ types, narrow, orderly, spoil = 0, pause = 0 }: Style): Motif {
  return (stage) => {
    const { dice, world } = stage;
    const hub = huddle(stage);
    const claimed = typesOf(stage.referee.features).filter((one) => one !== 'withdraw');
    const wanted = claimed.filter((one) => types?.includes(one) ?? true);
    const pool = dice
      .shuffle(wanted.length > 0 ? wanted : claimed)
      .slice(0, narrow ? dice.between(1, 3) : undefined);
    if (stage.has('recovery') && !orderly && !pause && dice.chance(0.3)) {
      if (dice.chance(0.6)) world.energyRegenPerSecond = dice.pick([0.5, 3, 12]);
      if (dice.chance(0.6)) stage.zone(hub, stage.number(0.4, 2));
    }
    const commandOf = (unit: Unit, most: number): Command => {
      const plans = Array.from({ length: dice.between(1, most) }, () => {
        const plan = anyAction(
          stage,
          unit,
          dice.chance(pause ? 0.15 : 0.03) ? 'withdraw' : dice.pick(pool),
        );
        return dice.chance(spoil) ? spoiled(stage, plan) : plan;
      });
      return stage.command(unit, ...plans);
    };

    for (let steps = dice.between(2, 8); steps > 0; steps--) {
      const crowd = orderly ? 1 : dice.pick([1, 1, 1, 2, 2, 3]);
      const shuffled = dice.shuffle(world.units);
      const acting = (
        dice.chance(0.6) ? [hub, ...shuffled.filter((one) => one !== hub)] : shuffled
      ).slice(0, crowd);
      const commands = dice
        .shuffle(acting)
        .map((unit) => commandOf(unit, crowd === 1 ? 3 : 4 - crowd));
      stage.steps.push({ op: 'tick', commands, ...(dice.chance(pause) && { paused: true }) });
      if (!orderly && stage.has('movement') && dice.chance(0.15))
        stage.steps.push({ op: 'tick', disconnected: [dice.pick(acting).id] });
      if (dice.chance(0.15)) stage.tick();
      if (dice.chance(0.25)) stage.wait(dice.pick([1, 3, 10, 35]));
    }
  };
}
