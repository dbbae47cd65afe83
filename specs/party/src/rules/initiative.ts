import { Chapter, taking } from '@rulewright/spec';
import type { Fighter } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyParameters } from '../messages/index.js';
import { byFormula, citeModifier, initiativeFormula, modifierOf } from './formulas.js';

export const chapter = new Chapter<PartyParameters>();

const byInitiative = chapter.clause({
  id: 'queue.initiative',
  text: () =>
    'Heroes, allies and enemies share one queue, sorted by initiative, highest first. Its head has ' +
    'the first turn.',
});

const ties = chapter.openPoint({
  id: 'open.ties',
  question: 'Who goes first of entities with equal initiative?',
  readings: {
    listed: 'Heroes, then allies, then enemies, each as listed.',
    other: 'Another order.',
  },
});

/** Rolls for everyone, and returns the queue. */
export function rollInitiative(play: Play, fighters: Fighter[]): Fighter[] {
  const { step, encounter, outcome, unread } = play;
  for (const fighter of fighters) {
    const { id, sheet } = fighter;
    const rolled =
      (encounter.input.start.initiative?.[id] ?? 10) + modifierOf(play, fighter, 'dex');
    const shown = play.shown(fighter)?.initiative ?? rolled;
    fighter.initiative = byFormula(play, initiativeFormula) ? rolled : shown;
    step.cite(initiativeFormula, id, 'initiative');
    citeModifier(play, sheet.stats.dex, id, 'initiative');
    if (shown !== fighter.initiative) {
      step.halt(
        { subject: id, field: 'initiative', expected: rolled, actual: shown },
        initiativeFormula,
      );
    }
  }

  // One that fell before the first hero's turn is no longer in the queue that the answer shows.
  const seen = [...unread.map(({ actorId }) => actorId), ...(outcome?.state?.turnQueue ?? [])];
  const rank = ({ id }: Fighter): number => (seen.includes(id) ? seen.indexOf(id) : seen.length);
  const listed = fighters.toSorted((a, b) => b.initiative - a.initiative);
  const queue = listed.toSorted((a, b) => b.initiative - a.initiative || rank(a) - rank(b));
  if (listed.some((one, n) => one.initiative === listed[n + 1]?.initiative)) {
    const present = (one: Fighter): boolean => !outcome || seen.includes(one.id);
    const [ours, theirs] = [listed.filter(present), queue.filter(present)];
    step.observe(taking(ties, ours.every((one, n) => one === theirs[n]) ? 'listed' : 'other'));
  }
  step.cite(byInitiative, COMBAT, 'turnQueue');
  play.reshuffle = byInitiative;
  return queue;
}
