import type { Adapter } from '@rulewright/protocol';
import { featuresOf, UsageError, VERSION } from '@rulewright/runner/pure';
import { type Edition, shareCode } from '@rulewright/spec';
import { gameOf, suites } from './catalogue.js';

/**
 * The reference engine of a bundled edition, or of a proposal.
 * @param declared - values that it takes where the ruleset allows a choice
 * @throws UsageError if a proposal changes more than the parameters of a bundled edition.
 */
export function referenceEngine(edition: Edition, declared?: unknown): (input: unknown) => unknown {
  const home = suites.find((one) => shareCode(one.edition, edition));
  if (home) return gameOf(home.edition.id).createEngine(edition.parameters, declared);
  throw new UsageError(
    `No reference engine can play ${edition.id}: it has clauses or phases of its own, and those engines take only parameters. "diff" and "vectors" need no engine.`,
  );
}

/** The reference engines, with every feature of every bundled edition and of some proposals. */
export function referenceAdapter(proposals: readonly Edition[] = []): Adapter {
  const claims = [...suites.map(({ edition }) => edition), ...proposals].map((edition) => [
    edition.id,
    { features: featuresOf(edition), run: referenceEngine(edition) },
  ]);
  return {
    name: 'rulewright-reference',
    version: VERSION,
    rulesets: Object.fromEntries(claims) as Adapter['rulesets'],
  };
}
