import type { Mismatch } from '@rulewright/spec';
import type { Body } from '../messages/index.js';
import { emptyReserve, energyCeiling, finalElimination, RESERVE } from '../rules/energy.js';
import { conservation, driftAllowance, idleReserve, noDrift } from '../rules/ledger.js';
import type { ScifiClause } from '../shapes.js';
import type { Actor } from '../state/scene.js';
import { admits, between, exactly, NOTHING, rounded, spelled } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import { auditMotor } from './motor.js';
import type { ScifiJudge, TickJudge } from './tick-judge.js';

/** The ticks after which an idle stretch or a busy one counts as exercising its clause. */
const STRETCH = 30;

const wrongReserves = new WeakSet<Actor>();

/** The units of an ended run whose reserve was found wrong. */
export function miscounted({ state }: ScifiJudge): Actor[] {
  return state.scene.actors.filter((one) => wrongReserves.has(one));
}

export function failReserve(
  judge: TickJudge,
  actor: Actor,
  clause: ScifiClause,
  wrong: Partial<Mismatch>,
): void {
  if (judge.shown) wrongReserves.add(actor);
  judge.fail(clause, { subject: actor.id, field: RESERVE, ...wrong });
}

/** Holds a unit's recorded reserve against the ledger, and carries it into the next tick. */
export function auditReserve(
  judge: TickJudge,
  actor: Actor,
  { energyReserve: actual, eliminated: flag }: Omit<Body, 'x' | 'y'>,
  wasSpent: boolean,
): void {
  const { step, tick } = judge;
  const { id, reserve } = actor;
  const eliminated = flag ?? false;
  const wrong = (): Partial<Mismatch> => ({ expected: spelled(reserve), actual });
  // A reserve within the tolerance of empty may count as empty.
  const ruled = step.decide(emptyReserve, actual);
  const mayBeEmpty = eliminated && step.decide(emptyReserve, actual - TOLERANCE.energy).eliminated;
  const withdrawn = actor.withdrewAt !== undefined;

  if (actor.bookedAt === tick.number || tick.number === 1) step.cite(conservation, id);
  if (actual < ruled.reserve - 1e-9) failReserve(judge, actor, emptyReserve, wrong());
  if (wasSpent && (actual > reserve.most + 1e-9 || !eliminated)) {
    const expected = eliminated ? spelled(reserve) : '0, and eliminated';
    failReserve(judge, actor, finalElimination, { expected, actual });
  }
  const overfull = actual > step.decide(energyCeiling, actual) + TOLERANCE.energy;
  if (judge.shown && (overfull || !admits(judge.bound(conservation, actor), actual))) {
    if (eliminated && !withdrawn && reserve.least < 1) step.cite(emptyReserve, id, RESERVE);
    wrongReserves.add(actor);
    return judge.differ({ subject: id, field: RESERVE, ...wrong() }, conservation);
  }
  if (eliminated ? !mayBeEmpty && !withdrawn : ruled.eliminated || actor.spent) {
    failReserve(judge, actor, emptyReserve, {
      field: 'eliminated',
      expected: !eliminated,
      actual: flag,
    });
  }
  if (eliminated && !wasSpent) step.cite(emptyReserve, id);
  if (withdrawn) {
    // What a unit has kept may be lost at any time, since it is out of the match.
    actor.spent = true;
    actor.reserve = between(0, actual);
    return;
  }
  const short = auditMotor(judge, actor, actual);
  if (short) {
    const cost = { expected: `at least ${short.least}`, actual: short.paid };
    failReserve(judge, actor, short.clause, { field: 'cost of the change of velocity', ...cost });
  }
  auditDrift(judge, actor, actual);
  if (!eliminated && tick.number - Math.max(0, actor.bookedAt) === STRETCH)
    step.cite(idleReserve, id);
  if (!eliminated && tick.number === STRETCH) step.cite(noDrift, id);

  actor.spent = eliminated;
  actor.reserve = eliminated ? NOTHING : exactly(actual);
}

/** Adds up the errors that are each too small to see in their tick. */
function auditDrift(judge: TickJudge, actor: Actor, actual: number): void {
  const busy = actor.bookedAt === judge.tick.number;
  if (busy || actor.idleReserve === undefined) actor.idleReserve = actual;
  else if (!admits(judge.bound(idleReserve, actor.idleReserve), actual)) {
    failReserve(judge, actor, idleReserve, { expected: actor.idleReserve, actual });
  }
  const allowed = judge.bound(noDrift, actor, busy);
  const { least, most } = actor.reserve;
  actor.surplus = Math.max(0, actor.surplus + actual - most - driftAllowance(busy));
  actor.deficit = Math.max(0, actor.deficit + least - actual - driftAllowance(busy));
  if (admits(allowed, actual)) return;
  const error = rounded(actor.surplus >= actor.deficit ? actor.surplus : -actor.deficit);
  failReserve(judge, actor, noDrift, { field: 'error so far', expected: 0, actual: error });
}
