import { Chapter } from '@rulewright/spec';
import { speedTolerance, stretched } from '../state/rate.js';
import { between, NOTHING, rounded, type Span } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { book, RESERVE } from './energy.js';
import { isCruising, speedOf } from './ground.js';
import { STALL_TICKS } from './move.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['movement'] });

const fullRate = chapter.clause({
  id: 'motor.full-rate',
  text: (p) =>
    `A tick costs \`motorEnergyCost\` (${p.motorEnergyCost}) times the share of full ` +
    'acceleration that the motor applies, and so never more than `motorEnergyCost`.',
});

const starting = chapter.clause({
  id: 'motor.starting',
  text: () => 'Getting up to speed costs at least half of what that formula gives.',
});

const cruising = chapter.clause({
  id: 'motor.cruising',
  text: () => 'Cruising on open ground costs at most 10% of the full rate.',
});

const stalled = chapter.clause({
  id: 'motor.blocked',
  text: () =>
    'Pushing hard and straight at a wall costs at least 80% of the full rate, while the move lasts.',
});

const resting = chapter.clause({
  id: 'motor.resting',
  text: () => 'The motor costs nothing once its move is over and the unit is at rest.',
});

const towing = chapter.clause({
  id: 'motor.towing',
  origin: 'ruling',
  needs: ['towing'],
  text: (p) =>
    `Cargo adds at most \`towMaxEnergyPerTick\` (${p.towMaxEnergyPerTick}) to the cost of a ` +
    'tick.',
});

/** What a smoothed motor may still spend, and for how long, once its unit no longer visibly moves. */
const TAIL = { share: 0.1, ticks: 60 };

/** Whether a hit or a body may have shoved a unit, so that its motor brakes before it has visibly moved. */
function mayBrace(tick: Tick, { id, shovedUntil }: Actor): boolean {
  const struck = tick.hits.some(({ targetId }) => (targetId ?? id) === id);
  return tick.has('movement') && (struck || tick.number <= shovedUntil);
}

function boundsOf(tick: Tick, actor: Actor): Span {
  const { rules, step, number } = tick;
  const { intent, id } = actor;
  const full = rules.motorEnergyCost;
  const laden = actor.towedAt >= number - 1;
  const braking = (2 * (intent?.speed ?? 0) * rules.ticksPerSecond) / rules.accelerationMps2;
  const driven = intent !== undefined && number <= intent.perhapsUntil + braking + 1;
  if (!driven && actor.movedAt < number - 2 && !mayBrace(tick, actor)) {
    const tail =
      number - actor.movedAt <= stretched(TAIL.ticks, rules) && tick.has('movement')
        ? TAIL.share * full
        : 0;
    if (intent || tail > 0) step.cite(resting, id, RESERVE);
    if (laden) step.cite(towing, id, RESERVE);
    return between(0, tail + (laden ? rules.towMaxEnergyPerTick : 0));
  }
  step.cite(fullRate, id, RESERVE);
  if (laden) {
    step.cite(towing, id, RESERVE);
    return between(0, full + rules.towMaxEnergyPerTick);
  }
  if (actor.pressed >= stretched(STALL_TICKS, rules)) {
    step.cite(stalled, id, RESERVE);
    return between(0.8 * full, full);
  }
  // A unit that is not at its speed has another fault, which the bounds on motion name.
  if (
    !isCruising(tick, actor) ||
    Math.abs(speedOf(actor) - (intent?.speed ?? 0)) >
      0.1 * speedOf(actor) + speedTolerance(tick.rules)
  ) {
    return between(0, full);
  }
  step.cite(cruising, id, RESERVE);
  return between(0, 0.1 * full);
}

/** Books what a unit's motor may cost in this tick. */
export function motorCostOf(tick: Tick, actor: Actor): Span {
  if (actor.spent) return NOTHING;
  const bounds = boundsOf(tick, actor);
  // A run forward knows what its own physics spent.
  const cost = tick.motor.get(actor.id) ?? bounds;
  tick.motor.set(actor.id, cost);
  book(tick, actor, 'motor', cost, -1);
  return cost;
}

/** Adds up what a start from rest has cost, from the true reserve, and judges it once the unit cruises. */
export function auditMotor(tick: Tick, actor: Actor, actual: number): void {
  const { rules, step } = tick;
  const { intent, reserve } = actor;
  if (actor.motorPaid === undefined || !intent) return;
  // At the ceiling, a gain can hide a cost.
  const hidden =
    reserve.most > rules.energyMax - 1 &&
    Boolean(tick.world.energyRegenPerSecond || tick.world.zones?.length);
  actor.motorPaid += reserve.most + (tick.motor.get(actor.id)?.least ?? 0) - actual;
  if (hidden || actual === 0) actor.motorPaid = undefined;
  if (actor.motorPaid === undefined || !isCruising(tick, actor)) return;

  const paid = actor.motorPaid;
  const ticks =
    (Math.min(speedOf(actor), intent.speed) / rules.accelerationMps2) * rules.ticksPerSecond;
  const least = (ticks * rules.motorEnergyCost) / 2;
  actor.motorPaid = undefined;
  step.cite(starting, actor.id);
  if (paid >= least - 2 * TOLERANCE.energy) return;
  const expected = `at least ${rounded(least, 4)}`;
  step.fail(starting, {
    subject: actor.id,
    field: 'cost of the start',
    expected,
    actual: rounded(paid),
  });
}
