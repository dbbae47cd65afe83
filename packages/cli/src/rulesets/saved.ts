import type { Counterexample } from '@rulewright/runner';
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
