import type { CaseSummary, Sized } from '../shards/shard-report.js';
import { Counter } from '../verdict/tally.js';
import { kindOf, OF_A_KIND } from './failing-cases.js';
import { areOneBug } from './signature.js';
import { areApart } from './wrong-way.js';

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
  found: { failing: L; scene: S }[];
  unstable: L[];
}

/** Shrinks the failing cases of each id until it is clear whether that id has a bug of its own. */
export async function distinctFailures<L extends CaseSummary, S extends Sized>(
  groups: readonly L[][],
  shrinker: Shrinker<L, S>,
): Promise<DistinctFailures<L, S>> {
  const found: DistinctFailures<L, S>['found'] = [];
  const unstable: L[] = [];
  // A failing case that a known bug could explain is the least likely to show a new one.
  const isSuspect = ({ id, suspects }: L): boolean =>
    found.some(({ scene }) => scene.id !== id && suspects.includes(scene.id));
  const beaten = (scene: Sized): boolean =>
    found.some((one) => areOneBug(one.scene, scene) && one.scene.size <= scene.size);
  const keep = (failing: L, scene: S): void => {
    const place = found.findIndex((one) => areOneBug(one.scene, scene));
    found[place < 0 ? found.length : place] = { failing, scene };
  };
  /** Whether a record is wrong in other parts than in all the scenes of its id. */
  const isNovel = ({ id, parts }: L): boolean => {
    const known = found.filter(({ scene }) => scene.id === id);
    return known.length > 0 && known.every(({ scene }) => areApart(scene.parts, parts));
  };
  const explanations = new Counter();
  /** Those that have come from a wrong state, which shows a bug better than a wrong event does. */
  const ofState = new Set<string>();
  const isAccountedFor = (failing: L): boolean =>
    [...explanations].some(
      ([words, count]) =>
        count >= EXPLAINED_ATTEMPTS &&
        (!failing.spreads || ofState.has(words)) &&
        shrinker.explains(words, failing),
    );

  for (const group of groups) {
    const left = new Set(group);
    /** The ways of being wrong that have turned out to be another clause's bug. */
    const strayed = new Set<L['way']>();
    const tried = new Counter();
    const isWorthIt = (one: L): boolean =>
      (tried.get(kindOf(one)) ?? 0) < OF_A_KIND && !isAccountedFor(one);
    const rank = (one: L): number =>
      2 * Number(isSuspect(one)) + Number(strayed.has(one.way)) - Number(isNovel(one));
    for (let n = 0, confirmed = 0; n < ATTEMPTS.most && confirmed < ATTEMPTS.confirmed; n++) {
      const likeliest = [...left].sort((a, b) => rank(a) - rank(b));
      const failing = likeliest.find((one) => left.delete(one) && isWorthIt(one));
      if (!failing) break;
      const isKnown = found.some(({ scene }) => areOneBug(scene, failing));
      if (shrinker.stopped() && (isSuspect(failing) || isKnown)) break;
      tried.add(kindOf(failing));
      // A failing case that turns out to be a known bug is worth more work only while it has the smaller scene.
      const scene = await shrinker.shrink(failing, (one) => one.id !== failing.id && beaten(one));
      if (!scene) unstable.push(failing);
      else if (!beaten(scene)) keep(failing, scene);
      if (scene?.explanation) explanations.add(scene.explanation);
      if (scene?.explanation && failing.spreads) ofState.add(scene.explanation);
      if (scene?.id === failing.id)
        confirmed += shrinker.isCostly(failing) ? ATTEMPTS.confirmed : 1;
      else strayed.add(failing.way);
    }
  }
  return { found, unstable };
}
