import type { Exchange, Law, Mismatch } from '@rulewright/spec';
import type { Input, Scifi, ScifiParameters } from '@rulewright/spec-scifi';
import {
  ahead,
  clearance,
  distance,
  hasRecovery,
  offsets,
  rounded,
} from '@rulewright/spec-scifi/toolkit';
import { facing, go, keepGoing, lane } from '../generators/motifs/motion.js';
import { actionsIn, edited } from '../generators/scenes/inputs.js';
import { rulesOf, scenes, type Stage } from '../generators/scenes/stage.js';
import { recordsIn, sentIn } from './outcomes.js';
import { NOTICEABLE_METERS, paired, pathOf } from './tracks.js';

const KG = { light: 5, heavy: 200 };

/** The share of the distance, and the metres, by which heavier cargo may get farther. */
const FARTHER = { share: 0.02, meters: 0.02 };

/** The least difference between two costs that is no rounding. */
const NOTICEABLE_ENERGY = 1e-4;

/** The ticks at the end of a haul that count as its cruise, and those for which a wall is pushed. */
const TICKS = { cruise: 8, push: 15 };

/** How far light cargo must be moved. */
const LEAST_METERS = 0.1;

function trial(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const { from, meters } = lane(stage, heading, 2);
  const holder = stage.unit('red', from, facing(heading));
  const massKg = dice.pick([1, 2, KG.light]);
  const crate = stage.object('crate', holder, heading + 180, stage.snug, { massKg });
  stage.act(holder, { type: 'grab', targetId: crate.id });
  // A penalty may lower only the top speed.
  const top = rules.maxSpeedMetersPerSecond;
  const runUp = top / rules.accelerationMps2;
  keepGoing(
    stage,
    holder,
    go(heading, top),
    stage.ticks(Math.min(runUp + 0.7, meters / top + runUp / 2)),
  );
}

function weighing(input: Input, massKg: number): Input {
  return edited(input, ({ world }) => world.objects?.forEach((one) => (one.massKg = massKg)));
}

/** The same haul, with a wall in front of the holder. */
function walled(input: Input, rules: ScifiParameters): Input {
  return edited(input, (copy) => {
    const [holder] = copy.world.units;
    const heading = actionsIn(copy).find(({ type }) => type === 'move')?.directionDegrees;
    if (!holder || heading === undefined || heading % 90 !== 0) return;
    const { x, y } = ahead(holder, heading, rules.bodyRadiusMeters + 1.001);
    copy.world.walls = [{ x: rounded(x - 1, 4), y: rounded(y - 1, 4), width: 2, height: 2 }];
    copy.steps = [...copy.steps.slice(0, 2), { op: 'wait', ticks: TICKS.push }];
  });
}

/** How far a lone unit has got, and what it has paid, after each tick for which it surely tows. */
interface Haul {
  massKg: number;
  meters: number[];
  costs: number[];
}

function haulOf(run: Exchange<Scifi>, rules: ScifiParameters): Haul | undefined {
  const { world } = run.input;
  const [[unit, ...others], [crate, ...more]] = [world.units, world.objects ?? []];
  const [grab, ...moves] = sentIn(run);
  const heading = moves[0]?.action.directionDegrees;
  if (!unit || !crate || others.length + more.length > 0 || hasRecovery(world)) return undefined;
  if (grab?.action.type !== 'grab' || heading === undefined) return undefined;
  if (moves.some(({ action }) => action.speedMetersPerSecond !== rules.maxSpeedMetersPerSecond))
    return undefined;
  const massKg = grab.result?.success ? crate.massKg : 0;
  const reserves = recordsIn(run).map(({ units }) => units[unit.id]?.energyReserve ?? 0);
  const places = paired(pathOf(run, unit.id), pathOf(run, crate.id));
  // Cargo that lags may snap its tether, and an edge of the arena may stop the haul.
  const end = places.findIndex(
    ([holder, cargo]) =>
      (massKg > 0 && distance(holder, cargo) > rules.towBreakDistanceMeters) ||
      clearance({ ...world, walls: [] }, holder) < 1,
  );
  const path = places.slice(0, end < 0 ? undefined : end);
  return {
    massKg,
    meters: path.map(([at]) => offsets(unit, heading, at).along),
    costs: path.map((_, n) => (reserves[0] ?? 0) - (reserves[n] ?? 0)),
  };
}

/** How far each of two hauls got and what it cost, over the ticks that both have, or the last few of them. */
function sideBySide(first: Haul, second: Haul, ticks = Infinity): [Tally, Tally] {
  const to = Math.min(first.meters.length, second.meters.length) - 1;
  const span = (values: number[]): number =>
    (values[to] ?? 0) - (values[Math.max(0, to - ticks)] ?? 0);
  const tally = ({ massKg, meters, costs }: Haul): Tally => ({
    massKg,
    meters: span(meters),
    cost: span(costs),
  });
  return [tally(first), tally(second)];
}

interface Tally {
  massKg: number;
  meters: number;
  cost: number;
}

function wrong([of, than]: [Tally, Tally], expected: string): Mismatch[] {
  const spelled = ({ meters, cost }: Tally): string =>
    `${rounded(meters, 3)} m for ${rounded(cost, 4)} energy`;
  const other = `${expected} than with ${than.massKg} kg: ${spelled(than)}`;
  return [
    { subject: `with ${of.massKg} kg`, field: 'the haul', expected: other, actual: spelled(of) },
  ];
}

/** The two hauls up to the first tick in which the heavier has got farther, if there is one. */
function aheadOf(heavier: Haul, lighter: Haul): [Tally, Tally] | undefined {
  const tick = heavier.meters.findIndex(
    (meters, n) => meters > (lighter.meters[n] ?? Infinity) * (1 + FARTHER.share) + FARTHER.meters,
  );
  return tick < 0
    ? undefined
    : sideBySide({ ...heavier, meters: heavier.meters.slice(0, tick + 1) }, lighter);
}

/** Whether a haul has reached a steady speed, without which a lower top speed would not show. */
function hasSettled({ meters }: Haul): boolean {
  const at = (ago: number): number => meters.at(-1 - ago) ?? NaN;
  const [last, before] = [at(0) - at(TICKS.cruise / 2), at(TICKS.cruise / 2) - at(TICKS.cruise)];
  return last < 1.03 * before;
}

export const cargo: Law<Scifi> = {
  id: 'law.cargo',
  title: 'Heavy cargo has a price',
  text: (p) =>
    `Light cargo can be moved, and heavier cargo is never ahead of lighter, to within ${100 * FARTHER.share}% and ` +
    `${FARTHER.meters} m. A haul of ${KG.heavy} kg is both slower and dearer than one of ${KG.light} kg ` +
    'or less, by any amount. It is dearer ' +
    (p.towMaxEnergyPerTick > 0
      ? 'in the same time: from rest, while cruising, or while pushing at a wall.'
      : 'by the metre, since `towMaxEnergyPerTick` is 0.'),
  needs: ['towing'],
  weight: 1,
  inputs: scenes(trial),
  related(input, dice, referee) {
    const heavy = weighing(input, KG.heavy);
    const third = dice.chance(0.5)
      ? weighing(input, dice.pick([20, 60, 120]))
      : edited(input, (copy) => actionsIn(copy).forEach((action) => delete action.targetId));
    return [heavy, third, ...[input, heavy].map((one) => walled(one, rulesOf(referee)))];
  },
  check(runs, referee) {
    const rules = rulesOf(referee);
    const [light, heavy, third, lightPush, heavyPush] = runs.map((run) => haulOf(run, rules));
    if (!light?.massKg || light.massKg > KG.light || !heavy?.massKg || !third) return 'idle';
    if (!lightPush || !heavyPush || light.meters.length < 2 * TICKS.cruise) return 'idle';
    const hauls = [light, heavy, third].sort((a, b) => b.massKg - a.massKg) as [Haul, Haul, Haul];
    const gained = aheadOf(hauls[0], hauls[1]) ?? aheadOf(hauls[1], hauls[2]);
    if (gained) return wrong(gained, 'no farther');
    const whole = sideBySide(heavy, light);
    const [more, less] = whole;
    if ((light.meters.at(-1) ?? 0) < LEAST_METERS) {
      const expected = `at least ${LEAST_METERS} m`;
      return [
        {
          subject: `with ${light.massKg} kg`,
          field: 'the haul',
          expected,
          actual: `${rounded(less.meters, 3)} m`,
        },
      ];
    }
    if (hasSettled(light) && more.meters > less.meters - NOTICEABLE_METERS)
      return wrong(whole, 'slower');

    const dearer =
      [whole, sideBySide(heavy, light, TICKS.cruise), sideBySide(heavyPush, lightPush)].some(
        ([a, b]) => a.cost > b.cost + NOTICEABLE_ENERGY,
      ) ||
      (rules.towMaxEnergyPerTick === 0 && more.cost * less.meters >= less.cost * more.meters);
    return dearer ? 'held' : hasSettled(light) ? wrong(whole, 'dearer') : 'idle';
  },
};
