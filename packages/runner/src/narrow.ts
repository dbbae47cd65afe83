import type { Clue, Scene } from './shard-report.js';
import { failureKey } from './signature.js';

/** The leads of one id that are shrunk at most, and those after which its smallest scene is taken. */
const ATTEMPTS = { most: 6, confirmed: 3 };

/** How leads are shrunk: with an engine, or by looking up what a shard found. */
export interface Shrinker<L, S> {
  /**
   * The shrunk scene, unless the lead does not even fail a second time.
   * @param known - whether there is no point in going on from a scene
   */
  shrink(lead: L, known: (scene: Scene) => boolean): Promise<S | undefined>;
  /** Whether one lead of this id is all that can be afforded. */
  dear(lead: L): boolean;
  /** Whether the engine is gone, so that leads stay as they are. */
  stopped(): boolean;
}

/** For each distinct fault its smallest scene, and the leads that did not fail again. */
export interface Narrowed<L, S> {
  found: Map<string, { lead: L; scene: S }>;
  unstable: L[];
}

/** Shrinks the leads of each id until it is clear whether that id has a fault of its own. */
export async function narrow<L extends Clue, S extends Scene>(
  groups: readonly L[][],
  shrinker: Shrinker<L, S>,
): Promise<Narrowed<L, S>> {
  const found: Narrowed<L, S>['found'] = new Map();
  const unstable: L[] = [];
  // A lead that a known fault could explain is the least likely to show a new one.
  const explained = ({ id, suspects }: L): boolean =>
    suspects.some((one) => one !== id && found.has(one));
  const beaten = (scene: Scene): boolean =>
    (found.get(failureKey(scene))?.scene.size ?? Infinity) <= scene.size;

  for (const group of groups) {
    const left = new Set(group);
    for (let n = 0, confirmed = 0; n < ATTEMPTS.most && confirmed < ATTEMPTS.confirmed; n++) {
      const [smallest] = left;
      const lead = [...left].find((one) => !explained(one)) ?? smallest;
      if (!lead || (shrinker.stopped() && (explained(lead) || found.has(failureKey(lead))))) break;
      left.delete(lead);
      // A lead that turns out to be a known fault is worth more work only while it has the smaller scene.
      const scene = await shrinker.shrink(lead, (one) => one.id !== lead.id && beaten(one));
      if (!scene) unstable.push(lead);
      else if (!beaten(scene)) found.set(failureKey(scene), { lead, scene });
      if (scene?.id === lead.id) confirmed += shrinker.dear(lead) ? ATTEMPTS.confirmed : 1;
    }
  }
  return { found, unstable };
}
