import type { ActionType } from '@rulewright/spec-scifi';
import { ahead, rounded, typesOf } from '@rulewright/spec-scifi/toolkit';
import {
  aim,
  amount,
  anyAction,
  claimedOf,
  defend,
  move,
  scan,
  shot,
  siphon,
  spoiled,
  transfer,
} from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';
import { ticksToRest } from './motion.js';

/** Long idle stretches in which a slow leak adds up, perhaps after an action of each kind. */
export function vigil(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit(
    'red',
    stage.spot(),
    dice.chance(0.3) ? { energyReserve: dice.pick([rules.energyMax, 0.3, 4]) } : {},
  );
  const other = stage.unit(
    dice.pick(['red', 'blue']),
    stage.beside(unit, stage.heading(), stage.gap()),
    dice.chance(0.3) ? { energyReserve: 0 } : {},
  );
  const types = typesOf(stage.referee.features);
  if (dice.chance(0.7)) stage.act(unit, anyAction(stage, unit, dice.pick(types)));
  stage.wait(
    dice.pick([40, 40, 90, 150, 400]),
    stage.has('movement') && dice.chance(0.2) ? other : undefined,
  );
  stage.tick();
}

/** Two units idle for over a minute, as milliseconds outgrow 16 bits. Then one does everything, twice. */
export function lateHour(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(), { energyReserve: rules.energyMax });
  stage.unit(dice.pick(['red', 'blue']), stage.beside(unit, stage.heading(), stage.snug));
  stage.wait(stage.ticks(67));
  const types = typesOf(stage.referee.features).filter((one) => one !== 'withdraw');
  // Sight is easiest to judge while nobody has moved.
  const late = (type: ActionType): number => Number(type === 'move' || type === 'grab');
  for (const type of dice.shuffle(types).sort((a, b) => late(a) - late(b))) {
    const plan = (): PlannedAction =>
      type === 'scan' ? scan(stage, { durationSeconds: 0.5 }) : anyAction(stage, unit, type);
    stage.act(unit, plan());
    stage.wait(dice.pick([2, 20]));
    stage.act(unit, plan());
  }
  stage.wait(ticksToRest(stage, rules.maxSpeedMetersPerSecond));
  stage.tick();
}

/** One unit pays again and again until it cannot. */
export function spree(stage: Stage): void {
  const { dice, rules } = stage;
  const shielding = stage.has('shields') && dice.chance(0.5);
  const energyAmount = amount(stage, dice.pick([12, 45]));
  const energyReserve = Math.min(
    rules.energyMax,
    rounded(energyAmount * stage.number(1.1, 4.9), 2),
  );
  const unit = stage.unit('red', stage.spot(), { energyReserve });
  const plan = shielding ? defend(stage) : shot(stage, 0, { directionFrame: 'body' });
  for (let n = 0; n <= energyReserve / energyAmount; n++) {
    if (n > 0 && !shielding) stage.wait(stage.ticks(rules.projectCooldownSeconds) + 9);
    stage.act(unit, { ...plan, energyAmount });
  }
}

/** A rich unit shows the price of a shot and of a shield. Then one that has next to nothing, or half of it, asks for the same. */
export function pauper(stage: Stage): void {
  const rich = stage.unit('red', stage.spot(), { energyReserve: stage.rules.energyMax });
  // A unit that dies of an action gets no frame, so only a loss above any fee shows that it was taken.
  const dear = Math.min(0.3 * stage.rules.energyMax, stage.rules.maxEnergyAmount);
  const large = stage.dice.chance(0.5) && { energyAmount: rounded(dear, 1) };
  const poor = stage.unit('red', stage.spot(), {
    energyReserve: large ? rounded(dear / 2, 1) : 0.02,
  });
  const fire = shot(stage, 0, { directionFrame: 'body', ...large });
  const plans = [fire];
  if (stage.has('shields')) plans.push({ ...defend(stage), ...large });
  for (const plan of plans) for (const unit of [rich, poor]) stage.act(unit, plan);
  // A third unit fires again in the last tick in which it surely has to wait.
  const eager = stage.unit('red', stage.spot());
  stage.act(eager, fire);
  stage.wait(stage.ticks(stage.rules.projectCooldownSeconds) - 3);
  stage.act(eager, fire);
}

/** A unit runs dry by its motor, by giving all, or under a siphon, and has more to do in that tick and the next. */
export function lastGasp(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(), {
    energyReserve: rounded(2.5 * rules.motorEnergyCost + 0.01, 3),
  });
  const heading = stage.heading();
  const friend = stage.unit('red', stage.beside(unit, heading + 90, stage.snug));
  const enemy = stage.unit('blue', stage.beside(unit, heading - 90, stage.snug));
  const next = (): PlannedAction =>
    stage.has('signals') ? { type: 'signal', kind: 'help' } : aim(stage);
  const way = dice.pickAny(claimedOf(stage, ['move', 'siphon', 'transfer-energy']));
  if (way === 'move') {
    stage.act(unit, move(stage, heading, rules.maxSpeedMetersPerSecond));
    stage.wait(20);
  } else if (way === 'siphon') {
    const hack = stage.has('hacking') ? [{ type: 'hack', targetId: unit.id }] : [];
    stage.act(enemy, siphon(stage, unit.id), ...hack);
  } else if (way) stage.act(unit, transfer(stage, friend.id), next());
  stage.act(unit, next());
  if (stage.has('transfer')) stage.act(friend, transfer(stage, unit.id));
}

/** Costs that are just under, equal to, or above the reserves of their units. */
export function lastDrop(stage: Stage): void {
  const { dice, rules } = stage;
  const price = amount(stage, 30);
  const facing = stage.heading();
  const options: [string, number, PlannedAction][] = [
    [
      'vision',
      6 * rules.scanCostRate,
      scan(stage, { arcDegrees: 360, rangeMeters: 6, durationSeconds: 1 }),
    ],
    ['projectiles', price, shot(stage, facing, { energyAmount: price })],
    ['shields', price, defend(stage, price)],
    ['drones', rules.droneCost, { type: 'deploy-drone', directionDegrees: facing }],
  ];
  if (stage.has('recovery') && dice.chance(0.15)) stage.world.energyRegenPerSecond = 3;
  const claimed = options.filter(([feature]) => stage.has(feature));
  for (const [, cost, plan] of dice.shuffle(claimed).slice(0, 2)) {
    const energyReserve = rounded(cost + dice.pick([-0.5, -0.01, -0.01, 0, 0, 0.01, 0.5]));
    const unit = stage.unit('red', stage.spot(), { energyReserve, upperBodyFacingDegrees: facing });
    // A rich unit goes first, which shows the price of an engine that has its own.
    if (plan.energyAmount !== undefined && dice.chance(0.7)) {
      stage.act(
        stage.unit('red', ahead(unit, facing + 90, 2), { upperBodyFacingDegrees: facing }),
        plan,
      );
    }
    stage.act(unit, plan, ...(dice.chance(0.4) ? [anyAction(stage, unit, 'aim')] : []));
    stage.act(unit, anyAction(stage, unit, plan.type as ActionType));
  }
}

/** One malformed action, by a unit that could have carried out a sound one. */
export function nonsense(stage: Stage): void {
  const { dice } = stage;
  const unit = stage.unit('red', stage.spot());
  const type = dice.pick(typesOf(stage.referee.features));
  const at = stage.beside(unit, unit.upperBodyFacingDegrees, stage.gap());
  stage.unit(type === 'siphon' ? 'blue' : 'red', at);
  const plans = [spoiled(stage, anyAction(stage, unit, type))];
  if (dice.chance(0.2)) plans.push(anyAction(stage, unit, 'aim'));
  if (dice.chance(0.2)) stage.act(unit, aim(stage, 359.99));
  stage.act(unit, ...dice.shuffle(plans));
  stage.act(unit, anyAction(stage, unit, type));
}
