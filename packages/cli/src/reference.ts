import { diceOf, referee } from '@rulewright/judge';
import type { Adapter } from '@rulewright/protocol';
import { featuresOf, VERSION } from '@rulewright/runner/pure';
import { type Edition, shareCode, type Suite } from '@rulewright/spec';
import { gameOf, suites } from './catalogue.js';

/**
 * The reference engine of a bundled edition, or of a proposal that changes only its parameters. For any
 * other rules it is their own model, which is no evidence that they are right.
 * @param declared - values that it takes where the ruleset allows a choice
 */
export function referenceEngine(edition: Edition, declared?: unknown): (input: unknown) => unknown {
  const home = homeOf(edition);
  if (home) return gameOf(home.edition.id).createEngine(edition.parameters, declared);
  const model = referee(edition, featuresOf(edition), declared ?? {});
  if (!edition.ownRandomSource) return (input) => model.forward(input).output;
  // A game may have so few inputs that its chances come out wrong unless each request has new rolls.
  let requests = 0;
  return (input) => model.forward(input, undefined, diceOf([input, requests++])).output;
}

/** The bundled edition whose reference engine can play some rules, if there is one. */
export function homeOf(edition: Edition): Suite | undefined {
  return suites.find((one) => shareCode(one.edition, edition));
}

/** The reference engines, with every feature of every bundled edition and of some proposals. */
export function referenceAdapter(proposals: readonly Edition[] = []): Adapter {
  const claims = [...suites.map(({ edition }) => edition), ...proposals].map((edition) => [
    edition.id,
    {
      features: featuresOf(edition),
      run: referenceEngine(edition),
      ...(!homeOf(edition) && { model: true }),
    },
  ]);
  return {
    name: 'rulewright-reference',
    version: VERSION,
    rulesets: Object.fromEntries(claims) as Adapter['rulesets'],
  };
}
