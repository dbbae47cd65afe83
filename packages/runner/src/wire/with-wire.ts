import type { Suite } from '@rulewright/spec';

/** The feature of a server's clauses. No adapter can claim it. */
export const WIRE = 'wire';

/** A suite whose edition also has the feature `wire` and its clauses, for looking ids up. */
export function withWire(suite: Suite): Suite {
  const { edition, wire } = suite;
  if (!wire) return suite;
  const summary = 'The game\'s own API. Only "certify --server" tries it, and no adapter claims it';
  const features = [...edition.features, { id: WIRE, summary }];
  return {
    ...suite,
    edition: { ...edition, features, clauses: [...edition.clauses, ...wire.clauses] },
  };
}
