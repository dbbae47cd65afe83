import type { ActionType } from '@rulewright/spec-scifi';
import { ahead, rounded, typesOf } from '@rulewright/spec-scifi/toolkit';
import {
  aim,
  amount,
  anyAction,
  defend,
  move,
  scan,
  shot,
  siphon,
  spoiled,
  transfer,
} from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';

/** Those of some types of action that the engine has. */
export function claimedOf(stage: Stage, types: readonly ActionType[]): ActionType[] {
  return typesOf(stage.referee.features).filter((one) => types.includes(one));
}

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
    dice.chance(0.04) ? 2000 : dice.pick([40, 40, 90, 150, 400]),
    stage.has('movement') && dice.chance(0.2) ? other : undefined,
  );
  stage.tick();
}

/** Units on both sides of a zone's rim, some nearly full and some dead. */
export function recovery(stage: Stage): void {
  const { dice, rules, world } = stage;
  const centre = stage.spot();
  const radius = stage.number(1, 3);
  const body = rules.bodyRadiusMeters + 0.02;
  if (dice.chance(0.8)) stage.zone(centre, radius);
  if (dice.chance(0.2)) stage.zone(ahead(centre, stage.heading(), 2 * radius + 0.5), radius);
  if (dice.chance(0.5)) world.energyRegenPerSecond = dice.pick([0.1, 1, 2.5, 9]);
  // Across a diagonal, a circle and its box differ most.
  const first = dice.chance(0.3) ? 45 : stage.heading();
  for (let n = dice.between(1, 4); n > 0; n--) {
    const at = ahead(
      centre,
      first + 90 * n,
      dice.pick([0.45, radius - body, radius - 0.02, radius + 0.02, radius + body, radius + body]),
    );
    const energyReserve = dice.pick([
      0,
      1,
      10,
      10,
      stage.ample(),
      rules.energyMax - 0.5,
      rules.energyMax,
    ]);
    stage.unit(dice.pick(['red', 'blue']), at, { energyReserve });
  }
  const unit = dice.pick(world.units);
  stage.wait(dice.between(0, 20));
  if (dice.chance(0.5))
    stage.act(unit, anyAction(stage, unit, dice.pick(typesOf(stage.referee.features))));
  stage.wait(
    dice.pick([5, 40, 40, 40, 130]),
    stage.has('movement') && dice.chance(0.2) ? unit : undefined,
  );
  stage.tick();
}

/** A unit walks into the last of several zones, out of it, and back. */
export function stations(stage: Stage): void {
  const { dice, rules, world } = stage;
  const radius = rules.bodyRadiusMeters + 0.3;
  const y = world.heightMeters / 2;
  for (let n = dice.between(1, 5); n > 0; n--) stage.zone({ x: 2 * n, y: 1 }, radius);
  stage.zone({ x: 5, y }, radius);
  world.zones = dice.chance(0.5) ? world.zones : world.zones?.toReversed();
  const weak = { energyReserve: stage.number(5, 15) };
  stage.unit('blue', { x: 2, y: 1 }, weak);
  const unit = stage.unit('red', { x: 5 - dice.pick([0, 1.2]), y }, weak);
  const speed = Math.min(1.5, rules.maxSpeedMetersPerSecond);
  for (const heading of stage.has('movement') ? [90, 270, 90] : []) {
    stage.act(unit, move(stage, heading, speed));
    stage.wait(stage.ticks(1.4));
  }
  stage.wait(10);
}

/** A unit recovers for up to a minute. Then it spends, so that the ceiling no longer hides whether it still does. */
export function convalescence(stage: Stage): void {
  const { dice, rules, world } = stage;
  const unit = stage.unit('red', stage.spot(), { energyReserve: 1 });
  if (dice.chance(0.75)) stage.zone(unit, 1.5);
  else world.energyRegenPerSecond = 1.5;
  stage.wait(dice.pick([20, 35, 62]) * rules.ticksPerSecond);
  const spend = dice.pickAny(claimedOf(stage, ['scan', 'defend', 'project']));
  if (spend === 'scan') stage.act(unit, scan(stage, { durationSeconds: 1, rangeMeters: 6 }));
  if (spend === 'defend') stage.act(unit, defend(stage));
  if (spend === 'project') stage.act(unit, shot(stage, 0, { directionFrame: 'body' }));
  stage.wait(10);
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

/** A rich unit shows the price of a shot and of a shield. Then one that has next to nothing asks for the same. */
export function pauper(stage: Stage): void {
  const rich = stage.unit('red', stage.spot(), { energyReserve: stage.rules.energyMax });
  const poor = stage.unit('red', stage.spot(), { energyReserve: 0.02 });
  const fire = shot(stage, 0, { directionFrame: 'body' });
  const plans = [fire];
  if (stage.has('shields')) plans.push(defend(stage));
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

/** A cost that is just under, equal to, or above the reserve. */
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
  const [, cost, plan] = dice.pick(options.filter(([feature]) => stage.has(feature)));
  const energyReserve = rounded(cost + dice.pick([-0.5, -0.01, -0.01, 0, 0, 0.01, 0.5]));
  const unit = stage.unit('red', stage.spot(), { energyReserve, upperBodyFacingDegrees: facing });
  if (stage.has('recovery') && dice.chance(0.15)) stage.world.energyRegenPerSecond = 3;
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
