import { Chapter, type Mismatch } from '@rulewright/spec';
import { admits, exactly, NOTHING, rounded, spelled } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { Body, ScifiParameters } from '../messages/index.js';
import { empty, final, RESERVE } from './energy.js';
import { auditMotor } from './motor.js';

export const chapter = new Chapter<ScifiParameters>();

export const conservation = chapter.clause({
  id: 'energy.conservation',
  text: () =>
    'In each tick a reserve changes by the sources, sinks and transfers that the rules name, and ' +
    'by nothing else.',
});

const drift = chapter.clause({
  id: 'energy.drift',
  echoOf: ['energy.conservation'],
  text: () => 'Errors in a reserve, each too small to see in its tick, do not add up over a run.',
});

const idle = chapter.clause({
  id: 'energy.idle',
  echoOf: ['energy.conservation'],
  text: () => 'A reserve that nothing adds to or takes from stays as it is, however long.',
});

/** The ticks after which an idle stretch or a busy one shows something. */
const STRETCH = 30;

/** Holds a unit's true reserve against the ledger, and carries it forward. */
export function audit(tick: Tick, actor: Actor, truth: Body, wasSpent: boolean): void {
  const { step, rules, number } = tick;
  const { id: subject, reserve } = actor;
  const { energyReserve: actual, eliminated = false } = truth;
  const wrong = (): Mismatch => ({ subject, field: RESERVE, expected: spelled(reserve), actual });
  const busy = actor.bookedAt === number;

  if (busy || number === 1) step.cite(conservation, subject);
  if (actual < -1e-9) step.fail(empty, wrong());
  if (wasSpent && (actual > 1e-9 || !eliminated)) {
    step.fail(final, eliminated ? wrong() : { ...wrong(), expected: '0, and eliminated' });
  }
  if (!admits(reserve, actual, TOLERANCE.energy) || actual > rules.energyMax + TOLERANCE.energy) {
    if (eliminated && reserve.least < 1) step.cite(empty, subject, RESERVE);
    return step.differ(wrong(), conservation);
  }
  if (eliminated ? actual > TOLERANCE.energy : actual <= 0 || actor.spent) {
    step.fail(empty, { subject, field: 'eliminated', expected: !eliminated, actual: eliminated });
  }
  if (eliminated && !wasSpent) step.cite(empty, subject);
  auditMotor(tick, actor, actual);

  const allowance = busy ? TOLERANCE.energyPerBusyTick : 0;
  actor.surplus = Math.max(0, actor.surplus + actual - reserve.most - allowance);
  actor.deficit = Math.max(0, actor.deficit + reserve.least - actual - allowance);
  if (busy || actor.idleReserve === undefined) actor.idleReserve = actual;
  if (Math.abs(actual - actor.idleReserve) > TOLERANCE.idleEnergy + 1e-9) {
    step.fail(idle, { ...wrong(), expected: actor.idleReserve });
  }
  const crept = Math.max(actor.surplus, actor.deficit);
  if (crept > TOLERANCE.energy + 1e-9) {
    const error = rounded(actor.surplus === crept ? crept : -crept);
    step.fail(drift, { subject, field: 'error so far', expected: 0, actual: error });
  }
  if (!eliminated && number - Math.max(0, actor.bookedAt) === STRETCH) step.cite(idle, subject);
  if (!eliminated && number === STRETCH) step.cite(drift, subject);

  actor.spent = eliminated;
  actor.reserve = eliminated ? NOTHING : exactly(actual);
}
