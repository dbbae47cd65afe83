import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import type { Actor } from '../state/scene.js';
import { exactly, widened } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';

export const chapter = new Chapter<ScifiParameters>();

export const conservation = chapter.clause({
  id: 'energy.conservation',
  title: 'Energy is accounted for',
  text: () =>
    'In each tick a reserve changes by the sources, sinks and transfers that the rules name, and ' +
    `by nothing else, to within ${TOLERANCE.energy}. Where they name no cost for an action, it ` +
    'costs the fee that the engine declares, or what its cost event says.',
  rule: ({ reserve }: Actor): Span => widened(reserve, TOLERANCE.energy),
});

export const noDrift = chapter.clause({
  id: 'energy.drift',
  title: 'Small errors do not add up',
  echoOf: ['energy.conservation', 'energy.idle'],
  text: () =>
    `Over a run, the errors in a reserve add up to at most ${TOLERANCE.energy}, plus ` +
    `${TOLERANCE.energyPerBusyTick} for each tick in which something is gained or spent.`,
  rule: ({ reserve, surplus, deficit }: Actor, busy: boolean): Span => {
    const allowed = TOLERANCE.energy + driftAllowance(busy);
    return { least: reserve.least - allowed + deficit, most: reserve.most + allowed - surplus };
  },
  mistakes: {
    'loses a little in each tick': ({ reserve }) => exactly(reserve.least - TOLERANCE.energy / 2),
  },
});

export const idleReserve = chapter.clause({
  id: 'energy.idle',
  title: 'An idle reserve stays as it is',
  echoOf: ['energy.conservation'],
  text: () =>
    'A reserve that nothing adds to or takes from stays as it is, however long, to within ' +
    `${TOLERANCE.idleEnergy}.`,
  rule: (atStart: number): Span => widened(exactly(atStart), TOLERANCE.idleEnergy),
});

/** The error of one tick that does not count as drift. */
export function driftAllowance(busy: boolean): number {
  return busy ? TOLERANCE.energyPerBusyTick : 0;
}

/** The reserve with which a unit ends the tick, when the rules run without an engine. */
export function closingReserve({ step, number }: Tick, actor: Actor): number {
  const own = actor.reserve.most;
  if (actor.spent) return own;
  const busy = actor.bookedAt === number;
  const { most } =
    busy || actor.idleReserve === undefined
      ? step.within(noDrift, own, actor, busy)
      : step.within(idleReserve, own, actor.idleReserve);
  return step.within(conservation, most, actor).most;
}
