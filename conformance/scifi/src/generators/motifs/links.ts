import type { Unit } from '@rulewright/spec-scifi';
import { hack, move, signal } from '../scenes/actions.js';
import type { Stage } from '../scenes/stage.js';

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
  stage.act(hacker, hack(first));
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
