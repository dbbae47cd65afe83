import { freeChoice, shownReading, taking } from '@rulewright/spec';
import {
  bledOut,
  bleedout,
  bleedoutLeft,
  countdown,
  ownBleedout,
  pace,
  roundsAfterTheEnd,
} from '../rules/bleedout.js';
import { dodgeBonus, initiative, modifier, modifierOf } from '../rules/formulas.js';
import {
  CHECK,
  checkOutcomes,
  initiativeOnRevival,
  ownCheck,
  ownHealing,
  rescueCheck,
  revivedSlot,
  plainSlot,
  stancesOnRevival,
} from '../rules/rescue.js';
import { type Fighter, stands } from '../state/encounter.js';
import { type PartyJudge, playOf, shownTo } from './shown.js';
import { stancesShown } from './turns.js';

/** A roll up to this may be lost to the penalty of an engine's own formula. */
const SMALL_ROLL = 4;

/** Whether a revived hero is attacked in this step, and a dodge from before its fall would be gone by the step's end. */
function hidesDodge(judge: PartyJudge, { id }: Fighter): boolean {
  const shown = shownTo(judge);
  const state = shown.outcome?.state;
  const isAttacked = shown.unread.some(
    (one) => one.targetId === id && one.actionType?.endsWith('_ATTACK'),
  );
  return (
    isAttacked &&
    (state?.activeEntityId === id || state?.result !== undefined || shown.entity(id)?.hp === 0)
  );
}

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
      const least = stands(hero) && amount <= SMALL_ROLL ? 0 : 1;
      return Math.max(least, (shown.entity(hero.id)?.hp ?? 0) + lostSince - hero.hp);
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

  freeChoice(ownBleedout, {
    read(judge: PartyJudge, full, { id, sheet }, rounds) {
      if (judge.applies(modifier)) return full;
      const shown = shownTo(judge);
      const left = Number(shown.entity(id)?.conditionState?.bleedoutRoundsLeft ?? 0);
      const lengthWith = (bonus: number): number => judge.decide(bleedout, bonus);
      const [fitting] = shown.modifiers.narrow(
        sheet.stats.con,
        (bonus) => left <= lengthWith(bonus) && left >= lengthWith(bonus) - rounds,
      );
      const lengths = shown.modifiers.of(sheet.stats.con).map(lengthWith);
      if (fitting !== undefined) return lengthWith(fitting);
      return Math.max(Math.min(...lengths), Math.min(Math.max(...lengths), left));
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
      const justFell = playOf(judge).knockedOut.some((one) => one.id === id);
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
    read(judge: PartyJudge, play, rescuer, hero) {
      const shown = shownTo(judge);
      const patient = shown.entity(hero.id);
      if (!patient) return ownCheck(play, rescuer, hero);
      const actual =
        patient.statuses.includes('STABILIZED') || patient.conditionState?.stabilized === true;
      const explains = (bonus: number): boolean =>
        checkOutcomes(play, rescuer, bonus).includes(actual);
      const explained = judge.applies(modifier)
        ? explains(modifierOf(play, rescuer, 'int'))
        : shown.modifiers.narrow(rescuer.sheet.stats.int, explains).length > 0;
      if (explained) return actual;
      return judge.halt({ subject: hero.id, field: CHECK, expected: !actual, actual }, rescueCheck);
    },
  }),

  freeChoice(stancesOnRevival, {
    read: (judge: PartyJudge, hero) =>
      hero.defending && judge.applies(dodgeBonus) && hidesDodge(judge, hero)
        ? judge.giveUp()
        : stancesShown(judge, hero),
  }),

  freeChoice(initiativeOnRevival, {
    read: (judge: PartyJudge, hero) =>
      (judge.applies(initiative) ? hero : (shownTo(judge).entity(hero.id) ?? hero)).initiative,
  }),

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
