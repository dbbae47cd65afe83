import {
  ANYONE,
  type Blame,
  type Citation,
  groupBy,
  type Mismatch,
  type Moment,
  type Reach,
  type Suspect,
  type Violation,
} from '@rulewright/spec';

/** A mismatch, with what is needed to find the clause at fault. */
export interface Finding extends Mismatch, Blame {
  reach: Reach;
  /** The id of the clause that is charged when no citation is found. */
  otherwise: string;
}

interface Charged extends Moment {
  id: string;
  suspects: Suspect[];
  finding: Finding;
}

/**
 * Turns mismatches into violations. All mismatches that spread make one violation, which is charged
 * to the earliest. It hides the local mismatches from its phase on, since it may have caused them.
 */
export function blame(
  findings: readonly Finding[],
  citations: readonly Citation[],
  end: Moment,
): { violations: Violation[]; hidden: Violation[] } {
  const latestFirst = citations.toReversed();
  const bySubject = groupBy(latestFirst, ({ subject }) => subject);
  const everywhere = bySubject.get(undefined) ?? [];
  const cited = (subject: string, field: string): Citation[] =>
    (bySubject.get(subject) ?? []).filter(({ fields }) => fields.includes(field));

  const charges = findings
    .map((finding): Charged => {
      const { subject, field, decidedBy = [[subject, field]], otherwise, at = end } = finding;
      const exact = decidedBy.flatMap(([who, what]) => cited(who, what));
      exact.sort((a, b) => b.step - a.step);
      const vague = decidedBy.flatMap(([, what]) => cited(ANYONE, what));
      const named = [...(decidedBy.length > 0 && !finding.direct ? everywhere : []), ...exact].map(
        ({ id }) => id,
      );
      const fallbacks = [...vague.map(({ id }) => id), otherwise];
      const { phase, step } = exact[0] ?? vague[0] ?? at;
      const suspects = [
        ...named.map((id) => ({ id, decided: true })),
        ...fallbacks.map((id) => ({ id, decided: false })),
      ];
      return { id: named[0] ?? fallbacks[0] ?? otherwise, suspects, phase, step, finding };
    })
    .sort((a, b) => a.phase - b.phase || a.step - b.step);

  const spreading = charges.filter(({ finding }) => finding.reach === 'spreads');
  const hiddenFrom = spreading[0]?.phase ?? Infinity;
  const isHidden = ({ finding, phase }: Charged): boolean =>
    finding.reach === 'local' && phase >= hiddenFrom;
  const separate = charges.filter((one) => one.finding.reach !== 'spreads' && !isHidden(one));
  const groups = groupBy([...spreading, ...separate], (charge) =>
    charge.finding.reach === 'spreads' ? spreading[0]?.id : charge.id,
  );
  return {
    violations: [...groups.values()].map(violationOf),
    hidden: charges.filter(isHidden).map((one) => violationOf([one])),
  };
}

function violationOf(charges: Charged[]): Violation {
  const { id, phase, finding } = charges[0] as Charged;
  const shown = charges.filter(
    (charge) => charge.phase === phase || charge.finding.subject === finding.subject,
  );
  return {
    id,
    suspects: distinct(charges.flatMap(({ suspects }) => suspects)),
    reach: finding.reach,
    phase,
    mismatches: shown.map(mismatchOf),
    charges: charges.map((one) => ({ mismatch: mismatchOf(one), suspects: one.suspects })),
  };
}

function mismatchOf({ finding: { subject, field, expected, actual } }: Charged): Mismatch {
  return {
    subject,
    field,
    ...(expected !== undefined && { expected }),
    ...(actual !== undefined && { actual }),
  };
}

function distinct(suspects: readonly Suspect[]): Suspect[] {
  return [...new Map(suspects.map((one) => [`${one.id} ${one.decided}`, one])).values()];
}
