import type { Referee, Suite } from '@rulewright/spec';
import type { SavedViolation } from '../shards/shard-report.js';
import { accountsFor, type Scene } from './same-bug.js';
import { Symptom } from './symptom.js';
import { fieldOf } from './wrong-way.js';

/** One bug: the violation that stands for it, and the others that come from it. */
export interface Folded {
  violation: SavedViolation;
  echoes: SavedViolation[];
}

function mayReach(judge: Referee, { symptom, violation }: Scene, effect: Scene): boolean {
  if (!symptom.own || !effect.symptom.own || violation.id === effect.violation.id) return true;
  // A bug that has an explanation reaches only what that fits, or the field that it is known to get wrong.
  if (violation.explanation && fieldOf(symptom.own) !== fieldOf(effect.symptom.own)) return false;
  return judge.forward(effect.violation.input).exercised.has(violation.id);
}

/** Joins the violations that come from one bug. Of those that account for each other, the smallest stands for all. */
export function fold(
  suite: Suite,
  judge: Referee,
  violations: readonly SavedViolation[],
  mayFold: (echo: SavedViolation, cause: SavedViolation) => boolean = () => true,
): Folded[] {
  const scenes = violations
    .toSorted((a, b) => suite.size(a.input) - suite.size(b.input))
    .map((violation) => ({ violation, symptom: new Symptom(suite, judge, violation) }));
  const causes = new Map<Scene, Scene>();
  const rootOf = (scene: Scene): Scene => {
    const cause = causes.get(scene);
    return cause ? rootOf(cause) : scene;
  };
  for (const effect of scenes.toReversed()) {
    const cause = scenes.find(
      (one) =>
        rootOf(one) !== effect &&
        mayFold(effect.violation, one.violation) &&
        accountsFor(suite, judge, one, effect),
    );
    if (cause) causes.set(effect, cause);
  }
  // A scene that was joined to an echo is another bug, if the first bug's clause has no part in it.
  for (const effect of scenes) {
    const root = rootOf(effect);
    const isDirect = root === effect || root === causes.get(effect);
    if (!isDirect && !mayReach(judge, root, effect) && !accountsFor(suite, judge, root, effect))
      causes.delete(effect);
  }
  return scenes
    .filter((scene) => !causes.has(scene))
    .map((root) => {
      const { id, signature, explanation } = root.violation;
      const all = scenes.filter((one) => rootOf(one) === root).map(({ violation }) => violation);
      const smallest =
        all.find((one) => one.id === id && one.signature === signature) ?? root.violation;
      return {
        violation: { ...smallest, explanation },
        echoes: all.filter((one) => one !== smallest),
      };
    });
}
