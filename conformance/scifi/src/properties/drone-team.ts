import type { Exchange, Law } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { ahead, angleBetween, bearing, distance, rounded } from '@rulewright/spec-scifi/toolkit';
import { deploy } from '../generators/motifs/drones.js';
import { edited } from '../generators/scenes/inputs.js';
import { scenes, type Stage } from '../generators/scenes/stage.js';
import { blastIn, sightingsIn } from './tracks.js';

/** A drone has gone for a unit if it ends within these degrees of its bearing, and these metres nearer to it. */
const HOMING = { degrees: 15, meters: 0.3 };

/** An enemy is so many degrees from the teammate, so that a drone's course tells them apart. */
const ENEMY_DEGREES = 120;

function trial(stage: Stage): void {
  const heading = stage.heading();
  const owner = stage.unit('red', stage.centre, { energyReserve: stage.rules.energyMax });
  stage.unit('red', ahead(owner, heading + 45, stage.number(2.5, 3.5)));
  if (stage.dice.chance(0.5)) stage.unit('blue', ahead(owner, heading + 45 + ENEMY_DEGREES, 5));
  const allRound = { type: 'scan', arcDegrees: 360, rangeMeters: 6, durationSeconds: 0.5 };
  stage.act(owner, allRound, deploy(heading));
  stage.wait(stage.ticks(1.5));
  stage.tick();
}

/** Whether the drone of a run has gone for the one teammate of its owner. */
function hasHomed(run: Exchange<Scifi>): boolean {
  const { world, steps } = run.input;
  const ownerId = steps[0]?.op === 'tick' && steps[0].commands?.[0]?.playerId;
  const owner = world.units.find(({ id }) => id === ownerId);
  const friend = world.units.find((one) => one !== owner && one.team === owner?.team);
  const end = blastIn(run) ?? sightingsIn(run).at(-1);
  if (!owner || !friend || !end) return false;
  const isAmbiguous = world.units.some(
    (one) =>
      one.team !== owner.team &&
      angleBetween(bearing(owner, one), bearing(owner, friend)) < ENEMY_DEGREES / 2,
  );
  if (isAmbiguous) return false;
  return (
    angleBetween(bearing(owner, end), bearing(owner, friend)) < HOMING.degrees &&
    distance(end, friend) < distance(owner, friend) - HOMING.meters
  );
}

export const droneTeam: Law<Scifi> = {
  id: 'law.drone-team',
  title: 'No drone homes in on a teammate',
  text: () =>
    'If a teammate is put on each of four sides of a launch in turn, the drone does not go for it ' +
    'every time, whatever target it names, and with or without an enemy in sight.',
  needs: ['drones'],
  when: (p) => p.dronesPerUnit > 0,
  weight: 1,
  inputs: scenes(trial),
  related: (input) =>
    [90, 180, 270].map((turn) =>
      edited(input, ({ world }) => {
        const centre = { x: world.widthMeters / 2, y: world.heightMeters / 2 };
        for (const unit of world.units) {
          const { x, y } = ahead(centre, bearing(centre, unit) + turn, distance(centre, unit));
          Object.assign(unit, { x: rounded(x, 3), y: rounded(y, 3) });
        }
      }),
    ),
  check(runs) {
    const { world } = runs[0]?.input ?? {};
    const isCentred = world?.units.some(
      ({ x, y }) => x === world.widthMeters / 2 && y === world.heightMeters / 2,
    );
    if (!isCentred || runs.length < 4) return 'idle';
    if (!runs.every(hasHomed)) return 'held';
    const actual = 'toward the teammate, on all four sides';
    return [{ subject: 'the drone', field: 'course', expected: 'not after a teammate', actual }];
  },
};
