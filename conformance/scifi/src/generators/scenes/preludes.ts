import { claimedOf } from './actions.js';
import type { Motif, PlannedAction, Stage } from './stage.js';

/** The chance that a scene has a prelude, and that a unit's part in it is a shield. */
const CHANCE = { prelude: 0.2, shield: 0.3 };

/** A scan that is cheap, and still runs when most scenes come to their point. */
function longScan({ rules }: Stage): PlannedAction {
  const durationSeconds = Math.min(3, rules.maxScanSeconds);
  return { type: 'scan', arcDegrees: 360, rangeMeters: 4, durationSeconds };
}

/** The same motif, at times with units that are already scanning or shielded when it begins. */
export function withPrelude(motif: Motif): Motif {
  const busy: Motif = (stage) => {
    motif(stage);
    const { dice, rules, steps, world } = stage;
    const types = claimedOf(stage, ['scan', 'defend']);
    if (types.length === 0 || !dice.chance(CHANCE.prelude)) return;
    const plan = (): PlannedAction =>
      types.includes('defend') && (types.length === 1 || dice.chance(CHANCE.shield))
        ? { type: 'defend', energyAmount: 1 }
        : longScan(stage);
    // A low reserve is usually the point of its scene.
    const commands = world.units
      .filter(({ energyReserve }) => energyReserve >= rules.energyMax / 2)
      .map((unit) => stage.command(unit, plan()));
    if (commands.length > 0) steps.unshift({ op: 'tick', commands });
  };
  return Object.defineProperty(busy, 'name', { value: motif.name });
}
