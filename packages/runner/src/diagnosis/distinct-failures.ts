import type { CaseSummary, Sized } from '../shards/shard-report.js';
import { Counter } from '../verdict/tally.js';
import { kindOf, OF_A_KIND } from './failing-cases.js';
import { bugKey, failureKey } from './signature.js';

/** At most this many cases of one id are shrunk. Once some have kept that id, the smallest is taken. */
const ATTEMPTS = { most: 6, confirmed: 3 };
/** The cases that are shrunk of all those that one explanation accounts for. */
const EXPLAINED_ATTEMPTS = 2;

/** How failing cases are shrunk: with an engine, or by looking up what a shard found. */
export interface Shrinker<L, S> {
  /**
   * The shrunk scene, unless the failing case does not even fail a second time.
   * @param known - whether there is no point in going on from a scene
   */
  shrink(failing: L, known: (scene: Sized) => boolean): Promise<S | undefined>;
  /** Whether one failing case of this id is all that can be afforded. */
  isCostly(failing: L): boolean;
  /** Whether what explains another scene gives the answer of this failing case too. */
  explains(explanation: string, failing: L): boolean;
  /** Whether the engine is gone, so that failing cases stay as they are. */
  stopped(): boolean;
}

/** For each distinct bug its smallest scene, and the failing cases that did not fail again. */
export interface DistinctFailures<L, S> {
  found: Map<string, { failing: L; scene: S }>;
  unstable: L[];
}

/** Shrinks the failing cases of each id until it is clear whether that id has a bug of its own. */
export async function distinctFailures<L extends CaseSummary, S extends Sized>(
  groups: readonly L[][],
  shrinker: Shrinker<L, S>,
): Promise<DistinctFailures<L, S>> {
  const found: DistinctFailures<L, S>['found'] = new Map();
  const unstable: L[] = [];
  // A failing case that a known bug could explain is the least likely to show a new one.
  const isSuspect = ({ id, suspects }: L): boolean =>
    [...found.values()].some(({ scene }) => scene.id !== id && suspects.includes(scene.id));
  const beaten = (scene: Sized): boolean =>
    (found.get(bugKey(scene))?.scene.size ?? Infinity) <= scene.size;
  const explanations = new Counter();
  const isAccountedFor = (failing: L): boolean =>
    [...explanations].some(
      ([words, count]) => count >= EXPLAINED_ATTEMPTS && shrinker.explains(words, failing),
    );

  for (const group of groups) {
    const left = new Set(group);
    /** The ways of being wrong that have turned out to be another clause's bug. */
    const strayed = new Set<L['way']>();
    const tried = new Counter();
    const isWorthIt = (one: L): boolean =>
      (tried.get(kindOf(one)) ?? 0) < OF_A_KIND && !isAccountedFor(one);
    const rank = (one: L): number => 2 * Number(isSuspect(one)) + Number(strayed.has(one.way));
    for (let n = 0, confirmed = 0; n < ATTEMPTS.most && confirmed < ATTEMPTS.confirmed; n++) {
      const likeliest = [...left].sort((a, b) => rank(a) - rank(b));
      const failing = likeliest.find((one) => left.delete(one) && isWorthIt(one));
      if (
        !failing ||
        (shrinker.stopped() && (isSuspect(failing) || found.has(failureKey(failing))))
      )
        break;
      tried.add(kindOf(failing));
      // A failing case that turns out to be a known bug is worth more work only while it has the smaller scene.
      const scene = await shrinker.shrink(failing, (one) => one.id !== failing.id && beaten(one));
      if (!scene) unstable.push(failing);
      else if (!beaten(scene)) found.set(bugKey(scene), { failing, scene });
      if (scene?.explanation) explanations.add(scene.explanation);
      if (scene?.id === failing.id)
        confirmed += shrinker.isCostly(failing) ? ATTEMPTS.confirmed : 1;
      else strayed.add(failing.way);
    }
  }
  return { found, unstable };
}
