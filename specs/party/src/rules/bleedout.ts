import { Chapter, type Span } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import type { Bleedout, Encounter, Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import { ANY_MODIFIER, citeModifier, modifierOf } from './formulas.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['knockout'] });

const BLEEDOUT = { base: 1, least: 1 };

export const bleedout = chapter.clause({
  id: 'fall.bleedout',
  title: 'The length of a bleedout',
  text: () =>
    `A knocked hero starts with ${BLEEDOUT.base} + CON modifier rounds of bleedout, and at least ${BLEEDOUT.least}. ${ANY_MODIFIER}`,
  rule: (modifier: number): number => Math.max(BLEEDOUT.least, BLEEDOUT.base + modifier),
  mistakes: {
    'has no minimum': (modifier) => BLEEDOUT.base + modifier,
    'is the same for any CON': () => BLEEDOUT.base,
  },
});

export const countdown = chapter.clause({
  id: 'fall.countdown',
  title: 'Bleedout counts down',
  echoOf: ['fall.bleedout'],
  text: () => 'Bleedout falls by at most 1 in a round. It never rises, or goes below 0.',
  rule: ({ left, full }: Bleedout, rounds: number): Span => ({
    least: Math.min(left, Math.max(0, full - rounds)),
    most: left,
  }),
});

export const pace = chapter.openPoint({
  id: 'open.bleedout',
  question: 'When does bleedout fall?',
  readings: {
    rounds: 'When a round begins.',
    other: "When a round ends, where the hero's turn would have been, or never.",
  },
});

export const bledOut = chapter.openPoint({
  id: 'open.bled-out',
  question: 'What becomes of a hero whose bleedout is over?',
  readings: {
    knocked: 'The hero stays KNOCKED, and can be revived.',
    disabled: 'The hero is DISABLED for this encounter.',
  },
});

export function startBleeding(play: Play, hero: Fighter): void {
  const { encounter, trace } = play;
  const full = trace.decide(bleedout, modifierOf(play, hero, 'con'));
  hero.bleedout = { left: full, full, since: encounter.round, asOf: encounter.round };
  play.knockedOut.push(hero);
  trace.cite(bleedout, hero.id, 'bleedoutRoundsLeft');
  citeModifier(play, hero.sheet.stats.con, hero.id, 'bleedoutRoundsLeft');
}

export function settleBleedout({ encounter, trace, knockedOut }: Play): void {
  for (const hero of encounter.everyone) {
    const count = hero.bleedout;
    if (!count) continue;
    const rounds = roundsBled(encounter, hero, count) + trace.free(roundsAfterTheEnd);
    if (knockedOut.includes(hero)) {
      count.full = count.left = trace.free(ownBleedout, count.full, hero, rounds);
    }
    const byRounds = Math.max(0, count.left - (encounter.round - count.asOf));
    const allowed = trace.within(countdown, byRounds, count, rounds);
    if (allowed.least === 0 && trace.choose(bledOut, hero.id) === 'disabled') {
      hero.health = 'disabled';
      hero.bleedout = undefined;
    } else {
      count.left = trace.free(bleedoutLeft, allowed, hero, count);
      count.asOf = encounter.round;
    }
  }
}

/** An engine with modifiers of its own starts from another count, which may have fallen since. */
export const ownBleedout = (full: number, _hero: Fighter, _rounds: number): number => full;

/** An engine may count down at any pace that the bound allows. */
export const bleedoutLeft = ({ least }: Span, _hero: Fighter, _count: Bleedout): number => least;

/** An engine may begin one more round before it sees that the encounter is over. */
export const roundsAfterTheEnd = (): number => 0;

/** The rounds in which the count can have fallen. This one counts once the hero's slot has passed. */
function roundsBled(encounter: Encounter, hero: Fighter, { since }: Bleedout): number {
  const { active, queue, round, result } = encounter;
  // The hero's slot is surely still ahead only in a queue that no revival has put out of order.
  const inOrder = queue.every((one, n) => one.initiative <= (queue[n - 1] ?? one).initiative);
  const ahead =
    !result && inOrder && active !== queue.at(-1) && hero.initiative < (active?.initiative ?? 0);
  return round - since + Number(!ahead);
}
