// What a proposal's rule can do in the arena. Each verb sees to the ledger and to eliminations. None
// moves a body, since motion is left to an engine's own physics.
import { recordOf, type Span } from '@rulewright/spec';
import { added } from '../state/added.js';
import { not } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import { exactly, exceeds, provided } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import { drain, gain, RESERVE } from './energy.js';
import { frameSent } from './frames.js';
import { conservation } from './ledger.js';
import { pastShields } from './shields.js';

const spanOf = (amount: number | Span): Span =>
  typeof amount === 'number' ? exactly(Math.max(0, amount)) : amount;

const isAmount = (amount: unknown): boolean => Number.isFinite(recordOf(amount).most ?? amount);

/** Takes energy from a unit's reserve. It is eliminated if that leaves none. */
export function spend(tick: Tick, unit: Actor, energy: number | Span): void {
  tick.step.verb('spend', [energy], isAmount);
  if (unit.spent) return;
  tick.step.cite(conservation, unit.id, RESERVE, 'eliminated');
  drain(tick, unit, 'spent', spanOf(energy));
}

/** Gives energy to a living unit, up to the ceiling. */
export function heal(tick: Tick, unit: Actor, energy: number): void {
  tick.step.verb('heal', [energy], isAmount);
  tick.step.cite(conservation, unit.id, RESERVE);
  gain(tick, unit, 'healed', spanOf(energy));
}

/** Damages a unit at once. Its shield takes what it can. */
export function hurt(tick: Tick, victim: Actor, damage: number | Span): void {
  tick.step.verb('hurt', [damage], isAmount);
  if (victim.spent) return;
  const loss = pastShields(tick, victim, spanOf(damage));
  tick.step.cite(conservation, victim.id, RESERVE, 'eliminated');
  drain(tick, victim, 'damage', loss);
}

/** Hurts every unit of another team whose centre is within some metres of the attacker's. */
export function attack(
  tick: Tick,
  attacker: Actor,
  { meters, damage }: { meters: number; damage: number },
): void {
  tick.step.verb('attack', [meters, damage], isAmount);
  for (const victim of tick.scene.actors.filter(({ team }) => team !== attacker.team)) {
    const isNear = not(exceeds(tick.apart(attacker, victim), meters, TOLERANCE.meters));
    if (isNear) hurt(tick, victim, provided(tick.tolerate(true, isNear), spanOf(damage)));
  }
}

/** Eliminates a unit, by taking all of its energy. */
export function fall(tick: Tick, unit: Actor): void {
  spend(tick, unit, tick.rules.energyMax + 1);
}

/**
 * Puts an event in the `notices` of a unit's frame. A tick that has no frames has no notices.
 * @throws if no proposal has declared its type under `events`.
 */
export function tell(tick: Tick, unit: Actor, type: string, values?: Record<string, number>): void {
  tick.step.verb('tell');
  if (!Object.hasOwn(added(tick.rules).events, type))
    throw new Error(`There is no event ${type}. Declare it under "events".`);
  tick.notices.push({ to: unit.id, notice: { ...values, type } });
  tick.step.cite(frameSent, unit.id, 'notices');
}
