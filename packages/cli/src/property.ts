import type { Engine } from '@rulewright/protocol';
import { lawProperty, type LawProperty } from '@rulewright/runner';
import { type CertifyOptions, type EngineFunction, engineOf } from './certify.js';
import { type ShapesOf, suiteFor, type Target } from './target.js';

/** The options of {@link certify} that a property has too. Seeds and numbers of runs are fast-check's. */
export type PropertyOptions = Pick<
  CertifyOptions,
  'features' | 'parameters' | 'timeout' | 'startTimeout' | 'asBase'
>;

/**
 * Makes a fast-check property of one law, for `fc.assert`. Close it when you are done.
 * @param lawId - such as `law.determinism`. `rulewright list` shows an edition's laws.
 * @param engine - a function, or what `subprocess` or `inProcess` makes
 * @throws UsageError if there is no such law, or the engine does not claim what the law needs.
 */
export async function property<T extends Target>(
  target: T,
  lawId: string,
  engine: EngineFunction<ShapesOf<T>> | Engine,
  options: PropertyOptions = {},
): Promise<LawProperty<ShapesOf<T>['input']>> {
  const suite = suiteFor(target);
  return lawProperty(suite, lawId, engineOf(suite, engine, options), options);
}
