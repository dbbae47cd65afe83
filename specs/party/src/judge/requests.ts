import { freeChoice, shownReading } from '@rulewright/spec';
import { acceptance, REQUEST } from '../rules/acceptance.js';
import { unarmedShot } from '../rules/attacks.js';
import { fullHealth } from '../rules/items.js';
import { crossing, dashBudget } from '../rules/movement.js';
import { stableAlready } from '../rules/rescue.js';
import { crowdedStart } from '../rules/start.js';
import { autoAction, lateRequest, timeoutEnd } from '../rules/timeout.js';
import { type PartyJudge, playOf, shownTo } from './shown.js';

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

/** A refusal shows a reading only if the request met no other open point. */
function takenOrRefused(judge: PartyJudge): 'taken' | 'refused' | undefined {
  if (shownTo(judge).outcome?.accepted) return 'taken';
  return playOf(judge).openPoints.length === 1 ? 'refused' : undefined;
}

export const requestChoices = [
  ...TAKEN_OR_REFUSED.map((point) => shownReading(point, takenOrRefused)),

  shownReading(dashBudget, (judge: PartyJudge, id) => {
    const budget = shownTo(judge).entity(id)?.turnResources?.moveBudget;
    return budget === judge.state.resources.moveBudget ? 'unchanged' : 'doubled';
  }),

  freeChoice(acceptance, {
    read: (judge: PartyJudge) => shownTo(judge).outcome?.accepted === true,
    check(judge, taken, attempt) {
      const { outcome } = shownTo(judge);
      const actual = outcome ? outcome.accepted : taken;
      const mismatch = { subject: REQUEST, field: 'accepted', actual };
      const [refusal, another] = attempt.refusals.filter((one) => judge.applies(one));
      if (refusal && actual !== false) judge.fail(refusal, { ...mismatch, expected: false });
      // Of several reasons to refuse, the engine may have seen only one.
      if (refusal && !another) judge.cite(refusal, REQUEST);
      // Only a ruling that the engine does not claim refuses it, so no rule says what it then does.
      if (!attempt.passes && taken) judge.giveUp();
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
