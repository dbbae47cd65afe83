import type { Point } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { defend, scan, shot, siphon, transfer } from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';

/** The largest amount or the longest scan that an engine has to take as it is. */
export function utmost(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(), { energyReserve: rules.energyMax });
  const friend = stage.unit('red', stage.beside(unit, 90, stage.snug), { energyReserve: 1 });
  const enemy = stage.unit('blue', stage.beside(unit, 270, 1), { energyReserve: rules.energyMax });
  const energyAmount = rounded(Math.min(rules.maxEnergyAmount, rules.energyMax - 1));
  // A siphon and a transfer may ask for more than is there.
  const most = rules.maxEnergyAmount;
  const durationSeconds = rules.maxScanSeconds;
  const options: [string, PlannedAction][] = [
    ['projectiles', shot(stage, 0, { directionFrame: 'body', energyAmount })],
    ['shields', defend(stage, energyAmount)],
    ['siphon', siphon(stage, enemy.id, most)],
    ['transfer', transfer(stage, friend.id, most)],
  ];
  const [, plan] = dice.pickAny(options.filter(([feature]) => stage.has(feature))) ?? [];
  if (plan) stage.act(unit, plan);
  const look = { arcDegrees: 10, rangeMeters: 1, durationSeconds };
  if (stage.has('vision'))
    stage.act(stage.unit('red', stage.beside(unit, 0, 1)), scan(stage, look));
}

/** Transfers and hacks on proper targets that are only just within reach, and only just beyond it. */
export function reaching(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(), { energyReserve: stage.number(2, 12) });
  const first = stage.heading();
  const at = (turn: number, off: number): Point =>
    stage.beside(unit, first + turn, rules.reachMeters + off);
  for (const [n, off] of [dice.pick([0.005, 0.012]), -dice.pick([0.005, 0.012])].entries()) {
    if (stage.has('hacking')) {
      const { id } = stage.unit('blue', at(180 * n, off), { energyReserve: 0 });
      stage.act(unit, { type: 'hack', targetId: id });
    }
    if (stage.has('transfer')) {
      const { id } = stage.unit('red', at(180 * n + 90, off), { energyReserve: 5 });
      stage.act(unit, transfer(stage, id));
    }
  }
}

/** Actions that leave their numbers out. A shot and a shield are sent again with them, which compares the prices. */
export function omissions(stage: Stage): void {
  const { rules, world } = stage;
  if (!stage.has('defaults')) return utmost(stage);
  const unit = stage.unit(
    'red',
    { x: 2, y: 2 },
    { energyReserve: rules.energyMax, upperBodyFacingDegrees: 0 },
  );
  const twin = stage.unit(
    'red',
    { x: 4, y: 2 },
    { energyReserve: rules.energyMax, upperBodyFacingDegrees: 0 },
  );
  const priced: [string, PlannedAction, number][] = [
    [
      'projectiles',
      { type: 'project', directionDegrees: 0, directionFrame: 'body' },
      rules.defaultProjectAmount,
    ],
    ['shields', { type: 'defend' }, rules.defaultDefendAmount],
  ];
  for (const [, plan, energyAmount] of priced.filter(([feature]) => stage.has(feature))) {
    stage.act(unit, plan);
    stage.act(twin, { ...plan, energyAmount });
  }
  if (stage.has('transfer')) {
    const { id } = stage.unit('red', stage.beside(unit, 180, stage.snug), { energyReserve: 1 });
    stage.act(unit, { type: 'transfer-energy', targetId: id });
  }
  if (stage.has('siphon')) {
    const { id } = stage.unit('blue', { x: 6, y: 6 });
    stage.act(twin, { type: 'siphon', targetPlayerId: id });
  }
  if (stage.has('vision')) stage.act(twin, { type: 'scan', rangeMeters: 2 });
  if (!stage.has('movement')) return;
  const speed = Math.min(rules.defaultSpeedMetersPerSecond, rules.maxSpeedMetersPerSecond);
  const runner = stage.unit(
    'red',
    { x: 2, y: world.heightMeters - 3 },
    { lowerBodyFacingDegrees: 90 },
  );
  stage.act(runner, { type: 'move', directionDegrees: 90, directionFrame: 'world' });
  stage.wait(stage.ticks(Math.min(rules.moveLifetimeSeconds - 0.3, 8 / speed)));
}
