import type { Exchange, Law, Mismatch } from '@rulewright/spec';
import type { Scifi, ScifiParameters } from '@rulewright/spec-scifi';
import { clearance, distance, rounded } from '@rulewright/spec-scifi/toolkit';
import { lane } from '../generators/motifs/motion.js';
import { actionsIn, edited } from '../generators/scenes/inputs.js';
import { rulesOf, scenes, type Stage } from '../generators/scenes/stage.js';
import { recordsIn, sentIn } from './outcomes.js';

const HEAVY_KG = 200;

/** The share by which heavier cargo may be cheaper by the metre. */
const CHEAPER = 0.25;

/** The share of the distance, and the metres, by which heavier cargo may get farther. */
const FARTHER = { share: 0.02, meters: 0.02 };

function trial(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 45 * dice.between(0, 7);
  const holder = stage.unit('red', lane(stage, heading, 2.5).from);
  const crate = stage.object('crate', holder, heading + 180, stage.snug, {
    massKg: dice.pick([5, 20, 60]),
  });
  stage.act(holder, { type: 'grab', targetId: crate.id });
  // A penalty may lower only the top speed.
  const speedMetersPerSecond = rules.maxSpeedMetersPerSecond;
  stage.act(holder, {
    type: 'move',
    directionDegrees: heading,
    directionFrame: 'world',
    speedMetersPerSecond,
  });
  stage.wait(stage.ticks(secondsOf(rules)));
}

/** How long a trial lasts. */
function secondsOf(rules: ScifiParameters): number {
  const speed = rules.maxSpeedMetersPerSecond;
  return Math.min(rules.moveLifetimeSeconds - 0.3, 1 + speed / rules.accelerationMps2, 7 / speed);
}

/** How far a unit must get for a trial to count: less where even a sound motor does not get far. */
function leastMeters(rules: ScifiParameters): number {
  const seconds = secondsOf(rules);
  const speed = Math.min(rules.maxSpeedMetersPerSecond, rules.accelerationMps2 * seconds);
  return 0.75 * Math.min(1, speed * (seconds - speed / rules.accelerationMps2 / 2));
}

interface Haul {
  massKg: number;
  meters: number;
  cost: number;
}

/** How far a lone unit got over open ground, and at what cost, after a grab and one move. */
function haulOf(run: Exchange<Scifi>): Haul | undefined {
  const { world } = run.input;
  const [
    {
      units: [unit, ...others],
      objects: [crate, ...more] = [],
    },
    records,
  ] = [world, recordsIn(run)];
  const [grab, move, ...rest] = sentIn(run);
  const path = records.flatMap(({ units }) => units[unit?.id ?? ''] ?? []);
  const [first, last] = [path[0], path.at(-1)];
  if (!crate || !first || !last || others.length + more.length + rest.length > 0) return undefined;
  if (
    grab?.action.type !== 'grab' ||
    move?.action.type !== 'move' ||
    world.zones ||
    world.energyRegenPerSecond
  )
    return undefined;
  const open = path.every(
    (at) =>
      clearance(world, at) > 1 &&
      distance(at, crate) > distance(first, crate) - 0.01 &&
      at.energyReserve > 1,
  );
  const massKg = grab.result?.success ? crate.massKg : 0;
  return open
    ? { massKg, meters: distance(first, last), cost: first.energyReserve - last.energyReserve }
    : undefined;
}

export const cargo: Law<Scifi> = {
  id: 'law.cargo',
  title: 'Heavy cargo has a price',
  text: () =>
    `Heavier cargo is never faster to move, to within ${100 * FARTHER.share}% and ${FARTHER.meters} m, nor ` +
    `more than ${100 * CHEAPER}% cheaper by the metre, and ${HEAVY_KG} kg is slower or dearer than none.`,
  needs: ['towing'],
  weight: 1,
  inputs: scenes(trial),
  related: (input) => [
    edited(input, ({ world }) => world.objects?.forEach((one) => (one.massKg = HEAVY_KG))),
    edited(input, (copy) => actionsIn(copy).forEach((action) => delete action.targetId)),
  ],
  check(runs, referee) {
    const [light, heavy, none] = runs.map(haulOf);
    if (!light?.massKg || !heavy?.massKg || !none || none.meters < leastMeters(rulesOf(referee)))
      return 'idle';
    const wrong = (of: Haul, expected: string, than: Haul): Mismatch[] => {
      const spelled = ({ meters, cost }: Haul): string =>
        `${rounded(meters, 2)} m for ${rounded(cost, 3)} energy`;
      const other = `${expected} than with ${than.massKg} kg: ${spelled(than)}`;
      return [
        {
          subject: `with ${of.massKg} kg`,
          field: 'the haul',
          expected: other,
          actual: spelled(of),
        },
      ];
    };
    for (const [more, less] of [
      [heavy, light],
      [light, none],
    ] as const) {
      if (more.meters > less.meters * (1 + FARTHER.share) + FARTHER.meters)
        return wrong(more, 'no farther', less);
      const cheaper =
        more.cost * less.meters < (1 - CHEAPER) * less.cost * more.meters && more.cost < less.cost;
      if (cheaper) return wrong(more, 'no cheaper by the metre', less);
    }
    const felt = heavy.meters < none.meters - 0.01 || heavy.cost > none.cost + 0.001;
    return felt ? 'held' : wrong(heavy, 'slower or dearer', none);
  },
};
