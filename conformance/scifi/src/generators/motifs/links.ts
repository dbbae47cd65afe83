import type { Point, Unit } from '@rulewright/spec-scifi';
import { ahead } from '@rulewright/spec-scifi/toolkit';
import { anyAction, move, signal } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';
import { lane } from './motion.js';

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

/** Cargo that is hauled across open ground, and then let go or left behind. */
export function haul(stage: Stage): void {
  const { dice, rules, world } = stage;
  const heading = stage.heading();
  const holder = stage.unit('red', lane(stage, heading, 2.5).from);
  const cargo = cargoFor(stage, holder, heading + 180, stage.gap());
  stage.act(holder, { type: 'grab', targetId: cargo.id });
  const go = move(stage, heading, Math.min(rules.maxSpeedMetersPerSecond, dice.pick([1.5, 2, 3])));
  for (let legs = dice.between(1, 2); legs > 0; legs--) {
    stage.act(holder, go);
    stage.wait(stage.ticks(1.1));
  }
  const friend = world.units.find(({ id, energyReserve }) => id === cargo.id && energyReserve > 0);
  const ending = dice.pick(['release', 'release', 'withdraw', 'cargo', 'none']);
  if (ending === 'release')
    stage.act(holder, { type: 'grab', targetId: dice.pick([undefined, 'nobody', cargo.id]) }, go);
  if (ending === 'withdraw') stage.act(holder, { type: 'withdraw' });
  if (ending === 'cargo' && friend)
    stage.act(friend, anyAction(stage, friend, dice.pick(['allow-tow', 'withdraw'])));
  stage.wait(dice.pick([10, 60]));
  stage.tick();
}

/** Cargo that cannot follow: too wide for a gap, or on its own way. */
export function snag(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const holder = stage.unit('red', stage.spot(5));
  const go = move(stage, heading, rules.maxSpeedMetersPerSecond);
  const wedged = rules.bodyRadiusMeters < 0.45 && dice.chance(0.6);
  const friend = wedged
    ? undefined
    : stage.unit('red', stage.beside(holder, heading + 180, stage.snug));
  const cargo =
    friend ??
    stage.object('crate', holder, heading + 180, stage.snug, { radiusMeters: 0.5, massKg: 10 });
  for (const side of wedged ? [90, -90] : []) {
    stage.wall(
      ahead(ahead(holder, heading, 1), heading + side, rules.bodyRadiusMeters + 0.52),
      1,
      1,
    );
  }
  if (friend) stage.act(friend, { type: 'allow-tow', enabled: true });
  stage.act(holder, { type: 'grab', targetId: cargo.id });
  for (let legs = 0; legs < 3; legs++) {
    const away = friend
      ? [stage.command(friend, move(stage, heading + 180, rules.maxSpeedMetersPerSecond))]
      : [];
    stage.tick(stage.command(holder, go), ...away);
    stage.wait(stage.ticks(25 / 30));
  }
  stage.tick();
}

/** Two units that reach for one thing, in turn or at once. */
export function tussle(stage: Stage): void {
  const { dice } = stage;
  const heading = stage.heading();
  const first = stage.unit('red', stage.spot());
  const kind = dice.pick(['football', 'crate', 'crate', 'red', 'red', 'blue']);
  const gap = stage.gap(0.25);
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
  for (let consents = unit ? dice.between(0, 2) : 0; unit && consents > 0; consents--) {
    const targetId = dice.pick([undefined, second.id]);
    stage.act(unit, {
      type: 'allow-tow',
      enabled: dice.pick([true, true, false, undefined]),
      targetId,
    });
  }
  const grab = { type: 'grab', targetId: prize.id };
  if (unit && dice.chance(0.3)) stage.act(unit, { type: 'allow-tow', enabled: true }, grab);
  for (let turns = dice.between(1, 4); turns > 0; turns--) {
    const acting = dice.pick([[first], [first], [second], [second], [first, second]]);
    stage.tick(
      ...acting.map((one) => stage.command(one, dice.chance(0.06) ? { type: 'withdraw' } : grab)),
    );
  }
}

/** Three teams, far apart, that signal. */
export function chatter(stage: Stage): void {
  const { dice, world } = stage;
  for (const team of ['red', 'red', 'red', 'blue', 'green'].filter(
    (_, n) => n < 2 || dice.chance(0.6),
  )) {
    stage.unit(team, stage.spot(1), dice.chance(0.15) ? { energyReserve: 0 } : {});
  }
  if (dice.chance(0.3)) stage.wall(stage.spot(), 3, 3);
  for (let ticks = dice.between(1, 3); ticks > 0; ticks--) {
    const speakers = dice.shuffle(world.units).slice(0, dice.between(0, 2));
    stage.tick(
      ...speakers.map((one) =>
        stage.command(one, signal(stage), ...(dice.chance(0.3) ? [signal(stage)] : [])),
      ),
    );
  }
  stage.tick();
}

/** A hacker between corpses, who listens, lets go, changes over or walks off. */
export function eavesdrop(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const hacker = stage.unit('red', stage.spot());
  const corpse = (team: string, side: number, beyond: number): Unit =>
    stage.unit(team, stage.beside(hacker, heading + side, stage.gap(beyond)), {
      energyReserve: dice.chance(0.9) ? 0 : 30,
    });
  const first = corpse(dice.chance(0.9) ? 'blue' : 'red', 180, 0.15);
  const second = dice.chance(0.4) ? corpse(dice.pick(['green', 'blue']), 100, 0.3) : first;
  const speakers = ['blue', 'green', 'red']
    .filter((team) => team === 'blue' || dice.chance(0.4))
    .map((team) => stage.unit(team, stage.spot(1)));
  const talk = (): void =>
    stage.tick(
      ...speakers
        .slice(0, 2)
        .map((one) => stage.command(one, { ...signal(stage), kind: `from ${one.team}` })),
    );

  if (dice.chance(0.3)) talk();
  stage.act(hacker, { type: 'hack', targetId: first.id });
  talk();
  if (stage.has('movement') && dice.chance(0.5)) {
    // Six legs take it past the end of the link.
    const speed = Math.min(Math.max(1, rules.hackBreakMeters / 1.6), rules.maxSpeedMetersPerSecond);
    const pace = Math.max(1, rules.hackBreakMeters / 1.6 / speed);
    for (let legs = dice.pick([dice.between(1, 6), 6, 8]); legs > 0; legs--) {
      stage.act(hacker, move(stage, heading, speed));
      stage.wait(stage.ticks((pace * dice.between(6, 12)) / 30));
      talk();
    }
  }
  const last = dice.pick([first.id, first.id, second.id, second.id, 'nobody']);
  stage.act(hacker, dice.chance(0.1) ? { type: 'withdraw' } : { type: 'hack', targetId: last });
  talk();
}
