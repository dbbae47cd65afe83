import type { Unit } from '@rulewright/spec-scifi';
import { ahead } from '@rulewright/spec-scifi/toolkit';
import { anyAction, claimedOf, grab, hack, move, shot, signal, siphon } from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';
import { settle } from './weapons.js';

/** A large team and some strangers. One unit signals many times, as others leave. */
export function assembly(stage: Stage): void {
  const { dice, world } = stage;
  const size = dice.between(7, 13);
  for (let n = 0; n < size; n++) {
    const at = {
      x: 0.6 + ((world.widthMeters - 1.2) * (n % 4)) / 3,
      y: 0.6 + 3 * Math.floor(n / 4),
    };
    const team = dice.chance(0.75) ? 'red' : dice.pick(['Red', 'red2', 'blue']);
    stage.unit(team, at, dice.chance(0.1) ? { energyReserve: 0 } : {});
  }
  const [speaker, ...others] = dice.shuffle(world.units) as [Unit, ...Unit[]];
  const leavers = others.slice(0, dice.pick([0, 0, 1, 2, 3]));
  const call = signal(stage);
  if (leavers.length > 0)
    stage.tick(...leavers.map((one) => stage.command(one, { type: 'withdraw' })));
  stage.act(
    speaker,
    call,
    ...Array.from({ length: dice.pick([0, 1, 11]) }, () => dice.pick([call, signal(stage)])),
  );
  stage.act(speaker, call);
}

/** A new enemy drains a unit and fires at it, from some direction. */
function assault(stage: Stage, victim: Unit, side: number): void {
  const from = side + stage.dice.between(-80, 80);
  const foe = stage.unit('blue', ahead(victim, from, 2), { upperBodyFacingDegrees: from + 180 });
  if (stage.has('siphon')) stage.act(foe, siphon(stage, victim.id));
  if (stage.has('projectiles')) stage.act(foe, shot(stage, from + 180));
  settle(stage, 2);
}

/** A link that is made and ended several times, shared, held for long, or made to a unit that has just died. */
export function wiretap(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const fresh = stage.has('siphon') && dice.chance(0.3);
  const corpse = stage.unit('blue', stage.spot(), { energyReserve: fresh ? 0.5 : 0 });
  const hacker = stage.unit('red', stage.beside(corpse, heading, stage.gap()));
  const team = dice.pick(['red', 'red', 'green']);
  const other = stage.unit(team, stage.beside(corpse, heading + 180, stage.gap()));
  const speaker = stage.unit('blue', stage.spot(1));
  const talk = (): void => stage.act(speaker, { ...signal(stage), kind: 'go' });

  if (!fresh && stage.has('recovery') && dice.chance(0.3)) stage.zone(corpse, 2);
  if (fresh) stage.act(hacker, hack(corpse), siphon(stage, corpse.id, 5));
  const hackers = dice.chance(0.5) ? [hacker, other] : [hacker];
  stage.tick(...hackers.map((one) => stage.command(one, hack(corpse))));
  talk();
  const chores = claimedOf(stage, ['aim', 'scan', 'defend', 'project', 'signal', 'siphon', 'grab']);
  for (let turns = dice.pick([1, 2, 5]); turns > 0; turns--) {
    const turn = dice.pick([
      'toggle',
      'toggle',
      'toggle',
      'chore',
      'attack',
      'attack',
      'wait',
      'leave',
    ]);
    if (turn === 'toggle') stage.act(hacker, hack(corpse));
    if (turn === 'chore') stage.act(hacker, anyAction(stage, hacker, dice.pick(chores)));
    if (turn === 'attack') assault(stage, hacker, heading);
    if (turn === 'wait') stage.wait(dice.pick([2, 2, 12]) * rules.ticksPerSecond);
    if (turn === 'leave') stage.act(dice.pick(hackers), { type: 'withdraw' });
    talk();
  }
}

/** The hacker and the corpse come apart: it walks off and back, or the corpse is towed away. */
export function parting(stage: Stage): void {
  const { dice, rules } = stage;
  if (!stage.has('movement')) return wiretap(stage);
  const heading = stage.heading();
  const hacker = stage.unit('red', stage.spot(5));
  const corpse = stage.unit('blue', stage.beside(hacker, heading, stage.snug), {
    energyReserve: 0,
  });
  const speaker = stage.unit('blue', ahead(hacker, heading + 90, 3));
  const towed = stage.has('towing') && dice.chance(0.2);
  const mover = towed ? stage.unit('blue', stage.beside(corpse, heading, stage.snug)) : hacker;
  stage.act(hacker, hack(corpse));
  if (towed) stage.act(mover, grab(corpse));

  const speed = Math.min(1.5, rules.maxSpeedMetersPerSecond);
  const walk = (way: number, meters: number): void => {
    const go: PlannedAction = { ...move(stage, way, speed), speedMetersPerSecond: speed };
    for (let left = stage.ticks(meters / speed); left > 0; left -= rules.ticksPerSecond) {
      stage.act(mover, go);
      stage.wait(Math.min(left, rules.ticksPerSecond) - 2);
      stage.act(speaker, { type: 'signal', kind: 'go' });
    }
  };
  const [limit, radii] = [rules.hackBreakMeters, 2 * rules.bodyRadiusMeters];
  if (towed) return walk(heading, limit + 2.5);
  // The frames come just short of where the link must hold, and just past where it must be gone.
  const lag = speed ** 2 / 2 / rules.accelerationMps2;
  walk(heading + 180, limit - radii - stage.snug + lag - stage.number(0.08, 0.16, 2));
  if (dice.chance(0.2)) return stage.act(hacker, hack(corpse));
  walk(heading + 180, radii + stage.number(0.15, 0.3, 2));
  if (dice.chance(0.4)) walk(heading, radii + 0.6 + 4 * lag);
}

/** A hacker among corpses links to one, tries a teammate's, changes to another, and goes back, or steps away and lets go. */
export function changeover(stage: Stage): void {
  const { dice } = stage;
  const heading = stage.heading();
  const hacker = stage.unit('red', stage.spot());
  const sides = ['blue', 'green'].map((team, n) => ({
    corpse: stage.unit(team, stage.beside(hacker, heading + 180 * n, stage.gap()), {
      energyReserve: 0,
    }),
    speaker: stage.unit(team, ahead(hacker, heading + 90 + 180 * n, 3)),
  }));
  const fallen = stage.unit('red', stage.beside(hacker, heading + 90, stage.gap()), {
    energyReserve: 0,
  });
  const [first, second] = sides.map(({ corpse }) => corpse) as [Unit, Unit];
  const last = dice.pick([first, second, second]);
  for (const [n, corpse] of [first, fallen, second, last].entries()) {
    if (n === 3 && last === second && stage.has('movement')) {
      stage.act(hacker, move(stage, heading + 270, 1));
      stage.wait(stage.ticks(0.7));
    }
    stage.act(hacker, hack(corpse));
    stage.tick(
      ...sides.map(({ speaker }) => stage.command(speaker, { type: 'signal', kind: speaker.team })),
    );
  }
}
