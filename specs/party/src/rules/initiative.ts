import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import type { Fighter } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import { binds, citeModifier, initiative, modifierOf } from './formulas.js';

export const chapter = new Chapter<PartyParameters>();

export const byInitiative = chapter.clause({
  id: 'queue.initiative',
  title: 'The highest initiative goes first',
  text: () =>
    'Heroes, allies and enemies share one queue, sorted by initiative, highest first. Its head has ' +
    'the first turn.',
  /** Whether the first goes before the second. */
  rule: (first: Fighter, second: Fighter): boolean => first.initiative > second.initiative,
});

export const ties = chapter.openPoint({
  id: 'open.ties',
  question: 'Who goes first of entities with equal initiative?',
  readings: {
    listed: 'Heroes, then allies, then enemies, each as listed.',
    other: 'Any other order, which then lasts.',
  },
});

/** Rolls for everyone, and makes the queue. */
export function rollInitiative(play: Play): void {
  const { trace, encounter } = play;
  for (const fighter of encounter.everyone) {
    const face = encounter.input.start.initiative?.[fighter.id] ?? 10;
    const terms = { d20: face, modifier: modifierOf(play, fighter, 'dex') };
    const rolled = trace.decide(initiative, face, terms.modifier);
    trace.cite(initiative, fighter.id, 'initiative');
    citeModifier(play, fighter.sheet.stats.dex, fighter.id, 'initiative');
    const result = { value: rolled, bound: binds(play, initiative) };
    play.sums.push({ roller: fighter, purpose: 'initiative', terms, result });
    fighter.initiative = trace.free(ownInitiative, rolled, fighter, result.bound);
  }
  encounter.queue = trace.free(tiesAsListed, encounter.everyone, (a, b) =>
    trace.decide(byInitiative, a, b) ? -1 : Number(trace.decide(byInitiative, b, a)),
  );
  trace.cite(byInitiative, COMBAT, 'turnQueue');
  play.queueChangedBy = byInitiative;
}

/** An engine that is not bound by the formula has an initiative of its own. */
export const ownInitiative = (rolled: number, _of: Fighter, _bound: boolean): number => rolled;

/** An engine may put equals in any order. */
export const tiesAsListed = (
  all: Fighter[],
  order: (a: Fighter, b: Fighter) => number,
): Fighter[] => all.toSorted(order);
