import type { ActionType } from '@rulewright/spec-scifi';
import { ahead, bearing, diagonal, rounded, typesOf } from '@rulewright/spec-scifi/toolkit';
import {
  amount,
  anyAction,
  defend,
  scan,
  shot,
  siphon,
  spoiled,
  transfer,
} from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';

/** Long idle stretches in which a slow leak adds up, perhaps after an action of each kind. */
export function vigil(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit(
    'red',
    stage.spot(),
    dice.chance(0.2) ? { energyReserve: rules.energyMax } : {},
  );
  const other = stage.unit(
    dice.pick(['red', 'blue']),
    stage.beside(unit, stage.heading(), stage.gap()),
    dice.chance(0.3) ? { energyReserve: 0 } : {},
  );
  const types = typesOf(stage.referee.features);
  if (dice.chance(0.7)) stage.act(unit, anyAction(stage, unit, dice.pick(types)));
  stage.wait(
    dice.pick([40, 90, 150, 600]),
    stage.has('movement') && dice.chance(0.2) ? other : undefined,
  );
  stage.tick();
}

/** Units on both sides of a zone's rim, some nearly full and some dead. */
export function recovery(stage: Stage): void {
  const { dice, rules, world } = stage;
  const centre = stage.spot();
  const radius = stage.number(1, 3);
  if (dice.chance(0.8)) stage.zone(centre, radius);
  if (dice.chance(0.2)) stage.zone(ahead(centre, stage.heading(), 2 * radius + 0.5), radius);
  if (dice.chance(0.5)) world.energyRegenPerSecond = dice.pick([0.1, 1, 2.5, 9]);
  const first = stage.heading();
  for (let n = dice.between(1, 3); n > 0; n--) {
    const at = ahead(
      centre,
      first + 120 * n,
      dice.pick([0.6, radius - 0.02, radius + 0.02, radius + 1]),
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
    dice.pick([5, 40, 40, 240]),
    stage.has('movement') && dice.chance(0.2) ? unit : undefined,
  );
  stage.tick();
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
  stage.act(unit, plan, ...(dice.chance(0.4) ? [anyAction(stage, unit, 'aim')] : []));
  stage.act(unit, anyAction(stage, unit, plan.type as ActionType));
}

/** Siphons over every distance, past walls, on the nearly empty, and around the cooldown. */
export function draining(stage: Stage): void {
  const { dice, rules, world } = stage;
  const full = dice.chance(0.2) && { energyReserve: rules.energyMax - dice.pick([0, 1]) };
  const far = dice.chance(0.2);
  const actor = stage.unit('red', far ? { x: 0.6, y: 0.6 } : stage.spot(1), { ...full });
  const at = far ? { x: world.widthMeters - 0.6, y: world.heightMeters - 0.6 } : stage.spot(1);
  const weak = dice.chance(0.35) && { energyReserve: dice.pick([0, 0.5, 2]) };
  const target = stage.unit(dice.pick(['blue', 'blue', 'blue', 'blue', 'red']), at, { ...weak });
  const spare = dice.chance(0.4) ? stage.unit('blue', stage.spot(1)) : target;
  if (dice.chance(0.35)) {
    const between = { x: (actor.x + at.x) / 2, y: (actor.y + at.y) / 2 };
    const aside = dice.pick([0, 0, 1.5, diagonal(world) / 8]);
    stage.wall(ahead(between, bearing(actor, at) + 90, aside), dice.pick([0.2, 1.6]), 1.6);
  }
  if (stage.has('shields') && dice.chance(0.3)) stage.act(target, defend(stage));
  if (dice.chance(0.2)) stage.act(actor, siphon(stage, dice.pick([undefined, 'nobody', actor.id])));
  stage.act(actor, siphon(stage, target.id));
  if (dice.chance(0.3)) stage.act(spare, siphon(stage, actor.id));
  for (let again = dice.between(0, 2); again > 0; again--) {
    if (dice.chance(0.8)) stage.skirt(rules.siphonCooldownSeconds);
    stage.act(actor, siphon(stage, spare.id));
  }
}

/** Transfers that run into each cap and each rejection. */
export function giving(stage: Stage): void {
  const { dice, rules } = stage;
  const donor = stage.unit(
    'red',
    stage.spot(),
    dice.chance(0.3) ? { energyReserve: stage.number(1, 8) } : {},
  );
  const energyReserve = dice.pick([
    0,
    5,
    5,
    20,
    20,
    rules.energyMax - 4,
    rules.energyMax - 0.5,
    rules.energyMax,
  ]);
  const at = stage.beside(donor, stage.heading(), stage.gap(0.2));
  const target = stage.unit(dice.chance(0.85) ? 'red' : 'blue', at, { energyReserve });
  for (let gifts = dice.between(1, 3); gifts > 0; gifts--) {
    const [from, to] = dice.chance(0.8) ? [donor, target] : [target, donor];
    stage.act(
      from,
      transfer(stage, dice.chance(0.9) ? to.id : dice.pick([undefined, 'nobody', from.id])),
    );
  }
}

/** One malformed action, by a unit that could have carried out a sound one. */
export function nonsense(stage: Stage): void {
  const { dice } = stage;
  const unit = stage.unit('red', stage.spot());
  const type = dice.pick(typesOf(stage.referee.features));
  const at = stage.beside(unit, unit.upperBodyFacingDegrees, stage.gap());
  stage.unit(type === 'siphon' ? 'blue' : 'red', at);
  stage.act(unit, spoiled(stage, anyAction(stage, unit, type)));
  stage.act(unit, anyAction(stage, unit, type));
}
