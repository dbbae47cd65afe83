import { same } from '@rulewright/spec';
import type { Value } from 'fast-check';
import type { CaseViolation } from '../cases/examine.js';
import { shrink, type Shrinking } from './shrink.js';
import { failureKey } from './signature.js';
import { areApart, partsOf } from './wrong-way.js';

/**
 * Shrinks a failing input. The id may pass to another of the suspects on the way: a clause whose
 * circumstances can be taken out of the scene was not the one at fault.
 */
export function shrinkViolation(
  start: Value<unknown>,
  violation: CaseViolation,
  how: Omit<Shrinking<CaseViolation>, 'isSame' | 'willDo'>,
): Promise<CaseViolation> {
  return shrink(start, violation, {
    ...how,
    isSame: isSameBug,
    willDo: (next, current) => persists(next, current) || mayHaveCaused(next, current),
  });
}

function isSameBug(next: CaseViolation, current: CaseViolation): boolean {
  if (next.reach === 'apart' || current.reach === 'apart')
    return failureKey(next) === failureKey(current);
  if (next.id === current.id && areApart(partsOf(next), partsOf(current))) return false;
  const weaker = next.reach === 'local' && current.reach === 'spreads';
  return (
    !weaker &&
    (next.id === current.id || current.suspects.some((one) => same(one, next.suspects[0])))
  );
}

/** The very same wrong value in a smaller scene is the same bug, whichever clause decides it there. */
function persists(next: CaseViolation, current: CaseViolation): boolean {
  const alike = next.reach === current.reach && next.reach !== 'apart';
  return alike && current.mismatches.some((one) => same(one, next.mismatches[0]));
}

/**
 * A wrong state can leave no trace of its own, as when a Unit steps wrongly and then dies. It then
 * shows in a slightly smaller scene, and what was seen before was its consequence.
 */
function mayHaveCaused(next: CaseViolation, current: CaseViolation): boolean {
  if (next.reach !== 'spreads' || current.reach === 'apart') return false;
  return current.reach === 'local' ? next.phase <= current.phase : next.phase < current.phase;
}
