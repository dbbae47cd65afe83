import { referee } from '@rulewright/judge';
import { type Referee, type Suite, unmetNeeds } from '@rulewright/spec';
import { Cases } from './cases.js';
import { examine } from './examine.js';
import { checkDeclared, checkFeatures, featuresOf } from '../engines/negotiate.js';
import type { Vector } from '../files/report.js';

/** Which vectors to export. */
export interface VectorOptions {
  /**
   * The same seed gives the same vectors.
   * @defaultValue 1
   */
  seed?: number;
  /**
   * How many to make.
   * @defaultValue 1000
   */
  cases?: number;
  /** All of the edition's by default. */
  features?: readonly string[];
  /** The `parameters` that the engine would declare in a handshake. */
  declared?: Record<string, unknown>;
}

/** The features that may be left off a case, to be rid of its open points. */
const MOST_DROPPED = 2;

/**
 * Generated cases with their right outputs. None meets an open point or a chance. Where one lies only in a
 * feature that the input does not use, such as the events, the vector leaves that feature off.
 * @throws UsageError if the features do not fit the edition.
 */
export function vectors(suite: Suite, options: VectorOptions = {}): Generator<Vector> {
  const { edition } = suite;
  const { seed = 1, cases: count = 1000, features = featuresOf(edition), declared = {} } = options;
  checkFeatures(edition, features);
  checkDeclared(suite, declared);
  const referees = subsets(features, suite.partialVectors ? MOST_DROPPED : 0)
    .map((some) => referee(edition, some, declared))
    .filter((one) => one.features.size > 0 && isClosed(one));
  const cases = new Cases(referee(edition, features, declared), suite.generators, [], seed);

  return settled(cases, referees, count);
}

function* settled(cases: Cases, referees: Referee[], count: number): Generator<Vector> {
  const [{ edition, declared }] = referees as [Referee];
  const fixed = declared as Record<string, unknown>;
  const own = Object.keys(fixed).length > 0 && { parameters: fixed };
  for (let index = 0, made = 0; made < count && index < count * 100; index++) {
    const input = cases.generated(index).first.value;
    const used = edition.uses(input, edition.parameters);
    for (const one of referees.filter((it) => used.every((feature) => it.features.has(feature)))) {
      const { output, choices, freedoms, isLucky } = one.forward(input);
      if (isLucky || choices.length + freedoms.length > 0) continue;
      // A run forward stops short at a question that these features leave to the engine.
      const result = structuredClone(output);
      if (examine(one, input, { kind: 'result', result }).violations.length > 0) continue;
      yield { format: 1, ruleset: edition.id, features: [...one.features], ...own, input, output };
      made++;
      break;
    }
  }
}

function isClosed({ edition, features }: Referee): boolean {
  return edition.features.every(
    (one) => !features.has(one.id) || unmetNeeds(one, features).length === 0,
  );
}

/** The list itself, then without any one item, and so on. */
function subsets(items: readonly string[], dropped: number): string[][] {
  const without = (list: readonly string[], from: number, count: number): string[][] =>
    count === 0
      ? [[...list]]
      : list.flatMap((_, n) => (n < from ? [] : without(list.toSpliced(n, 1), n, count - 1)));
  return Array.from({ length: dropped + 1 }, (_, count) => without(items, 0, count)).flat();
}
