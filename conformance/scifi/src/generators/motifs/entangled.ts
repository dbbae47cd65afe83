import type { Point, Unit } from '@rulewright/spec-scifi';
import { ahead, rounded, typesOf } from '@rulewright/spec-scifi/toolkit';
import { aim, anyAction, grab, hack, shot, signal } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { facing, go, keepGoing } from './motion.js';
import { awaitHit } from './weapons.js';

/** A unit that is about to be tied to others, and those who stand around it. */
interface Knot {
  holder: Unit;
  heading: number;
  /** What it tows, and a teammate of its own who could take that over. */
  cargo?: { body: { id: string } & Point; heir: Unit; gunner: Unit };
  /** What it hacks, and a teammate of that corpse. */
  tap?: { corpse: Unit; speaker: Unit };
}

const isThere = <T>(value: T | undefined): value is T => value !== undefined;

/** Cargo behind the holder, at times beyond a thin wall that will hold it back, in a zone, or too wide for a tether. */
function hitch(stage: Stage, { holder, heading }: Knot): Knot['cargo'] {
  const { dice, rules } = stage;
  const back = heading + 180;
  const thickness = rounded(0.7 * rules.reachMeters, 3);
  const gap = 1.3 * thickness;
  const kind = dice.pick(['crate', 'wide crate', 'corpse', 'friend', 'friend']);
  const isWide = kind === 'wide crate';
  const radiusMeters = isWide
    ? rules.towBreakDistanceMeters - rules.bodyRadiusMeters
    : rules.bodyRadiusMeters;
  const size = { radiusMeters, massKg: dice.pick([1, 10]) };
  const energyReserve =
    kind === 'corpse' ? 0 : stage.number(0.3 * rules.energyMax, 0.6 * rules.energyMax);
  const unit =
    !kind.endsWith('crate') &&
    stage.unit('red', stage.beside(holder, back, gap), { energyReserve });
  const body = unit || stage.object('crate', holder, back, gap, size);
  if (!isWide && dice.chance(0.4)) {
    const [across, down] = heading % 180 === 0 ? [4, thickness] : [thickness, 4];
    stage.wall(stage.beside(holder, back, gap / 2, 0), across, down);
  } else if (stage.has('recovery') && dice.chance(0.5)) {
    stage.zone(body, rules.bodyRadiusMeters + 0.2);
  }
  if (unit && kind === 'friend') stage.act(unit, { type: 'allow-tow', enabled: true });
  const setsOff = isWide && stage.has('movement');
  const walk = go(heading, Math.min(1, rules.maxSpeedMetersPerSecond));
  stage.act(holder, grab(body), ...(setsOff ? [walk] : []));
  if (setsOff) stage.wait(stage.ticks(0.7 * rules.moveLifetimeSeconds));
  const heir = stage.unit('red', stage.beside(body, back, stage.snug, radiusMeters));
  const gunner = stage.unit(
    dice.pick(['red', 'blue']),
    stage.beside(body, back + 90, 1.2, radiusMeters),
    facing(back - 90),
  );
  return { body, heir, gunner };
}

/** A corpse beside the holder, which another unit may hack as well. */
function tap(stage: Stage, { holder, heading }: Knot): Knot['tap'] {
  const side = heading + 90;
  const corpse = stage.unit('blue', stage.beside(holder, side, stage.snug), { energyReserve: 0 });
  const team = stage.dice.pick(['red', 'red', 'green']);
  const other = stage.unit(team, stage.beside(corpse, side, stage.snug));
  const hackers = stage.dice.chance(0.7) ? [holder, other] : [holder];
  stage.tick(...hackers.map((one) => stage.command(one, hack(corpse))));
  return { corpse, speaker: stage.unit('blue', ahead(holder, side + 135, -3.5)) };
}

/** The cargo, if it is a living unit. */
function riderOf({ world }: Stage, cargo: Knot['cargo']): Unit | undefined {
  return world.units.find((one) => one === cargo?.body && one.energyReserve > 0);
}

/** What the holder, or another unit, does to it while it stands still. */
function disturb(stage: Stage, { holder, heading, cargo, tap }: Knot): void {
  const { dice, world } = stage;
  if (stage.has('pause') && !world.zones && dice.chance(0.3)) {
    const undo = dice.pick([cargo && grab(cargo.body), tap && hack(tap.corpse)].filter(isThere));
    stage.steps.push({ op: 'tick', commands: [stage.command(holder, undo)], paused: true });
  }
  if (cargo && stage.has('projectiles') && dice.chance(0.3)) {
    stage.act(cargo.gunner, shot(stage, heading + 90));
    awaitHit(stage, 1.5);
  }
  const rider = riderOf(stage, cargo);
  if (rider && stage.has('projectiles') && dice.chance(0.4)) {
    const [gunner, way] = dice.chance(0.6) ? [holder, heading + 180] : [rider, heading];
    stage.act(gunner, aim(stage, way), shot(stage, way));
    awaitHit(stage, 1);
  }
  if (cargo && rider && dice.chance(0.25)) {
    stage.act(rider, { type: 'withdraw' });
    stage.act(cargo.heir, grab(rider));
  }
  if (dice.chance(0.3)) {
    const unit = dice.pick(world.units);
    stage.act(unit, anyAction(stage, unit, dice.pick(typesOf(stage.referee.features))));
  }
}

/** The holder walks until its links may have broken, or lets one go, or leaves the match. */
function part(stage: Stage, { holder, heading, cargo, tap }: Knot): void {
  const { dice, rules } = stage;
  if (!stage.has('movement') || dice.chance(0.25)) {
    const ends = [cargo && grab(cargo.body), tap && hack(tap.corpse), { type: 'withdraw' }];
    return stage.act(holder, dice.pick(ends.filter(isThere)));
  }
  const speed = rules.maxSpeedMetersPerSecond / 2;
  const meters = Math.max(rules.towBreakDistanceMeters, rules.hackBreakMeters) + 1.2;
  keepGoing(stage, holder, go(heading, speed), stage.ticks(Math.min(6, meters / speed)));
  stage.act(holder, go(heading, 0));
  stage.wait(stage.ticks(0.3));
}

/**
 * A unit that tows, hacks or does both. Something is done to it, then a link ends, and then the
 * others show whether all that is left still works.
 */
export function entangled(stage: Stage): void {
  const { dice } = stage;
  const heading = 90 * dice.between(0, 3);
  const at = ahead(stage.centre, heading, -1.5);
  const knot: Knot = { holder: stage.unit('red', at, facing(heading)), heading };
  const tows = stage.has('towing') && (!stage.has('hacking') || dice.chance(0.85));
  if (stage.has('hacking') && (!tows || dice.chance(0.5))) knot.tap = tap(stage, knot);
  if (tows) knot.cargo = hitch(stage, knot);
  disturb(stage, knot);
  part(stage, knot);
  stage.tick(
    ...[
      knot.cargo && stage.command(knot.cargo.heir, grab(knot.cargo.body)),
      knot.tap && stage.command(knot.tap.speaker, { ...signal(stage), kind: 'go' }),
    ].filter(isThere),
  );
  const rider = riderOf(stage, knot.cargo);
  if (!rider || !stage.has('projectiles')) return;
  // The gunner is on this line only if the rider has not been moved.
  stage.act(rider, aim(stage, heading - 90), shot(stage, heading - 90));
  awaitHit(stage, 1.5);
}
