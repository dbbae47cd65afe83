import { referee } from '@rulewright/judge';
import type { IndexedFault } from '@rulewright/report';
import { examine, schemaProblem } from '@rulewright/runner/pure';
import { copyOf, type Edition, groupBy } from '@rulewright/spec';
import { type BundledFault, faultsFor } from './faults.js';

/**
 * The faults that each clause catches. Each is run on its witness, and counts for a clause only if
 * the judge holds that clause against it, and its author meant it to break that clause.
 */
export function catchesOf(edition: Edition): Map<string, IndexedFault[]> {
  const caught = faultsFor(edition).flatMap((fault) =>
    chargesAgainst(fault, edition).map((clause) => ({ clause, fault })),
  );
  return new Map(
    [...groupBy(caught, ({ clause }) => clause)].map(([clause, list]) => [
      clause,
      list.map(({ fault: { id, mistake } }) => ({ id, mistake })),
    ]),
  );
}

function chargesAgainst(fault: BundledFault, edition: Edition): string[] {
  const { witness, features, breaks } = fault;
  const claims = referee(edition, features, {});
  if (schemaProblem(edition.schemas.input, witness) ?? edition.objection(witness, claims))
    return [];
  const result = copyOf(fault.engine(edition.parameters)(copyOf(witness)));
  const { violations } = examine(claims, witness, { kind: 'result', result });
  const [charged, suspected] = [
    violations.map(({ id }) => id),
    violations.flatMap((one) => one.suspects).flatMap(({ id, decided }) => (decided ? id : [])),
  ];
  const meant = (ids: string[]): string[] => breaks.filter((id) => ids.includes(id));
  return meant(charged).length > 0 ? meant(charged) : meant(suspected).slice(0, 1);
}
