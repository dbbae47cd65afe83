import type { Point, Unit } from '@rulewright/spec-scifi';
import { ahead, rounded } from '@rulewright/spec-scifi/toolkit';
import { anyAction, grab } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { facing, go, keepGoing, lane } from './motion.js';

/** Something to tow, which may first have to consent. */
function cargoFor(
  stage: Stage,
  holder: Unit,
  heading: number,
  gap: number,
): { id: string } & Point {
  const { dice } = stage;
  const kind = dice.pick(['crate', 'crate', 'corpse', 'friend']);
  if (kind === 'crate') return stage.object('crate', holder, heading, gap);
  const at = stage.beside(holder, heading, gap);
  if (kind === 'corpse') return stage.unit(dice.pick(['red', 'blue']), at, { energyReserve: 0 });
  const friend = stage.unit('red', at);
  stage.act(friend, {
    type: 'allow-tow',
    enabled: true,
    targetId: dice.pick([undefined, friend.id]),
  });
  return friend;
}

/** Cargo that is hauled across open ground, perhaps after it was taken and let go before. Then it is let go, taken anew or left behind. */
export function haul(stage: Stage): void {
  const { dice, rules, world } = stage;
  const top = rules.maxSpeedMetersPerSecond;
  const heading = stage.heading();
  const holder = stage.unit('red', lane(stage, heading, 2.5).from, facing(heading));
  const cargo = cargoFor(stage, holder, heading + 180, stage.gap());
  const take = grab(cargo);
  for (let grabs = dice.pick([1, 1, 3, 5]); grabs > 0; grabs--) stage.act(holder, take);
  const speed = dice.pick([top / 2, top]);
  const run = go(heading, speed);
  const ending = dice.pick([
    'at rest',
    'at rest',
    'release',
    'release',
    'retake',
    'retake',
    'withdraw',
    'cargo',
    'none',
  ]);
  if (ending === 'at rest') {
    // A release does not read its target, even if that could be taken.
    const spare = stage.object('crate', holder, heading + 90, stage.gap(), { radiusMeters: 0.15 });
    stage.act(holder, { ...take, targetId: dice.pick([cargo.id, spare.id]) });
    stage.wait(4);
  }
  const meters = ending === 'at rest' ? 0.5 : 1.3 * rules.towBreakDistanceMeters;
  keepGoing(
    stage,
    holder,
    run,
    stage.ticks(Math.min(6, meters / speed + speed / rules.accelerationMps2)),
  );
  const friend = world.units.find(({ id, energyReserve }) => id === cargo.id && energyReserve > 0);
  if (ending === 'release') {
    const walk = go(heading, Math.min(top, 1));
    stage.act(holder, { ...take, targetId: dice.pick([undefined, 'nobody', cargo.id]) }, walk);
    // In the end, nothing of the cargo may be left in its pace or its cost.
    const settled = stage.ticks(1.2 + (4 * top) / rules.accelerationMps2);
    if (dice.chance(0.4)) keepGoing(stage, holder, walk, settled);
  }
  if (ending === 'retake') stage.act(holder, run, take, take);
  if (ending === 'withdraw') stage.act(holder, { type: 'withdraw' });
  if (ending === 'cargo' && friend)
    stage.act(friend, anyAction(stage, friend, dice.pick(['allow-tow', 'withdraw'])));
  if (ending === 'retake' || ending === 'none') {
    // Only at rest is it sure whether the cargo is within reach, far from where it began.
    stage.act(holder, go(heading, 0));
    stage.wait(stage.ticks(0.2 + (2 * speed) / rules.accelerationMps2));
    stage.act(holder, take, take);
  }
  stage.wait(10);
  stage.tick();
}

/** Drives units apart until a tether must have snapped, with frames on the way. */
function tearAway(stage: Stage, runners: [Unit, number][]): void {
  const { rules } = stage;
  const top = rules.maxSpeedMetersPerSecond;
  const seconds = (rules.towBreakDistanceMeters + 0.8) / top + top / rules.accelerationMps2 / 2;
  for (let legs = 0; legs < 8; legs++) {
    stage.tick(...runners.map(([unit, heading]) => stage.command(unit, go(heading, top))));
    stage.wait(stage.ticks(seconds / 8) - stage.dice.between(0, 2));
  }
  stage.tick();
}

/** Puts a thin wall just behind a unit that faces along an axis, and gives the gap to what lies beyond it. */
export function thinWall(stage: Stage, holder: Unit, heading: number): number {
  const thickness = rounded(0.8 * stage.rules.reachMeters, 3);
  const [across, down] = heading % 180 === 0 ? [4, thickness] : [thickness, 4];
  stage.wall(stage.beside(holder, heading + 180, 0.6 * thickness, 0), across, down);
  return 1.2 * thickness;
}

/** A small crate that is taken across a thin wall, which then holds it back. */
export function snag(stage: Stage): void {
  const heading = 90 * stage.dice.between(0, 3);
  const holder = stage.unit('red', stage.centre, facing(heading));
  const size = { radiusMeters: 0.15, massKg: 1 };
  const crate = stage.object(
    'crate',
    holder,
    heading + 180,
    thinWall(stage, holder, heading),
    size,
  );
  stage.act(holder, grab(crate));
  tearAway(stage, [[holder, heading]]);
}

/** A teammate in tow that drives off the other way. */
export function runaway(stage: Stage): void {
  const heading = stage.heading();
  const holder = stage.unit('red', stage.centre, facing(heading));
  const at = stage.beside(holder, heading + 180, stage.snug);
  const friend = stage.unit('red', at, facing(heading + 180));
  stage.act(friend, { type: 'allow-tow', enabled: true });
  stage.act(holder, grab(friend));
  tearAway(stage, [
    [holder, heading],
    [friend, heading + 180],
  ]);
}

/** A crate so wide that its centre is about a tether's length away when it is taken. Not even cargo on a rod is nearer. */
export function bulk(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const gap = 0.95 * rules.reachMeters;
  const meters = rules.towBreakDistanceMeters + dice.pick([-0.1, 0.05, 0.05, 0.4]);
  const radiusMeters = rounded(Math.max(0.05, meters - rules.bodyRadiusMeters - gap), 3);
  const { from, meters: room } = lane(stage, heading, 0.1);
  // A proposal may set a tether so long that no such crate fits.
  const radius = Math.min(
    radiusMeters,
    (room - 3 - gap) / 2,
    lane(stage, heading + 90, 0.1).meters / 2,
  );
  const at = ahead(from, heading, 2 * radius + gap + rules.bodyRadiusMeters);
  const holder = stage.unit('red', at, facing(heading));
  const crate = stage.object('crate', holder, heading + 180, gap, {
    radiusMeters: radius,
    massKg: 10,
  });
  stage.act(holder, grab(crate));
  stage.tick();
  stage.act(holder, go(heading, Math.min(1, rules.maxSpeedMetersPerSecond)));
  stage.wait(stage.ticks(1.1));
  stage.tick();
}

/** A unit consents in the name of one teammate, and another takes it. */
export function standIn(stage: Stage): void {
  const holder = stage.unit('red', stage.spot());
  const heading = stage.heading();
  const cargo = stage.unit('red', stage.beside(holder, heading, stage.snug));
  const named = stage.unit('red', stage.beside(cargo, heading, stage.snug));
  stage.act(cargo, { type: 'allow-tow', enabled: true, targetId: named.id });
  stage.act(holder, grab(cargo));
  stage.tick();
}

/** Two units that reach for one thing, in turn or at once. */
export function tussle(stage: Stage): void {
  const { dice } = stage;
  const heading = stage.heading();
  const first = stage.unit('red', stage.spot());
  const kind = dice.pick(['football', 'crate', 'crate', 'red', 'red', 'blue']);
  const gap = dice.chance(0.15) ? stage.rules.reachMeters + 0.005 : stage.gap(0.15);
  const thing =
    kind === 'football' || kind === 'crate' ? stage.object(kind, first, heading, gap) : undefined;
  const unit = thing
    ? undefined
    : stage.unit(
        kind,
        stage.beside(first, heading, gap),
        dice.chance(0.25) ? { energyReserve: 0 } : {},
      );
  const prize = thing ?? unit ?? first;
  const second = stage.unit(
    dice.pick(['red', 'red', 'blue']),
    stage.beside(prize, heading, stage.gap(), thing?.radiusMeters),
  );
  for (let consents = unit ? dice.between(0, 3) : 0; unit && consents > 0; consents--) {
    const targetId = dice.pick([undefined, second.id]);
    stage.act(unit, {
      type: 'allow-tow',
      enabled: dice.pick([true, true, false, undefined]),
      targetId,
    });
  }
  if (unit && dice.chance(0.25))
    stage.act(
      unit,
      ...[true, dice.pick([false, undefined])].map((enabled) => ({ type: 'allow-tow', enabled })),
    );
  const take = grab(prize);
  if (unit && dice.chance(0.3)) stage.act(unit, { type: 'allow-tow', enabled: true }, take);
  for (let turns = dice.pick([1, 2, 3, 4, 8]); turns > 0; turns--) {
    const acting = dice.pick([[first], [first], [second], [second], [first, second]]);
    stage.tick(
      ...acting.map((one) => stage.command(one, dice.chance(0.06) ? { type: 'withdraw' } : take)),
    );
  }
}
