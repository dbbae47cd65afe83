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
  const durationSeconds = rules.maxScanSeconds;
  const options: [string, PlannedAction][] = [
    ['vision', scan(stage, { arcDegrees: 10, rangeMeters: 1, durationSeconds })],
    ['projectiles', shot(stage, 0, { directionFrame: 'body', energyAmount })],
    ['shields', defend(stage, energyAmount)],
    ['siphon', siphon(stage, enemy.id, energyAmount)],
    ['transfer', transfer(stage, friend.id, energyAmount)],
  ];
  const [, plan] = dice.pick(options.filter(([feature]) => stage.has(feature)));
  stage.act(unit, plan);
}
