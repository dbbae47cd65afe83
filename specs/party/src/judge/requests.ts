import { freeChoice, rowsOf, shownReading } from '@rulewright/spec';
import { acceptance, REQUEST } from '../rules/acceptance.js';
import { unarmedShot } from '../rules/attacks.js';
import { ownReach } from '../rules/item-ranges.js';
import { fullHealth } from '../rules/items.js';
import { crossing, dashBudget, movePath, ownEnd, ownPrice } from '../rules/movement.js';
import { controller, oneActor } from '../rules/requests.js';
import { stableAlready } from '../rules/rescue.js';
import { defeat, victory } from '../rules/result.js';
import { crowdedStart } from '../rules/start.js';
import { spentOnAMiss } from '../rules/stock.js';
import { straightLine } from '../rules/targets.js';
import { autoAction, lateRequest, timeoutEnd } from '../rules/timeout.js';
import type { PartyClause } from '../shapes.js';
import { sameCell } from '../state/grid.js';
import { COMBAT } from '../state/play.js';
import { type PartyJudge, playOf, shownTo } from './shown.js';
import { showsActive } from './turns.js';

const TAKEN_OR_REFUSED = [
  crowdedStart,
  crossing,
  unarmedShot,
  stableAlready,
  fullHealth,
  lateRequest,
  autoAction,
  timeoutEnd,
];

/** The rules can still carry out a request that only these refuse. */
const PASSABLE: PartyClause[] = [oneActor, movePath, straightLine];

const isTaken = (judge: PartyJudge): boolean => shownTo(judge).outcome?.accepted === true;

/** A refusal shows a reading only if the request met no other open point. */
function takenOrRefused(judge: PartyJudge): 'taken' | 'refused' | undefined {
  if (isTaken(judge)) return 'taken';
  return playOf(judge).openPoints.length === 1 ? 'refused' : undefined;
}

export const requestChoices = [
  ...TAKEN_OR_REFUSED.map((point) => shownReading(point, takenOrRefused)),

  shownReading(dashBudget, (judge: PartyJudge, id) => {
    const budget = shownTo(judge).entity(id)?.turnResources?.moveBudget;
    return budget === judge.state.resources.moveBudget ? 'unchanged' : 'doubled';
  }),

  freeChoice(ownEnd, {
    read(judge: PartyJudge, targetCell, { actor, path }) {
      const [shown, last] = [shownTo(judge).entity(actor.id)?.position, path?.at(-1)];
      return shown && last && sameCell(shown, last) ? last : targetCell;
    },
  }),

  freeChoice(ownPrice, {
    read(judge: PartyJudge, _walked, { least, most }, { id }) {
      if (least === most || !isTaken(judge)) return least;
      const shown = shownTo(judge).entity(id)?.turnResources?.moveRemaining;
      // A move ends a turn only by spending all that was left.
      const left = showsActive(judge, id) && typeof shown === 'number' ? shown : 0;
      return Math.max(least, Math.min(most, judge.state.resources.moveRemaining - left));
    },
  }),

  freeChoice(ownReach, {
    read: (judge: PartyJudge, reach, bound) =>
      bound ? reach : judge.parameters[isTaken(judge) ? 'farRange' : 'closeRange'],
  }),

  freeChoice(spentOnAMiss, {
    read(judge: PartyJudge, hero, used) {
      const shown = shownTo(judge).entity(hero.id);
      const row = (rows: unknown): Record<string, unknown> | undefined =>
        rowsOf(rows).find(({ id }) => id === used.id);
      return 'quantity' in used
        ? row(shown?.inventoryConsumables)?.quantity !== used.quantity
        : row(shown?.abilityLoadout)?.chargesRemaining !== used.chargesRemaining;
    },
  }),

  freeChoice(acceptance, {
    read: isTaken,
    check(judge, taken, attempt) {
      const { outcome } = shownTo(judge);
      const actual = outcome ? outcome.accepted : taken;
      const mismatch = { subject: REQUEST, field: 'accepted', actual };
      const [refusal, another] = attempt.refusals.filter((one) => judge.applies(one));
      if (refusal && actual !== false) judge.fail(refusal, { ...mismatch, expected: false });
      // Of several reasons to refuse, the engine may have seen only one.
      if (refusal && !another) judge.cite(refusal, REQUEST);
      if (taken && !attempt.refusals.every((one) => PASSABLE.includes(one))) leaveUnruled(judge);
      if (taken && attempt.refusals.includes(oneActor)) checkActsForItself(judge);
      if (!attempt.passes) return;

      const { grounds } = attempt;
      const open = playOf(judge).openPoints.length > 0;
      if (!taken && (open || !grounds.every((one) => judge.applies(one)))) return;
      for (const ground of grounds) judge.cite(ground, REQUEST, 'accepted');
      const last = grounds.at(-1);
      if (!taken && last) judge.halt({ ...mismatch, expected: true }, last);
    },
  }),
];

/** The engine has taken what only an unclaimed ruling refuses. No rule says what comes of that, but a result stays. */
function leaveUnruled(judge: PartyJudge): never {
  const { result } = judge.state;
  const state = shownTo(judge).outcome?.state;
  const field = (['result', 'status'] as const).find((one) => state?.[one] !== result);
  if (!result || !field) return judge.giveUp();
  const mismatch = { subject: COMBAT, field, expected: result, actual: state?.[field] };
  return judge.fail(result === 'VICTORY' ? victory : defeat, mismatch);
}

/** An engine that takes an action which names another entity has to carry it out for the sender's own. */
function checkActsForItself(judge: PartyJudge): void {
  const [expected, actual] = [judge.state.active?.id, shownTo(judge).unread[0]?.actorId];
  const { order } = playOf(judge);
  if (actual === undefined || order?.op !== 'act' || actual !== order.action?.entityId) return;
  judge.fail(controller, { subject: REQUEST, field: 'carried out for', expected, actual });
}
