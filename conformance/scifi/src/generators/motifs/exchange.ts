import type { Unit } from '@rulewright/spec-scifi';
import { ahead, bearing, diagonal } from '@rulewright/spec-scifi/toolkit';
import { amount, defend, move, scan, siphon, transfer } from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';

/** An amount that is mostly small, and at times most of a reserve. */
function anyAmount(stage: Stage): number {
  return amount(stage, stage.dice.chance(0.2) ? stage.rules.energyMax : 20);
}

/** Siphons over every distance, past walls and zones, on the nearly empty, and around the cooldown. */
export function draining(stage: Stage): void {
  const { dice, rules, world } = stage;
  const full = dice.chance(0.2) && { energyReserve: rules.energyMax - dice.pick([0, 1]) };
  const hungry = dice.chance(0.3) && { energyReserve: stage.number(0.5, 12) };
  const far = dice.chance(0.2);
  const edge = rules.bodyRadiusMeters + dice.pick([0.02, 0.3]);
  const actor = stage.unit('red', far ? { x: edge, y: edge } : stage.spot(1), {
    ...hungry,
    ...full,
  });
  const at = far ? { x: world.widthMeters - edge, y: world.heightMeters - edge } : stage.spot(1);
  const weak = dice.chance(0.35) && { energyReserve: dice.pick([0, 0.5, 2]) };
  const target = stage.unit(dice.pick(['blue', 'blue', 'blue', 'green', 'red']), at, { ...weak });
  const spare = dice.chance(0.4) ? stage.unit('blue', stage.spot(1)) : target;
  const between = { x: (actor.x + at.x) / 2, y: (actor.y + at.y) / 2 };
  if (stage.has('recovery') && dice.chance(0.15)) stage.zone(between, 1);
  if (dice.chance(0.3)) {
    const aside = dice.pick([0, 0, 1.5, diagonal(world) / 8]);
    stage.wall(ahead(between, bearing(actor, at) + 90, aside), dice.pick([0.2, 1.6]), 1.6);
  }
  if (stage.has('shields') && dice.chance(0.3)) stage.act(target, defend(stage));
  // A siphon needs a line of sight, but no sight.
  if (stage.has('vision') && dice.chance(0.1)) stage.act(actor, scan(stage, { rangeMeters: 1 }));
  if (dice.chance(0.2)) stage.act(actor, siphon(stage, dice.pick([undefined, 'nobody', actor.id])));
  stage.act(
    actor,
    siphon(stage, target.id, far && dice.chance(0.5) ? amount(stage, 1) : anyAmount(stage)),
  );
  if (dice.chance(0.3)) stage.act(spare, siphon(stage, actor.id));
  if (stage.has('movement') && dice.chance(0.2)) {
    stage.act(
      dice.pick([actor, spare]),
      move(stage, stage.heading(), rules.maxSpeedMetersPerSecond),
    );
  }
  for (let again = dice.pick([0, 1, 1, 1, 2, 5]); again > 0; again--) {
    if (dice.chance(0.8))
      stage.skirt(rules.siphonCooldownSeconds, dice.chance(again > 1 ? 0.7 : 0.5));
    stage.act(actor, siphon(stage, spare.id));
  }
}

/** A thin wall between two units, or just beside their line, near either or both, and one of several. */
export function screened(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const thickness = dice.pick([0.12, 0.2, 0.5]);
  const clear = rules.bodyRadiusMeters + thickness / 2;
  const [near, far] = dice.shuffle([0.01, dice.pick([0.01, 0.01, 0.3, 0.8, 3])]) as [
    number,
    number,
  ];
  const centre = stage.spot(4.5);
  const slant = stage.number(-0.4, 0.4, 2);
  const place = (meters: number, aside: number): { x: number; y: number } =>
    ahead(ahead(centre, heading, meters), heading + 90, aside);
  const actor = stage.unit('red', place(-clear - near, slant));
  const target = stage.unit('blue', place(clear + far, -slant));
  for (let n = dice.pick([0, 0, 4]); n > 0; n--) stage.wall({ x: n, y: 0.3 }, 0.4, 0.4);
  const [width, height] = heading % 180 === 0 ? [2, thickness] : [thickness, 2];
  const aside = dice.pick([0, 0, 0, 1.9, -1.9]);
  stage.wall(place(0, aside), width, height);
  stage.act(actor, siphon(stage, target.id));
  if (!stage.has('movement') || (aside === 0 && dice.chance(0.6))) return;
  // The line is tried anew once the target has walked out of cover, or into it.
  const along = heading + (aside < 0 ? -90 : 90);
  stage.act(target, move(stage, along, Math.min(2, rules.maxSpeedMetersPerSecond)));
  for (let looks = 0; looks < 2; looks++) {
    stage.skirt(rules.siphonCooldownSeconds, true);
    stage.act(actor, siphon(stage, target.id));
  }
}

/**
 * Two or three units siphon one, or give to one, at once or in turn. Together they may ask for more
 * than is there. One that was siphoned then tries each of them.
 */
export function scramble(stage: Stage): void {
  const { dice, rules } = stage;
  const giving = !stage.has('siphon') || (stage.has('transfer') && dice.chance(0.5));
  const some = stage.number(2, 25);
  const energyReserve = giving ? rules.energyMax - some : some;
  const hub = stage.unit(giving ? 'red' : 'blue', stage.spot(), { energyReserve });
  const first = stage.heading();
  const others = [0, 120, 240].slice(0, dice.between(2, 3)).map((turn) => {
    const gap = giving ? stage.gap() : dice.pick([0.05, 1, 2.5]);
    return stage.unit('red', stage.beside(hub, first + turn, gap), {
      energyReserve: rules.energyMax / 2,
    });
  });
  const plan = giving ? transfer : siphon;
  const round = (units: Unit[]): void =>
    stage.tick(...units.map((one) => stage.command(one, plan(stage, hub.id, amount(stage, 12)))));
  if (dice.chance(0.6)) round(others);
  else for (const one of others) round([one]);
  if (!giving) stage.act(hub, ...others.map(({ id }) => siphon(stage, id)));
}

/** Transfers that run into each cap and each rejection. */
export function giving(stage: Stage): void {
  const { dice, rules } = stage;
  const poor = dice.chance(0.3) && { energyReserve: stage.number(1, 8) };
  const donor = stage.unit('red', stage.spot(), { ...poor });
  const max = rules.energyMax;
  const energyReserve = dice.pick([0, 0.2, 5, 5, 20, 20, max - 4, max - 0.5, max]);
  const at = stage.beside(donor, stage.heading(), stage.gap(0.2));
  const target = stage.unit(dice.chance(0.85) ? 'red' : 'blue', at, { energyReserve });
  for (let gifts = dice.pick([1, 1, 2, 3, 6]); gifts > 0; gifts--) {
    const [from, to] = dice.chance(0.8) ? [donor, target] : [target, donor];
    const targetId = dice.chance(0.9) ? to.id : dice.pick([undefined, 'nobody', from.id]);
    const gift = (): PlannedAction => transfer(stage, targetId, anyAmount(stage));
    stage.act(from, gift(), ...(dice.chance(0.25) ? [gift()] : []));
  }
}
