import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { holdsItsSpeed, isResting, isStalled, isTowing, STALL } from '../state/ground.js';
import { type Actor, NEVER } from '../state/scene.js';
import { atLeast, between, NOTHING, plus } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { percent, stretched } from '../state/tolerances.js';
import { book, RESERVE } from './energy.js';

/** Shares of the full rate, which is the cost of one tick at full acceleration. */
const SHARE = { starting: 0.5, cruising: 0.1, blocked: 0.8, windingDown: 0.1 };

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

export const startingCost = chapter.clause({
  id: 'motor.starting',
  title: 'Getting up to speed is dear',
  text: () =>
    `Getting up to speed from rest costs at least ${percent(SHARE.starting)} of the full rate, ` +
    'for each tick that full acceleration would need.',
  rule: (speedGained: number, p: ScifiParameters): Span => {
    const ticks = (speedGained / p.accelerationMps2) * p.ticksPerSecond;
    return atLeast(SHARE.starting * ticks * p.motorEnergyCost);
  },
  mistakes: { 'starts for nothing': () => NOTHING },
});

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
    `After ${stretched(STALL.ticks, p)} ticks of pushing straight at a wall, at ` +
    `${STALL.speedThirds}/3 of the top speed or more, a tick costs at least ` +
    `${percent(SHARE.blocked)} of the full rate, while the move lasts.`,
  rule: (p: ScifiParameters): Span => between(SHARE.blocked * p.motorEnergyCost, p.motorEnergyCost),
});

export const restingCost = chapter.clause({
  id: 'motor.resting',
  title: 'A motor at rest winds down',
  text: (p) =>
    'Once its move is over and the unit is at rest, the motor costs at most ' +
    `${percent(SHARE.windingDown)} of the full rate. After ${windDownTicks(p)} ticks at rest, it costs nothing.`,
  rule: (ticksAtRest: number, p: ScifiParameters): Span =>
    ticksAtRest > windDownTicks(p) ? NOTHING : between(0, SHARE.windingDown * p.motorEnergyCost),
  mistakes: { 'never winds down': (_, p) => between(0, SHARE.windingDown * p.motorEnergyCost) },
});

export const towingCost = chapter.clause({
  id: 'motor.towing',
  title: 'Cargo costs extra',
  origin: 'ruling',
  needs: ['towing'],
  text: (p) =>
    `Cargo adds at most \`towMaxEnergyPerTick\` (${p.towMaxEnergyPerTick}) to the cost of a tick.`,
  rule: (p: ScifiParameters): Span => between(0, p.towMaxEnergyPerTick),
});

/** Books what a unit's motor may cost in this tick: its own thrust, and then its cargo. */
export function motorCostOf(tick: Tick, actor: Actor): Span {
  if (actor.spent) return NOTHING;
  const { motor = 0, cargo = 0 } = tick.effort.get(actor.id) ?? {};
  let cost = isResting(tick, actor) ? atRest(tick, actor, motor) : underWay(tick, actor, motor);
  if (isTowing(tick, actor)) {
    tick.step.cite(towingCost, actor.id, RESERVE);
    cost = plus(cost, tick.step.within(towingCost, cargo));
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
  const boundBy = (clause: typeof fullRateCost): Span => {
    for (const one of new Set([fullRateCost, clause])) tick.step.cite(one, actor.id, RESERVE);
    return tick.step.within(clause, effort);
  };
  if (isTowing(tick, actor)) return boundBy(fullRateCost);
  if (isStalled(tick, actor)) return boundBy(blockedCost);
  return boundBy(holdsItsSpeed(tick, actor) ? cruisingCost : fullRateCost);
}
