import { Chapter, taking } from '@rulewright/spec';
import type { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import { inCells } from '../state/grid.js';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';
import type { CombatAction, PartyParameters } from '../messages/index.js';
import { HEALTH } from './damage.js';
import { cost } from './economy.js';
import {
  byFormula,
  canStabilize,
  checkFormula,
  citeModifier,
  modifierOf,
  reviveHp,
} from './formulas.js';
import { restoreHp } from './healing.js';
import { type Deed, record } from './log.js';
import { itemOf, useUp } from './stock.js';
import { requireRange, targetOf } from './targets.js';
import { citeSecondChance, TURN } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['knockout'] });

const needsFallen = chapter.clause({
  id: 'rescue.target',
  text: () => 'STABILIZE and REVIVE need a knocked hero as their target.',
});

const rescueRange = chapter.clause({
  id: 'rescue.range',
  text: (p) => `STABILIZE and REVIVE reach Close: ${inCells(p.closeRange)}.`,
});

const rescueCost = chapter.clause({
  id: 'rescue.spends-action',
  text: (p) =>
    'STABILIZE and REVIVE spend the Action, also when a check fails. REVIVE uses up a revive item ' +
    `only under \`reviveNeedsItem\` (${p.reviveNeedsItem}).`,
});

const check = chapter.clause({
  id: 'rescue.check',
  text: (p) => `STABILIZE rolls the rescuer's d20 + INT modifier against ${p.stabilizeDc}.`,
});

const stabilized = chapter.clause({
  id: 'rescue.stabilized',
  when: canStabilize,
  text: () =>
    'A stabilized hero is STABILIZED as well as KNOCKED, has no more bleedout, and stays at 0 HP ' +
    'and out of the queue.',
});

const revived = chapter.clause({
  id: 'rescue.revived',
  text: () =>
    'A revived hero has HP again, up to `maxHp`, and is ACTIVE, neither KNOCKED nor STABILIZED.',
});

const requeued = chapter.clause({
  id: 'rescue.requeued',
  text: () =>
    'A revived hero is back in the queue, once. The others keep their order, and the turn stays ' +
    'with the rescuer.',
});

const stableAlready = chapter.openPoint({
  id: 'open.stable-already',
  question: 'Can STABILIZE be used on a hero who is stable?',
  readings: { refused: 'No, it is refused.', taken: 'Yes. It spends the Action, to no effect.' },
});

const slot = chapter.openPoint({
  id: 'open.revived-slot',
  question: 'Where in the queue does a revived hero go?',
  readings: { initiative: 'By its initiative.', elsewhere: 'Somewhere else.' },
});

export function tryRescue(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  { type, targetId, itemId }: CombatAction,
): ((deed: Deed) => void) | undefined {
  const pay = cost(play, attempt, actor, rescueCost);
  const hero = targetOf(play, attempt, targetId);
  if (!hero) return undefined;
  attempt.require(needsFallen, hero.health !== 'standing');
  requireRange(play, attempt, [actor.position, hero.position], 'Close', rescueRange);

  if (type === 'STABILIZE') {
    if (hero.health === 'stable') attempt.leave(stableAlready);
    return (deed) => {
      pay();
      stabilize(play, deed, hero);
    };
  }
  if (hero.health === 'stable') attempt.allow(revived);
  const item = play.rules.reviveNeedsItem ? itemOf(attempt, actor, itemId, 'REVIVE') : undefined;
  return (deed) => {
    pay();
    if (item) useUp(play, actor, item);
    revive(play, hero, play.rules.reviveHp, reviveHp);
    record(play, deed, { target: hero });
  };
}

function stabilize(play: Play, deed: Deed, hero: Fighter): void {
  const { step, rules } = play;
  const roll = play.face(deed.actor, 20);
  const total = roll + modifierOf(play, deed.actor, 'int');
  if (hero.health === 'stable') return record(play, deed, { target: hero });

  const level = total === rules.stabilizeDc;
  const shown = play.shown(hero);
  const shownStable =
    shown?.statuses.includes('STABILIZED') || shown?.conditionState?.stabilized === true;
  const success =
    level && !byFormula(play, checkFormula) ? shownStable : total >= rules.stabilizeDc;
  step.cite(check, hero.id, 'stabilized by the check');
  citeModifier(play, deed.actor.sheet.stats.int, hero.id, 'stabilized by the check');
  if (level) step.cite(checkFormula, hero.id, 'stabilized by the check');
  if (shown && success !== shownStable) {
    const field = 'stabilized by the check';
    step.halt({ subject: hero.id, field, expected: success, actual: shownStable }, check);
  }
  if (success) {
    hero.health = 'stable';
    hero.bleedout = undefined;
    step.cite(stabilized, COMBAT, 'turnQueue');
    step.cite(stabilized, hero.id, 'hp', ...HEALTH);
  }
  record(play, deed, {
    target: hero,
    roll,
    total,
    ...(success && { statusApplied: 'STABILIZED' }),
  });
}

/** Brings a hero back, with the HP that a formula gives. */
export function revive(play: Play, hero: Fighter, hp: number, formula: PartyClause): void {
  const { encounter, step } = play;
  hero.health = 'standing';
  hero.bleedout = undefined;
  hero.revivedIn = encounter.round;
  // What it had before its fall may be cleared now, or when its turn starts.
  const shown = play.shown(hero)?.conditionState;
  hero.defending &&= shown?.defending === true;
  hero.disengaged &&= shown?.disengageActive === true;
  step.cite(revived, hero.id, 'hp', ...HEALTH);
  restoreHp(play, hero, hp, formula, revived);

  encounter.queue.splice(slotOf(play, hero), 0, hero);
  play.reshuffle = requeued;
  step.cite(requeued, COMBAT, 'turnQueue', ...TURN);
  citeSecondChance(play, hero);
}

function slotOf({ encounter: { queue, active }, outcome, step }: Play, hero: Fighter): number {
  const ahead = queue.filter(({ initiative }) => initiative >= hero.initiative).length;
  const shown = outcome?.state?.turnQueue;
  if (!shown) {
    step.observe(taking(slot, 'initiative'));
    return ahead;
  }
  // One who falls again within the step has had no turn, like one who is just before the rescuer.
  if (!shown.includes(hero.id)) return queue.findIndex((one) => one === active);
  const successor = shown[shown.indexOf(hero.id) + 1];
  const found = queue.findIndex(({ id }) => id === successor);
  const index = found < 0 ? queue.length : found;
  const sorted = queue.every(
    ({ id, initiative }, n) =>
      !shown.includes(id) ||
      (n < index ? initiative >= hero.initiative : initiative <= hero.initiative),
  );
  if (!sorted) step.observe(taking(slot, 'elsewhere'));
  return index;
}
