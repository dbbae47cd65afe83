import { type Engine, inProcess } from '@rulewright/protocol';
import { featuresOf, type Report, type RunOptions, runSuite } from '@rulewright/runner';
import type { Shapes, Suite } from '@rulewright/spec';
import { type ShapesOf, suiteFor, type Target } from './target.js';

/** An engine as a function from a ruleset's input to its output, or to a promise of it. */
export type EngineFunction<S extends Shapes> = (input: S['input']) => unknown;

/** How to certify an engine. For a function, `features` is its claim: all of them by default. */
export interface CertifyOptions extends RunOptions {
  /** For a function: its name in the report. */
  name?: string;
  /** For a function: its version in the report. */
  version?: string;
  /** For a function: the values that it has fixed, such as `bounds`. */
  parameters?: Record<string, unknown>;
}

/**
 * Tries an engine against an edition, and writes nothing. Whatever the engine does, the result is
 * a report.
 * @param engine - a function, or what `subprocess` or `inProcess` makes
 * @throws UsageError if the edition or an option is wrong.
 */
export async function certify<T extends Target>(
  target: T,
  engine: EngineFunction<ShapesOf<T>> | Engine,
  options: CertifyOptions = {},
): Promise<Report> {
  const suite = suiteFor(target);
  return runSuite(suite, engineOf(suite, engine, options), options);
}

/** Puts a function behind the adapter protocol, with the claims that the options make for it. */
export function engineOf<S extends Shapes>(
  { edition }: Suite,
  engine: EngineFunction<S> | Engine,
  options: CertifyOptions,
): Engine {
  if (typeof engine !== 'function') return engine;
  const { name = engine.name || 'function', version = '', parameters } = options;
  const features = [...(options.features ?? featuresOf(edition))];
  const rulesets = { [edition.id]: { features, parameters, run: engine } };
  return inProcess(() => ({ name, version, rulesets }));
}
