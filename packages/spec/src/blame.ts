import type { Difference, Mismatch, Violation } from './difference.js';
import { groupBy } from './group-by.js';
import type { Citation } from './run-trace.js';
import { ANYONE, type Moment } from './trace.js';

interface Accusation extends Moment {
  id: string;
  suspects: string[];
  difference: Difference;
}

/**
 * Turns differences into violations. All that spread are one violation, charged to the earliest,
 * and it hides the local differences from its phase on, which may be its consequences.
 */
export function blame(
  differences: readonly Difference[],
  citations: readonly Citation[],
  end: Moment,
): Violation[] {
  const latestFirst = citations.toReversed();
  const bySubject = groupBy(latestFirst, ({ subject }) => subject);
  const everywhere = bySubject.get(undefined) ?? [];
  const cited = (subject: string, field: string): Citation[] =>
    (bySubject.get(subject) ?? []).filter(({ fields }) => fields.includes(field));

  const charges = differences
    .map((difference): Accusation => {
      const { subject, field, decidedBy = [[subject, field]], otherwise, at = end } = difference;
      const exact = decidedBy.flatMap(([who, what]) => cited(who, what));
      exact.sort((a, b) => b.step - a.step);
      const vague = decidedBy.flatMap(([, what]) => cited(ANYONE, what));
      const named = [
        ...(decidedBy.length > 0 && !difference.direct ? everywhere : []),
        ...exact,
      ].map(({ id }) => id);
      const fallbacks = [...vague.map(({ id }) => id), otherwise];
      const { phase, step } = exact[0] ?? vague[0] ?? at;
      const suspects = [...named, ...fallbacks.map((id) => `${id}?`)];
      return { id: named[0] ?? fallbacks[0] ?? otherwise, suspects, phase, step, difference };
    })
    .sort((a, b) => a.phase - b.phase || a.step - b.step);

  const spreading = charges.filter(({ difference }) => difference.reach === 'spreads');
  const hiddenFrom = spreading[0]?.phase ?? Infinity;
  const separate = charges.filter(
    ({ difference: { reach }, phase }) =>
      reach === 'apart' || (reach === 'local' && phase < hiddenFrom),
  );
  const groups = groupBy([...spreading, ...separate], (charge) =>
    charge.difference.reach === 'spreads' ? spreading[0]?.id : charge.id,
  );
  return [...groups.values()].map(violationOf);
}

function violationOf(charges: Accusation[]): Violation {
  const { id, phase, difference } = charges[0] as Accusation;
  const shown = charges.filter(
    (charge) => charge.phase === phase || charge.difference.subject === difference.subject,
  );
  return {
    id,
    suspects: [...new Set(charges.flatMap(({ suspects }) => suspects))],
    reach: difference.reach,
    phase,
    mismatches: shown.map(mismatchOf),
    charges: charges.map((one) => ({ mismatch: mismatchOf(one), suspects: one.suspects })),
  };
}

function mismatchOf({ difference: { subject, field, expected, actual } }: Accusation): Mismatch {
  return {
    subject,
    field,
    ...(expected !== undefined && { expected }),
    ...(actual !== undefined && { actual }),
  };
}
