import type { Unit } from '@rulewright/spec-scifi';
import {
  fastestPace,
  LONGEST_BURST,
  patience,
  rounded,
  SAMPLE_AMOUNT,
  shotsToOverheat,
} from '@rulewright/spec-scifi/toolkit';
import { anyAction, claimedOf, degrees, pastime } from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';

/** A unit at the west edge that fires at it, so that no shot hits anyone. */
function gunner(stage: Stage, y: number): Unit {
  const more = { energyReserve: stage.rules.energyMax, upperBodyFacingDegrees: 270 };
  return stage.unit(stage.dice.pick(['red', 'red', 'blue']), { x: 1, y }, more);
}

/** A shot at that edge, in either frame and at times upward. An aim may come with it. */
function westward(
  stage: Stage,
  energyAmount: number,
  inBody = stage.dice.chance(0.5),
): PlannedAction[] {
  const { dice, rules } = stage;
  const off = Math.floor(rules.torsoLimitDegrees * dice.pick([0, 0, 0.5, -0.5]));
  const direction = inBody
    ? ({ directionDegrees: off, directionFrame: 'body' } as const)
    : ({ directionDegrees: degrees(270 + off), directionFrame: 'world' } as const);
  const turn = { type: 'aim', directionDegrees: 270, directionFrame: 'world' } as const;
  const elevationDegrees = dice.pick([0, 0, 0, 15]);
  return [
    ...(dice.chance(0.3) ? [turn] : []),
    { type: 'project', ...direction, elevationDegrees, energyAmount },
  ];
}

function burst(
  stage: Stage,
  unit: Unit,
  plans: PlannedAction[],
  shots: number,
  pace: number,
): void {
  for (let n = 0; n < shots; n++) {
    if (n > 0) stage.wait(pace - 1);
    stage.act(unit, ...plans);
  }
}

/** Fire that is fast enough to overheat, or only nearly so, and then the lock. At times a second unit follows, in the other frame. */
export function barrage(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = gunner(stage, 3);
  const pace = fastestPace(rules) + dice.pick([0, 0, 0, 1, 3, 6, 11]);
  const least = shotsToOverheat(pace, rules);
  const needed = Number.isFinite(least) ? least : 6;
  const shots = Math.min(LONGEST_BURST, Math.max(1, needed + dice.pick([0, 0, 1, 2])));
  const share = rounded(rules.energyMax / (shots + 4), 1);
  const amount = Math.min(dice.pick([1, 1, 2, 5, SAMPLE_AMOUNT]), share);
  const inBody = dice.chance(0.5);
  const plans = westward(stage, amount, inBody);
  // A long wait shows whether heat cools to below 0.
  if (dice.chance(0.2)) stage.wait(90);
  burst(stage, unit, plans, shots, pace);
  if (dice.chance(0.4))
    return burst(stage, gunner(stage, 6), westward(stage, amount, !inBody), shots + 2, pace);

  if (stage.has('vision') && dice.chance(0.25)) {
    // A scan outlasts the lock.
    const lock = rules.projectOverheatLockSeconds;
    const durationSeconds = Math.min(lock + 0.5, rules.maxScanSeconds);
    stage.act(unit, { type: 'scan', arcDegrees: 90, rangeMeters: 2, durationSeconds });
    stage.wait(stage.ticks(lock) + 1);
    return stage.tick();
  }

  // The lock stops nothing but shots, and nothing else ends it.
  const others = claimedOf(stage, [
    'aim',
    'defend',
    'scan',
    'signal',
    'move',
    'siphon',
    'transfer-energy',
  ]);
  if (dice.chance(0.4)) {
    const types = dice.shuffle(others).slice(0, 3);
    const team = types.includes('siphon') ? 'green' : unit.team;
    stage.unit(team, stage.beside(unit, 90, stage.snug));
    stage.act(unit, ...types.map((type) => anyAction(stage, unit, type)));
    stage.wait(dice.between(pace, 2 * pace));
  } else if (dice.chance(0.6)) stage.skirt(rules.projectOverheatLockSeconds, false);
  else stage.wait(pace);
  stage.act(unit, ...plans);
  stage.wait(dice.pick([3, stage.ticks(rules.projectOverheatLockSeconds)]));
  stage.act(unit, ...plans);
}

/** Fire that goes on through several locks, and for so long that any engine has to overheat. It may hit, or come with other actions. */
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
  const unit = gunner(stage, 3);
  const plans = westward(stage, Math.min(amount, SAMPLE_AMOUNT));
  if (fed && dice.chance(0.25)) {
    const sturdy = { energyReserve: rules.energyMax };
    stage.unit('green', unit, sturdy);
    unit.x = rounded(stage.beside(unit, 90, 0.02).x, 3);
  } else if (fed && dice.chance(0.8)) plans.unshift(...pastime(stage, 180));
  burst(stage, unit, plans, shots, pace);
}
