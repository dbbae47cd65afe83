import { freeChoice, listOf, type Span } from '@rulewright/spec';
import type { ActionAttempt } from '../rules/attempt.js';
import { noCostReported, ourPrice, SAMPLE_AMOUNT } from '../rules/prices.js';
import { admits, between, exactly, SOMETHING, through, widened } from '../state/span.js';
import { hasRecovery } from '../state/terrain.js';
import { TOLERANCE } from '../state/tolerances.js';
import { figuresOf } from './reports.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

export const reportedCostChoice = freeChoice(noCostReported, {
  read(step: ScifiJudge, attempt) {
    const judge = new TickJudge(step);
    const { id } = attempt.actor;
    const isGone = !judge.shown?.frames?.[id] && judge.record?.units[id]?.energyReserve === 0;
    return isGone && attempt.tick.has('debug') ? 'lost' : reportedCost(judge, attempt);
  },
});

/** An engine's price for an amount is taken from its first use, and holds for the rest of the script. */
export const priceChoice = freeChoice(ourPrice, {
  read(step: ScifiJudge, attempt, amount, ours) {
    const judge = new TickJudge(step);
    const { scene, rules } = judge.tick;
    const key = `${attempt.action.type} ${amount}`;
    const known = scene.prices[key];
    if (known) return known;
    const shown = judge.resultOf(attempt)?.success ? shownPrice(judge, attempt) : undefined;
    const most = amount <= SAMPLE_AMOUNT ? Math.max(ours, rules.energyMax / 2) : SOMETHING.most;
    if (!shown) return between(SOMETHING.least, most);
    // What rounds to our price is held to it, so that the rounding hides no leak.
    const price = admits(shown, ours)
      ? exactly(ours)
      : through(shown, (cost) => Math.min(most, Math.max(SOMETHING.least, cost)));
    scene.prices = { ...scene.prices, [key]: price };
    return price;
  },
});

function reportedCost(
  judge: TickJudge,
  { tick, actor, action }: ActionAttempt,
): number | undefined {
  const events = tick.has('debug') ? listOf(judge.shown?.frames?.[actor.id]?.events) : [];
  return figuresOf(action, events).cost;
}

/** What the cost event says. Without events, what the reserve lost, if nothing else can have changed it. */
function shownPrice(judge: TickJudge, attempt: ActionAttempt): Span | undefined {
  const { tick, actor } = attempt;
  const reported = reportedCost(judge, attempt);
  if (reported !== undefined) return widened(exactly(reported), TOLERANCE.reported);
  const left = judge.record?.units[actor.id]?.energyReserve;
  const alone = tick.commands.flatMap(({ actions }) => actions).length === 1;
  const calm = !hasRecovery(tick.world) && tick.hits.length === 0 && actor.freeUntil < 0;
  if (!left || !alone || !calm) return undefined;
  return widened(exactly(actor.reserve.most - left), TOLERANCE.energyPerBusyTick);
}
