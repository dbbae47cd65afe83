import type { Mistake } from '@rulewright/judge';
import { recordOf, type Referee, same, type Suite } from '@rulewright/spec';
import { featuresOf } from '../engines/negotiate.js';

/**
 * The first cases in which a mistake is tried on the engine's own answers: if it may well not show
 * under the engine's claims, if it must, and if only those answers count.
 */
const CHANCES = { doubtful: 4, owed: 48, occasion: 40 };

/** The claims under which `check` tries an edition: every feature, and then without our rulings. */
export function wholeClaims({ edition }: Pick<Suite, 'edition'>): string[][] {
  const all = featuresOf(edition);
  const ours = edition.features.filter(({ origin }) => origin === 'ruling').map(({ id }) => id);
  const fromSource = all.filter((id) => !ours.includes(id));
  return fromSource.length < all.length ? [all, fromSource] : [all];
}

/**
 * Whether a run has to notice every mistake. Under other claims some cannot show, as when only an
 * unclaimed event would tell of them. To declare what the edition says anyway changes nothing.
 */
export function areAllOwed(judge: Referee): boolean {
  const { edition, features, declared } = judge;
  const usual: Record<string, unknown> = { except: [], ...recordOf(edition.parameters) };
  return (
    !edition.base &&
    Object.entries(recordOf(declared)).every(([name, value]) => same(value, usual[name])) &&
    wholeClaims(judge).some(
      (some) => some.length === features.size && some.every((id) => features.has(id)),
    )
  );
}

/** Whether a mistake counts as noticed only in the engine's own answers. */
export function needsOccasion({ edition }: Referee, { clause, written }: Mistake): boolean {
  return written && edition.clauses.some(({ id, occasion }) => id === clause && occasion);
}

/** In how many of the engine's answers a mistake may be tried. */
export function chancesOf(judge: Referee, mistake: Mistake): number {
  if (needsOccasion(judge, mistake)) return CHANCES.occasion;
  return areAllOwed(judge) ? CHANCES.owed : CHANCES.doubtful;
}
