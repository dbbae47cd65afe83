import { Chapter, taking } from '@rulewright/spec';
import type { Bleedout, Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import type { PartyParameters } from '../messages/index.js';
import { citeModifier, modifierOf } from './formulas.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['knockout'] });

export const bleedout = chapter.clause({
  id: 'fall.bleedout',
  text: () => 'A knocked hero starts with 1 + CON modifier rounds of bleedout, and at least 1.',
  rule: (modifier: number): number => Math.max(1, 1 + modifier),
});

const countdown = chapter.clause({
  id: 'fall.countdown',
  text: () => 'Bleedout falls by at most 1 in a round. It never rises, or goes below 0.',
});

const pace = chapter.openPoint({
  id: 'open.bleedout',
  question: 'When does bleedout fall?',
  readings: { rounds: 'When a round begins.', other: 'At another point of a round, or never.' },
});

const bledOut = chapter.openPoint({
  id: 'open.bled-out',
  question: 'What becomes of a hero whose bleedout is over?',
  readings: {
    knocked: 'The hero stays KNOCKED, and can be revived.',
    disabled: 'The hero is DISABLED for this encounter.',
  },
});

export function startBleeding(play: Play, hero: Fighter): void {
  const { round } = play.encounter;
  const full = play.step.decide(bleedout, modifierOf(play, hero, 'con'));
  hero.bleedout = { left: full, full, since: round };
  play.step.cite(bleedout, hero.id, 'bleedoutRoundsLeft');
  citeModifier(play, hero.sheet.stats.con, hero.id, 'bleedoutRoundsLeft');
}

export function beginRound({ encounter, outcome, step }: Play): void {
  encounter.round++;
  if (outcome) return;
  for (const { id, bleedout: count } of encounter.everyone) {
    if (!count) continue;
    count.left = Math.max(0, count.left - 1);
    step.cite(countdown, id);
    step.observe(taking(pace, 'rounds'));
  }
}

/** Takes each hero's count from the answer, if a round's worth of falling explains it. */
export function settleBleedout(play: Play): void {
  for (const hero of play.encounter.everyone) {
    const [count, shown] = [hero.bleedout, play.shown(hero)];
    if (!count || !shown) continue;
    const least = Math.min(count.left, Math.max(0, count.full - mostFalls(play, hero, count)));
    if (least === count.full) continue;
    if (least === 0 && shown.statuses.includes('DISABLED')) {
      hero.health = 'disabled';
      hero.bleedout = undefined;
      play.step.observe(taking(bledOut, 'disabled'));
      continue;
    }
    const left = shown.conditionState?.bleedoutRoundsLeft ?? 0;
    const fits = typeof left === 'number' && left >= least && left <= count.left;
    // A count that starts out wrong is not the countdown's fault.
    if (!fits && play.logs.some((one) => one.targetId === hero.id && one.statusApplied)) continue;
    play.step.cite(countdown, hero.id, 'bleedoutRoundsLeft');
    if (!fits) continue;
    count.left = left;
    const byRounds = Math.max(0, count.full - (play.encounter.round - count.since));
    if (left !== byRounds) play.step.observe(taking(pace, 'other'));
  }
}

/** It may fall when a round begins or ends, in its last turn, or where the hero's turn would have been. */
function mostFalls({ encounter, outcome }: Play, hero: Fighter, count: Bleedout): number {
  const { active, queue, round, result } = encounter;
  const rounds = round - count.since;
  // The hero's slot is surely still ahead only in a queue that no revival has put out of order.
  const inOrder = queue.every((one, n) => one.initiative <= (queue[n - 1] ?? one).initiative);
  const ahead =
    !result && inOrder && active !== queue.at(-1) && hero.initiative < (active?.initiative ?? 0);
  const afterTheEnd = result !== undefined && outcome?.state?.round !== round;
  return rounds + Number(!ahead) + Number(afterTheEnd);
}
