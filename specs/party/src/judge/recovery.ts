import { freeChoice, shownReading, taking } from '@rulewright/spec';
import { bledOut, bleedoutLeft, countdown, pace, roundsAfterTheEnd } from '../rules/bleedout.js';
import { ownHealing } from '../rules/formulas.js';
import {
  CHECK,
  ownCheck,
  rescueCheck,
  revivedSlot,
  plainSlot,
  stancesOnRevival,
} from '../rules/rescue.js';
import { type PartyJudge, playOf, shownTo } from './shown.js';
import { stancesShown } from './turns.js';

/** How healing, bleedout and rescues are read from an answer. */
export const recoveryChoices = [
  freeChoice(ownHealing, {
    read(judge: PartyJudge, amount, hero, action, boundBy) {
      if (boundBy) return amount;
      const shown = shownTo(judge);
      shown.entryOf(action);
      // Enemies may have hit the hero again before the step was over.
      const lostSince = shown.unread
        .filter(({ targetId, isHit }) => targetId === hero.id && isHit)
        .reduce((sum, { damage = 0 }) => sum + damage, 0);
      return Math.max(1, (shown.entity(hero.id)?.hp ?? 0) + lostSince - hero.hp);
    },
    check(judge, _gain, _amount, hero, _action, boundBy) {
      const shown = shownTo(judge);
      const hp = shown.entity(hero.id)?.hp ?? 1;
      // No gain at all, or one beyond `maxHp`, is not the formula's fault.
      const plausible = !shown.outcome || (hp > hero.hp && hp <= hero.sheet.maxHp);
      if (boundBy && plausible) judge.cite(boundBy, hero.id, 'hp');
    },
  }),

  freeChoice(roundsAfterTheEnd, {
    read(judge: PartyJudge) {
      const { result, round } = judge.state;
      return Number(result !== undefined && shownTo(judge).outcome?.state?.round !== round);
    },
  }),

  shownReading(bledOut, (judge: PartyJudge, id) =>
    shownTo(judge).entity(id)?.statuses.includes('DISABLED') ? 'disabled' : undefined,
  ),

  freeChoice(bleedoutLeft, {
    read(judge: PartyJudge, { least, most }, { id }, count) {
      const shown = shownTo(judge).entity(id);
      if (!shown || (least === count.full && most === count.full)) return count.left;
      const left = shown.conditionState?.bleedoutRoundsLeft ?? 0;
      const fits = typeof left === 'number' && left >= least && left <= most;
      // A count that starts out wrong is not the countdown's fault.
      const justFell = playOf(judge).logs.some((one) => one.targetId === id && one.statusApplied);
      if (fits || !justFell) judge.cite(countdown, id, 'bleedoutRoundsLeft');
      if (!fits) return Math.max(least, Math.min(most, count.left));
      const byRounds = Math.max(0, count.full - (judge.state.round - count.since));
      if (left !== byRounds) judge.observe(taking(pace, 'other'));
      return left;
    },
    check(judge, _left, _allowed, { id }, { asOf }) {
      if (shownTo(judge).outcome || asOf === judge.state.round) return;
      judge.cite(countdown, id);
      judge.observe(taking(pace, 'rounds'));
    },
  }),

  freeChoice(ownCheck, {
    read(judge: PartyJudge, expected, { id }, bound) {
      const shown = shownTo(judge).entity(id);
      const actual =
        shown?.statuses.includes('STABILIZED') || shown?.conditionState?.stabilized === true;
      if (shown && bound && actual !== expected) {
        judge.halt({ subject: id, field: CHECK, expected, actual }, rescueCheck);
      }
      return bound ? expected : actual;
    },
  }),

  freeChoice(stancesOnRevival, { read: stancesShown }),

  freeChoice(plainSlot, {
    read(judge: PartyJudge, { encounter: { queue, active } }, hero) {
      const shown = shownTo(judge).outcome?.state?.turnQueue ?? [];
      // One who falls again within the step has had no turn, like one who is just before the rescuer.
      if (!shown.includes(hero.id)) return queue.findIndex((one) => one === active);
      const successor = shown[shown.indexOf(hero.id) + 1];
      const found = queue.findIndex(({ id }) => id === successor);
      const slot = found < 0 ? queue.length : found;
      const sorted = queue.every(
        ({ id, initiative }, n) =>
          !shown.includes(id) ||
          (n < slot ? initiative >= hero.initiative : initiative <= hero.initiative),
      );
      if (!sorted) judge.observe(taking(revivedSlot, 'elsewhere'));
      return slot;
    },
    check(judge) {
      if (!shownTo(judge).outcome) judge.observe(taking(revivedSlot, 'initiative'));
    },
  }),
];
