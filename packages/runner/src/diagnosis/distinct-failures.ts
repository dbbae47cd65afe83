import type { CaseSummary, Sized } from '../shards/shard-report.js';
import { failureKey } from './signature.js';

/** At most this many cases of one id are shrunk. Once some have kept that id, the smallest is taken. */
const ATTEMPTS = { most: 6, confirmed: 3 };

/** How failing cases are shrunk: with an engine, or by looking up what a shard found. */
export interface Shrinker<L, S> {
  /**
   * The shrunk scene, unless the failing case does not even fail a second time.
   * @param known - whether there is no point in going on from a scene
   */
  shrink(failing: L, known: (scene: Sized) => boolean): Promise<S | undefined>;
  /** Whether one failing case of this id is all that can be afforded. */
  isCostly(failing: L): boolean;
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
  const explained = ({ id, suspects }: L): boolean =>
    suspects.some((one) => one !== id && found.has(one));
  const beaten = (scene: Sized): boolean =>
    (found.get(failureKey(scene))?.scene.size ?? Infinity) <= scene.size;

  for (const group of groups) {
    const left = new Set(group);
    for (let n = 0, confirmed = 0; n < ATTEMPTS.most && confirmed < ATTEMPTS.confirmed; n++) {
      const [smallest] = left;
      const failing = [...left].find((one) => !explained(one)) ?? smallest;
      if (
        !failing ||
        (shrinker.stopped() && (explained(failing) || found.has(failureKey(failing))))
      )
        break;
      left.delete(failing);
      // A failing case that turns out to be a known bug is worth more work only while it has the smaller scene.
      const scene = await shrinker.shrink(failing, (one) => one.id !== failing.id && beaten(one));
      if (!scene) unstable.push(failing);
      else if (!beaten(scene)) found.set(failureKey(scene), { failing, scene });
      if (scene?.id === failing.id)
        confirmed += shrinker.isCostly(failing) ? ATTEMPTS.confirmed : 1;
    }
  }
  return { found, unstable };
}
