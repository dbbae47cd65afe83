import type { Unit } from '@rulewright/spec-scifi';
import {
  fastestPace,
  LONGEST_BURST,
  patience,
  rounded,
  SAMPLE_AMOUNT,
  shotsToOverheat,
} from '@rulewright/spec-scifi/toolkit';
import { anyAction } from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';
import { claimedOf } from './energy.js';

/** A unit at the west edge that fires at it, so that no shot hits anyone. */
function gunner(stage: Stage, y: number): Unit {
  const more = { energyReserve: stage.rules.energyMax, upperBodyFacingDegrees: 270 };
  return stage.unit(stage.dice.pick(['red', 'red', 'blue']), { x: 1, y }, more);
}

function straightAhead(energyAmount: number): PlannedAction {
  const direction = { directionDegrees: 0, directionFrame: 'body', elevationDegrees: 0 } as const;
  return { type: 'project', ...direction, energyAmount };
}

function burst(stage: Stage, unit: Unit, plan: PlannedAction, shots: number, pace: number): void {
  for (let n = 0; n < shots; n++) {
    if (n > 0) stage.wait(pace - 1);
    stage.act(unit, plan);
  }
}

/** Fire that is fast enough to overheat, or only nearly so, and then the lock. At times a second unit follows. */
export function barrage(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = gunner(stage, 3);
  const pace = fastestPace(rules) + dice.pick([0, 0, 0, 1, 3, 6, 11]);
  const least = shotsToOverheat(pace, rules);
  const needed = Number.isFinite(least) ? least : 6;
  const shots = Math.min(LONGEST_BURST, Math.max(1, needed + dice.pick([0, 0, 1, 2])));
  const share = rounded(rules.energyMax / (shots + 4), 1);
  const plan = straightAhead(Math.min(dice.pick([1, 1, 2, 5, SAMPLE_AMOUNT]), share));
  // A long wait shows whether heat cools to below 0.
  if (dice.chance(0.2)) stage.wait(90);
  burst(stage, unit, plan, shots, pace);
  if (dice.chance(0.25)) return burst(stage, gunner(stage, 6), plan, shots, pace);

  // The lock stops nothing but shots, and nothing else ends it.
  const others = claimedOf(stage, ['aim', 'defend', 'scan', 'signal', 'move']);
  if (dice.chance(0.4)) {
    stage.act(unit, anyAction(stage, unit, dice.pick(others)));
    stage.wait(dice.between(pace, 2 * pace));
  } else if (dice.chance(0.6)) stage.skirt(rules.projectOverheatLockSeconds, false);
  else stage.wait(pace);
  stage.act(unit, plan);
  stage.wait(dice.pick([3, stage.ticks(rules.projectOverheatLockSeconds)]));
  stage.act(unit, plan);
}

/** Fire that goes on through several locks, and for so long that any engine has to overheat. */
export function marathon(stage: Stage): void {
  const { dice, rules, world } = stage;
  const pace = fastestPace(rules);
  const round =
    shotsToOverheat(pace, rules) + 2 + stage.ticks(rules.projectOverheatLockSeconds) / pace;
  const rounds = dice.pick([3, 3, 5]);
  const shots = Math.max(patience(rules) + 1, Math.min(2 * LONGEST_BURST, rounds * round));
  // Regeneration pays for every shot, whatever its price. Without it, the shots are small.
  const fed = stage.has('recovery');
  if (fed) world.energyRegenPerSecond = (rules.energyMax * rules.ticksPerSecond) / 2 / pace;
  const amount = fed ? SAMPLE_AMOUNT : Math.max(0.1, rounded(rules.energyMax / (shots + 4), 1));
  burst(stage, gunner(stage, 3), straightAhead(Math.min(amount, SAMPLE_AMOUNT)), shots, pace);
}
