import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { holdsItsSpeed, isResting, isStalled, isTowing, STALL } from '../state/ground.js';
import { type Actor, type Manoeuvre, NEVER } from '../state/scene.js';
import { atLeast, between, exactly, NOTHING, plus } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { percent, stretched } from '../state/tolerances.js';
import { book, RESERVE } from './energy.js';

/** Shares of the full rate, which is the cost of one tick at full acceleration. */
const SHARE = { straining: 0.7, cruising: 0.2, windingDown: 0.1 };

/** A stop that takes longer than this many times what full acceleration needs may be friction's work. */
const COASTING_FACTOR = { asked: 1.25, unasked: 1.1 };

/** A smoothed motor needs these ticks to wind down after its unit has stopped. */
const windDownTicks = (p: ScifiParameters): number => stretched(60, p);

export const chapter = new Chapter<ScifiParameters>({ needs: ['movement'] });

export const fullRateCost = chapter.clause({
  id: 'motor.full-rate',
  title: 'Thrust costs energy',
  text: (p) =>
    `A tick costs \`motorEnergyCost\` (${p.motorEnergyCost}) times the share of full ` +
    'acceleration that the motor applies, and so never more than that full rate.',
  rule: (p: ScifiParameters): Span => between(0, p.motorEnergyCost),
});

/** The ticks that full acceleration needs to change a velocity by so much. */
export function ticksToChange(metersPerSecond: number, p: ScifiParameters): number {
  return (metersPerSecond / p.accelerationMps2) * p.ticksPerSecond;
}

/** Whether a stop may be friction's work. Its length is known to within two ticks. */
export function mayBeCoasting({ slowing = 0, unasked }: Manoeuvre, needed: number): boolean {
  if (unasked) return slowing + 2 > COASTING_FACTOR.unasked * needed;
  // Where full acceleration needs less than a tick, places cannot tell braking from coasting.
  return needed < 1 || slowing > COASTING_FACTOR.asked * needed;
}

const costOfChange = (metersPerSecond: number, p: ScifiParameters): Span =>
  atLeast(SHARE.straining * ticksToChange(metersPerSecond, p) * p.motorEnergyCost);

const DEAR =
  `on open ground costs at least ${percent(SHARE.straining)} of the full rate, for each tick that ` +
  'full acceleration would need for the change of velocity.';

export const startingCost = chapter.clause({
  id: 'motor.starting',
  title: 'Getting up to speed is dear',
  echoOf: ['motion.acceleration'],
  text: () => `Speeding up ${DEAR}`,
  rule: costOfChange,
  mistakes: { 'starts for nothing': () => NOTHING },
});

export const brakingCost = chapter.clause({
  id: 'motor.braking',
  title: 'Braking is dear',
  text: () =>
    `Slowing down or stopping ${DEAR} A stop that takes over ${COASTING_FACTOR.asked} times that long, ` +
    'and a tick more, counts as coasting and may be free. So does one after a move has run out, ' +
    `unless it surely takes at most ${COASTING_FACTOR.unasked} times that long.`,
  rule: costOfChange,
  mistakes: { 'brakes for nothing': () => NOTHING },
});

export const turningCost = chapter.clause({
  id: 'motor.turning',
  title: 'Turning is dear',
  echoOf: ['motor.braking'],
  text: () => `Turning ${DEAR}`,
  rule: costOfChange,
  mistakes: { 'turns for nothing': () => NOTHING },
});

/** The clause on the cost of each kind of change. */
export const COST_OF = { starting: startingCost, braking: brakingCost, turning: turningCost };

export const cruisingCost = chapter.clause({
  id: 'motor.cruising',
  title: 'Cruising is cheap',
  text: () => `Cruising on open ground costs at most ${percent(SHARE.cruising)} of the full rate.`,
  rule: (p: ScifiParameters): Span => between(0, SHARE.cruising * p.motorEnergyCost),
});

export const blockedCost = chapter.clause({
  id: 'motor.blocked',
  title: 'Pushing at a wall is dear',
  text: (p) =>
    `${stallText(p)} A tick of that costs at least ${percent(SHARE.straining)} of the full rate at ` +
    'the top speed, and in proportion at a lower one, while the move lasts.',
  rule: (speed: number, p: ScifiParameters): Span =>
    between(
      SHARE.straining * (speed / p.maxSpeedMetersPerSecond) * p.motorEnergyCost,
      p.motorEnergyCost,
    ),
  mistakes: { 'pushes for nothing': () => NOTHING },
});

/** The sentence that says when a wall surely holds a unit back. */
export function stallText(p: ScifiParameters): string {
  return (
    'A unit has stalled when it has pushed straight at a wall or into a corner, at ' +
    `${STALL.metersPerSecond} m/s or more, for ${stretched(STALL.ticks, p)} ticks beyond the time ` +
    'that its centre would need to get there.'
  );
}

export const restingCost = chapter.clause({
  id: 'motor.resting',
  title: 'A motor at rest winds down',
  echoOf: ['motion.ends'],
  text: (p) =>
    'Once its move is over and the unit is at rest, the motor costs at most ' +
    `${percent(SHARE.windingDown)} of the full rate. After ${windDownTicks(p)} ticks at rest, it costs nothing.`,
  rule: (ticksAtRest: number, p: ScifiParameters): Span =>
    ticksAtRest > windDownTicks(p) ? NOTHING : between(0, SHARE.windingDown * p.motorEnergyCost),
  mistakes: { 'never winds down': (_, p) => between(0, SHARE.windingDown * p.motorEnergyCost) },
});

export const towingCost = chapter.clause({
  id: 'motor.towing',
  title: 'A limit to the cost of cargo',
  origin: 'ruling',
  needs: ['towing', 'rulings'],
  text: (p) =>
    `Cargo adds at most \`towMaxEnergyPerTick\` (${p.towMaxEnergyPerTick}) to the cost of a tick.`,
  rule: (p: ScifiParameters): Span => between(0, p.towMaxEnergyPerTick),
});

/** Without `motor.towing`, the engine picks what cargo adds to the cost of a tick. */
export function plainCargoCost(_tick: Tick, _actor: Actor, effort: number): Span {
  return exactly(effort);
}

/** Books what a unit's motor may cost in this tick: its own thrust, and then its cargo. */
export function motorCostOf(tick: Tick, actor: Actor): Span {
  if (actor.spent) return NOTHING;
  const { motor = 0, cargo = 0 } = tick.effort.get(actor.id) ?? {};
  let cost = isResting(tick, actor) ? atRest(tick, actor, motor) : underWay(tick, actor, motor);
  if (isTowing(tick, actor)) {
    const { step } = tick;
    step.cite(towingCost, actor.id, RESERVE);
    const extra = step.applies(towingCost)
      ? step.within(towingCost, cargo)
      : step.free(plainCargoCost, tick, actor, cargo);
    cost = plus(cost, extra);
  }
  tick.motor.set(actor.id, cost);
  book(tick, actor, 'motor', cost, -1);
  return cost;
}

function atRest(tick: Tick, actor: Actor, effort: number): Span {
  const hasRun = actor.intent || (actor.movedAt > NEVER && tick.has('movement'));
  if (!hasRun) return NOTHING;
  const ticksAtRest = tick.number - actor.movedAt;
  if (actor.intent || ticksAtRest <= windDownTicks(tick.rules)) {
    tick.step.cite(restingCost, actor.id, RESERVE);
  }
  return tick.step.within(restingCost, effort, ticksAtRest);
}

function underWay(tick: Tick, actor: Actor, effort: number): Span {
  const { step } = tick;
  const { id, intent } = actor;
  step.cite(fullRateCost, id, RESERVE);
  if (intent && !isTowing(tick, actor) && isStalled(tick, actor)) {
    step.cite(blockedCost, id, RESERVE);
    return step.within(blockedCost, effort, intent.speed);
  }
  if (isTowing(tick, actor) || !holdsItsSpeed(tick, actor))
    return step.within(fullRateCost, effort);
  step.cite(cruisingCost, id, RESERVE);
  return step.within(cruisingCost, effort);
}
