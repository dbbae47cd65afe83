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

function mayReach({ symptom, violation }: Scene, effect: Scene): boolean {
  if (!symptom.own || !effect.symptom.own || violation.id === effect.violation.id) return true;
  // A bug that has an explanation reaches only what that fits, or the field that it is known to get wrong.
  if (violation.explanation && fieldOf(symptom.own) !== fieldOf(effect.symptom.own)) return false;
  return effect.symptom.meets(violation.id);
}

/**
 * For a bug without an explanation: the root, or else the smallest scene, whose clause is suspected
 * in all of its scenes. A clause that some of them do without is not at fault.
 */
function commonCause(root: Scene, joined: readonly Scene[]): Scene | undefined {
  if (!root.symptom.own || root.violation.explanation) return undefined;
  const judged = joined.filter(({ symptom }) => symptom.own);
  const suspects = ({ violation, symptom }: Scene, id: string): boolean =>
    violation.id === id || !!symptom.own?.suspects.some((one) => one.id === id);
  return [root, ...judged].find(({ violation }) =>
    judged.every((one) => suspects(one, violation.id)),
  );
}

/** Joins the violations that come from one bug. Of those that account for each other, one stands for all. */
export function fold(
  suite: Suite,
  judge: Referee,
  violations: readonly SavedViolation[],
  mayFold: (echo: SavedViolation, cause: SavedViolation) => boolean = () => true,
): Folded[] {
  const failing = new Set(violations.map(({ id }) => id));
  const scenes = violations
    .toSorted((a, b) => suite.size(a.input) - suite.size(b.input))
    .map((violation) => ({ violation, symptom: new Symptom(suite, judge, violation), failing }));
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
    if (!isDirect && !mayReach(root, effect) && !accountsFor(suite, judge, root, effect))
      causes.delete(effect);
  }
  return scenes
    .filter((scene) => !causes.has(scene))
    .map((root) => {
      const joined = scenes.filter((one) => rootOf(one) === root);
      const all = joined.map(({ violation }) => violation);
      const common = commonCause(root, joined)?.violation;
      const head = common && all.every((one) => mayFold(one, common)) ? common : root.violation;
      const { id, signature, explanation, detail } = head;
      const smallest = all.find((one) => one.id === id && one.signature === signature) ?? head;
      return {
        violation: { ...smallest, explanation, ...(explanation && detail && { detail }) },
        echoes: all.filter((one) => one !== smallest),
      };
    });
}
