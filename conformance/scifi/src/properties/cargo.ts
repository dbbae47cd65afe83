import { type Dice, type Law, type Mismatch, valuesOf } from '@rulewright/spec';
import type { Input, Scifi, ScifiParameters } from '@rulewright/spec-scifi';
import { ahead, bearing, rounded } from '@rulewright/spec-scifi/toolkit';
import { facing, go, keepGoing, lane } from '../generators/motifs/motion.js';
import { grab } from '../generators/scenes/actions.js';
import { actionsIn, edited } from '../generators/scenes/inputs.js';
import { type PlannedAction, scenes, type Stage } from '../generators/scenes/stage.js';
import { type Haul, haulOf, headingOf, sideBySide, type Tally } from './hauls.js';
import { lostGain, restingHauls } from './resting-haul.js';
import { NOTICEABLE_METERS } from './tracks.js';

const KG = { light: 5, heavy: 200 };

/** The share of the distance, and the metres, by which heavier cargo may get farther. */
const FARTHER = { share: 0.02, meters: 0.02 };

/** The least difference between two costs that is no rounding. */
const NOTICEABLE_ENERGY = 1e-4;

/** The ticks at the end of a haul that count as its cruise, and those for which a wall is pushed. */
const TICKS = { cruise: 8, push: 15 };

/** How far light cargo must be moved. */
const LEAST_METERS = 0.1;

/** The runs of a case in which the holder moves. Those in which it rests come after them. */
const HAULS = 7;

function trial(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const { from, meters } = lane(stage, heading, 2);
  const holder = stage.unit('red', from, facing(heading));
  const massKg = dice.pick([1, 2, KG.light]);
  // The holder may have held a feather before. Both are small then, so that they never meet.
  const small = dice.chance(0.35) && { radiusMeters: 0.15 };
  const crate = stage.object('crate', holder, heading + 180, stage.snug, { massKg, ...small });
  if (small) {
    const { id } = stage.object('crate', holder, heading + 90, stage.snug, { massKg: 1, ...small });
    for (const targetId of [id, id]) stage.act(holder, { type: 'grab', targetId });
  }
  // A penalty may lower only the top speed.
  const top = rules.maxSpeedMetersPerSecond;
  const runUp = top / rules.accelerationMps2;
  const sprint = go(heading, top);
  const opening: PlannedAction[] = [
    dice.chance(0.35) ? { ...go(0, top), directionFrame: 'body' } : sprint,
  ];
  if (dice.chance(0.35)) opening.push(grab(crate));
  else stage.act(holder, grab(crate));
  const ticks = stage.ticks(Math.min(runUp + 0.7, meters / top + runUp / 2));
  keepGoing(stage, holder, sprint, ticks, opening);
}

function weighing(input: Input, massKg: number): Input {
  return edited(input, ({ world }) => Object.assign(world.objects?.[0] ?? {}, { massKg }));
}

/** The same run, with an aim that turns nothing in place of each grab. */
function emptyHanded(input: Input): Input {
  return edited(input, (copy) => {
    for (const action of actionsIn(copy).filter(({ type }) => type === 'grab')) {
      delete action.targetId;
      Object.assign(action, { type: 'aim', directionDegrees: 0, directionFrame: 'body' });
    }
  });
}

/** The same haul, with a wall in front of the holder. */
function walled(input: Input, rules: ScifiParameters): Input {
  return edited(input, (copy) => {
    const [holder] = copy.world.units;
    const heading = holder && headingOf(copy, holder);
    if (!holder || heading === undefined || heading % 90 !== 0) return;
    const { x, y } = ahead(holder, heading, rules.bodyRadiusMeters + 1.001);
    copy.world.walls = [{ x: rounded(x - 1, 4), y: rounded(y - 1, 4), width: 2, height: 2 }];
    const waits = copy.steps.findIndex(({ op }) => op === 'wait');
    const push = { op: 'wait', ticks: TICKS.push } as const;
    copy.steps = [...copy.steps.slice(0, waits < 0 ? undefined : waits), push];
  });
}

/** The same haul, with its holder's client away between its commands. */
function unattended(input: Input): Input {
  return edited(input, ({ world, steps }) => {
    for (const step of steps)
      if (step.op === 'wait') step.disconnected = world.units.map(({ id }) => id);
  });
}

/** The same haul, with a corpse or a teammate in place of the crate. */
function withUnit(input: Input, dice: Dice, rules: ScifiParameters): Input {
  return edited(input, ({ world, steps }) => {
    const [[holder], [crate]] = [world.units, world.objects ?? []];
    if (!holder || !crate) return;
    const { x, y } = ahead(
      holder,
      bearing(holder, crate),
      2 * rules.bodyRadiusMeters + rules.reachMeters / 2,
    );
    const energyReserve = dice.pick([0, holder.energyReserve]);
    world.units.push({
      ...holder,
      id: crate.id,
      x: rounded(x, 3),
      y: rounded(y, 3),
      energyReserve,
    });
    world.objects?.shift();
    const actions = [{ id: 'consent', type: 'allow-tow', enabled: true }];
    if (energyReserve > 0)
      steps.unshift({ op: 'tick', commands: [{ playerId: crate.id, actions }] });
  });
}

const loadOf = ({ massKg }: Tally): string => (massKg === undefined ? 'a unit' : `${massKg} kg`);

function wrong([of, than]: [Tally, Tally], expected: string): Mismatch[] {
  const spelled = ({ meters, cost }: Tally): string =>
    `${rounded(meters, 3)} m for ${rounded(cost, 4)} energy`;
  const other = `${expected} than with ${loadOf(than)}: ${spelled(than)}`;
  return [
    { subject: `with ${loadOf(of)}`, field: 'the haul', expected: other, actual: spelled(of) },
  ];
}

const isSlower = ([a, b]: [Tally, Tally]): boolean => a.meters < b.meters - NOTICEABLE_METERS;
const isDearer = ([a, b]: [Tally, Tally]): boolean => a.cost > b.cost + NOTICEABLE_ENERGY;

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

/** Whether the end of a push at a wall cost nothing, although its move surely still ran. */
function isFree({ costs }: Haul, rules: ScifiParameters): boolean {
  const runs = (rules.moveLifetimeSeconds - 0.25) * rules.ticksPerSecond > costs.length + 2;
  if (!runs || costs.length < TICKS.push || rules.motorEnergyCost < 10 * NOTICEABLE_ENERGY)
    return false;
  return (costs.at(-1) ?? 0) - (costs.at(-1 - TICKS.cruise) ?? 0) < NOTICEABLE_ENERGY;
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
      : 'by the metre, since `towMaxEnergyPerTick` is 0.') +
    ' A corpse or a teammate makes a haul slower or dearer than none, and a lost connection makes none faster. ' +
    'Cargo does not make a push at a wall free, and a unit that stands in a zone with it still gains there.',
  needs: ['towing'],
  weight: 1,
  inputs: scenes(trial),
  related(input, dice, referee) {
    const rules = valuesOf(referee);
    const heavy = weighing(input, KG.heavy);
    const other = dice.chance(0.3)
      ? weighing(input, dice.pick([20, 60, 120]))
      : withUnit(input, dice, rules);
    return [
      heavy,
      emptyHanded(input),
      other,
      walled(input, rules),
      walled(heavy, rules),
      unattended(heavy),
      ...restingHauls(input, referee),
    ];
  },
  check(runs, referee) {
    const rules = valuesOf(referee);
    const hauls = runs.slice(0, HAULS).map((run) => haulOf(run, rules));
    const [light, heavy, none, other, lightPush, heavyPush, away] = hauls;
    const lost = lostGain(runs.slice(HAULS), referee);
    if (lost.length > 0) return lost;
    if (!light?.massKg || light.massKg > KG.light || !heavy?.massKg || !none || !other)
      return 'idle';
    if (!lightPush || !heavyPush) return 'idle';
    const gained =
      aheadOf(heavy, light) ??
      aheadOf(light, none) ??
      (other.massKg ? (aheadOf(heavy, other) ?? aheadOf(other, light)) : aheadOf(other, none));
    if (gained) return wrong(gained, 'no farther');
    const unwatched = away && aheadOf(away, heavy);
    if (unwatched) return wrong(unwatched, 'with its client away, no farther');
    const meters = light.meters.at(-1) ?? 0;
    if (meters < LEAST_METERS && light.meters.length >= 2 * TICKS.cruise) {
      const [expected, actual] = [`at least ${LEAST_METERS} m`, `${rounded(meters, 3)} m`];
      return [{ subject: `with ${light.massKg} kg`, field: 'the haul', expected, actual }];
    }

    if (isFree(lightPush, rules)) {
      const subject = `with ${light.massKg} kg`;
      return [{ subject, field: 'the cost of a push at a wall', expected: 'above 0', actual: 0 }];
    }

    const whole = sideBySide(heavy, light);
    const [more, less] = whole;
    const dearer =
      [whole, sideBySide(heavy, light, TICKS.cruise), sideBySide(heavyPush, lightPush)].some(
        isDearer,
      ) ||
      (rules.towMaxEnergyPerTick === 0 && more.cost * less.meters >= less.cost * more.meters);
    if (!hasSettled(light)) return dearer ? 'held' : 'idle';
    if (!isSlower(whole)) return wrong(whole, 'slower');
    if (!dearer) return wrong(whole, 'dearer');
    const carried = sideBySide(other, none);
    const felt = other.massKg !== undefined || isSlower(carried) || isDearer(carried);
    return felt ? 'held' : wrong(carried, 'slower or dearer');
  },
};
