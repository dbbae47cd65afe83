import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';
import { byFormula } from './formulas.js';

/**
 * Gives a hero HP: the formula's amount, or else whatever the answer shows, within bounds.
 * @param bounds - the clause that asks for a gain, and for no more than `maxHp`
 */
export function restoreHp(
  play: Play,
  hero: Fighter,
  amount: number,
  formula: PartyClause,
  bounds: PartyClause,
): void {
  const { maxHp } = hero.sheet;
  if (byFormula(play, formula)) {
    const shown = play.shown(hero)?.hp ?? 1;
    const withinBounds = shown > hero.hp && shown <= maxHp;
    play.step.cite(bounds, hero.id, 'hp');
    if (withinBounds || !play.outcome) play.step.cite(formula, hero.id, 'hp');
    hero.hp = Math.min(maxHp, hero.hp + amount);
    return;
  }
  // Enemies may have hit the hero again before the step was over.
  const lostSince = play.unread
    .filter(({ targetId, isHit }) => targetId === hero.id && isHit)
    .reduce((sum, { damage = 0 }) => sum + damage, 0);
  const shown = (play.shown(hero)?.hp ?? 0) + lostSince;
  hero.hp = Math.min(maxHp, Math.max(hero.hp + 1, shown));
  play.step.cite(bounds, hero.id, 'hp');
}
