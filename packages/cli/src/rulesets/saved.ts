import { type Counterexample, UsageError } from '@rulewright/runner/pure';
import type { Suite } from '@rulewright/spec';
import { suites } from '../catalogue.js';
import { proposal } from '../proposal.js';

/** The suite that a saved file speaks of, if that is bundled or the file holds all of it. */
export function savedSuite({
  ruleset,
  proposal: lineage,
}: Pick<Counterexample, 'ruleset' | 'proposal'>): Suite | undefined {
  const base = suites.find(({ edition }) => edition.id === (lineage?.base ?? ruleset));
  if (!base || lineage?.code) return undefined;
  return lineage ? proposal({ base, id: ruleset, parameters: lineage.parameters }) : base;
}

/**
 * A saved file is data, and so never names code to run.
 * @param named - the suite of `--ruleset`
 */
export function suiteForSaved(
  saved: Pick<Counterexample, 'ruleset' | 'proposal'>,
  named: Suite | undefined,
): Suite {
  const suite = named ?? savedSuite(saved);
  if (suite?.edition.id === saved.ruleset) return suite;
  const cause = suite
    ? `not ${suite.edition.id}`
    : 'which is no bundled edition. Name its file with --ruleset';
  throw new UsageError(`It is for ${saved.ruleset}, ${cause}.`);
}
