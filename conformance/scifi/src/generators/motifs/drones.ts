import type { Exchange } from '@rulewright/spec';
import type { Input, Scifi, Unit } from '@rulewright/spec-scifi';
import {
  ahead,
  bearing,
  chaseRangeOf,
  distance,
  PATIENCE,
  SURVEY_SECONDS,
} from '@rulewright/spec-scifi/toolkit';
import { aim, defend, degrees, scan } from '../scenes/actions.js';
import { actionsIn } from '../scenes/inputs.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';
import { facing } from './motion.js';
import { surround } from './sight.js';
import { duellists } from './weapons.js';

/** How long a drone that has locked on is given to explode. */
const LONGEST_FUSE_TICKS = 900;

export function deploy(heading: number): PlannedAction {
  return { type: 'deploy-drone', directionDegrees: degrees(heading) };
}

/** Frames that show where drones are: at once, and then at uneven times. */
export function watch(stage: Stage, seconds: number): void {
  stage.tick();
  for (let [left, gap] = [stage.ticks(seconds), 0.15]; left > 0; gap = Math.min(1, 2.1 * gap)) {
    const ticks = Math.min(left, stage.ticks(gap));
    stage.wait(ticks - 1);
    stage.tick();
    left -= ticks;
  }
}

/** A drone sent at an enemy nearby, with friends and foes in and out of its blast. */
export function strike(stage: Stage): void {
  const { dice, rules } = stage;
  const close = 2 * rules.bodyRadiusMeters + 0.05;
  const { shooter, target, heading } = duellists(stage, dice.pick([close, close, 2, 3.5]));
  target.team = 'blue';
  for (const side of dice.pick([[], [90], [90, -90]])) {
    const meters = dice.pick([
      close,
      rules.droneBlastRadiusMeters * 0.8 + close / 2,
      rules.droneBlastRadiusMeters + 2,
    ]);
    stage.unit(
      dice.pick(['red', 'red', 'blue']),
      ahead(target, heading + side, Math.max(close, meters)),
    );
  }
  stage.act(shooter, deploy(heading), ...(dice.chance(0.2) ? [deploy(heading)] : []));
  // A shield is kept up, since nothing says when the blast comes.
  const guarded = stage.has('shields') && dice.chance(0.3);
  for (let second = 0; second < (guarded ? 4 : 1); second++) {
    if (guarded) stage.act(target, defend(stage, 3));
    stage.wait(rules.ticksPerSecond);
  }
  if (dice.chance(0.4)) stage.act(shooter, deploy(heading));
  stage.wait(rules.ticksPerSecond);
  stage.tick();
}

/** Two such strikes far apart, so alike that their blasts may come in one tick. */
export function twinStrikes(stage: Stage): void {
  const { rules } = stage;
  const heading = stage.heading();
  const launches = stage.corners(3).map((at) => {
    const owner = stage.unit('red', at, { energyReserve: rules.energyMax, ...facing(heading) });
    stage.unit('blue', ahead(owner, heading, 2));
    return stage.command(owner, deploy(heading));
  });
  stage.tick(...launches);
  stage.wait(rules.ticksPerSecond);
  stage.tick();
}

/** The same script with a long wait at its end, if no drone has exploded though one has a living enemy to go for. */
export function untilBlast([first, second]: readonly Exchange<Scifi>[]): Input | undefined {
  if (!first || second) return undefined;
  const { steps } = first.answer;
  const blasts = steps.flatMap(({ ticks }) => ticks.flatMap(({ hits = [] }) => hits));
  const flying = steps.at(-1)?.drones;
  const left = actionsIn(first.input).some(({ type }) => type === 'withdraw');
  if (left || blasts.length > 0 || !Array.isArray(flying) || flying.length === 0) return undefined;
  return {
    ...first.input,
    steps: [...first.input.steps, { op: 'wait', ticks: LONGEST_FUSE_TICKS }],
  };
}

/** A unit in the middle of the arena that may have launched drones already. */
function veteran(stage: Stage, more: Partial<Unit> = {}): Unit {
  const { dice, rules } = stage;
  const owner = stage.unit('red', stage.centre, { energyReserve: rules.energyMax, ...more });
  const spare = Math.min(rules.dronesPerUnit, Math.ceil(rules.energyMax / rules.droneCost) - 1) - 1;
  for (let earlier = dice.pick([0, Math.min(4, spare)]); earlier > 0; earlier--) {
    stage.act(owner, deploy(stage.heading()));
    stage.wait(dice.between(0, 5));
  }
  return owner;
}

/** A scout that is watched for as long as it must keep moving. */
export function sortie(stage: Stage): void {
  stage.act(veteran(stage), deploy(stage.heading()));
  watch(stage, SURVEY_SECONDS);
}

/** A drone that is launched away from its target, and watched until it must have turned. */
export function pursuit(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const { least, most } = chaseRangeOf(rules);
  const at = ahead(stage.centre, heading, stage.number(least + 0.1, most - 0.1));
  stage.unit('blue', at, { energyReserve: rules.energyMax });
  const owner = veteran(stage, { upperBodyFacingDegrees: heading + dice.pick([0, 60, -60]) });
  stage.act(owner, deploy(heading + dice.pick([0, 90, -90, 180])));
  watch(stage, PATIENCE.chasing);
}

/** A drone whose target leaves the match, with its owner's teammate the nearest unit that is left. */
export function bereavement(stage: Stage): void {
  const { dice } = stage;
  const heading = stage.heading();
  const owner = stage.unit('red', stage.spot(), {
    energyReserve: stage.rules.energyMax,
    ...facing(heading),
  });
  const target = stage.unit('blue', ahead(owner, heading, 3.5));
  stage.unit('red', ahead(owner, heading + dice.pick([50, -50]), 2.5));
  stage.act(owner, deploy(heading));
  stage.wait(dice.between(0, 5));
  stage.act(target, { type: 'withdraw' });
  watch(stage, 1);
}

/** A drone that is sent from one corner at an enemy in the other, while its owner looks away. */
export function expedition(stage: Stage): void {
  const [from, to] = stage.corners(1);
  const heading = bearing(from, to);
  const owner = stage.unit('red', from, {
    energyReserve: stage.rules.energyMax,
    ...facing(heading),
  });
  stage.unit('blue', to);
  stage.act(owner, deploy(heading));
  for (let looks = 0; looks < 3; looks++) {
    stage.wait(stage.ticks(distance(from, to) / 18));
    stage.act(owner, aim(stage));
  }
}

/** One drone more than a unit has, in one command, so that none can have come back. */
export function salvo(stage: Stage): void {
  const { energyMax, dronesPerUnit } = stage.rules;
  const unit = stage.unit('red', stage.centre, { energyReserve: energyMax });
  stage.act(unit, ...Array.from({ length: dronesPerUnit + 1 }, () => deploy(stage.heading())));
}

/** Drones launched until none is left, with friends and foes at the edge of sight. */
export function scouting(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(3), { energyReserve: rules.energyMax });
  if (dice.chance(0.8)) surround(stage, unit, rules.passiveArcDegrees, 4, ['red', 'blue', 'blue']);
  const launch = (): PlannedAction => deploy(stage.heading());
  const count = dice.pick([1, 2, rules.dronesPerUnit + 1, rules.dronesPerUnit + 1]);
  if (dice.chance(0.25))
    unit.energyReserve = Math.min(rules.energyMax, rules.droneCost * dice.pick([0.98, 1.5]) || 1);
  const rival = dice.chance(0.25) && dice.pick(stage.world.units);
  if (rival) stage.act(rival, launch());
  if (dice.chance(0.3)) {
    const rangeMeters = dice.pick([0, 6]);
    stage.act(unit, scan(stage, { arcDegrees: 360, rangeMeters, durationSeconds: 0.5 }));
  }
  if (dice.chance(0.4)) stage.act(unit, ...Array.from({ length: count }, launch));
  else for (let n = 0; n < count; n++) stage.act(unit, launch());
  for (let looks = dice.between(1, 3); looks > 0; looks--) {
    stage.wait(dice.pick([5, 20, 60]));
    stage.act(unit, aim(stage));
  }
}
