import type { Referee, Suite } from '@rulewright/spec';
import type { SavedViolation } from '../shards/shard-report.js';
import type { Guess } from './guesses.js';
import { accountsFor, guessOf, type Scene } from './same-bug.js';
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

/**
 * The scene that best shows a bug with an explanation. A wrong state says more than a wrong event,
 * and a clause that states a wrong value more than one that only uses it.
 */
function bestExplained(root: Scene, joined: readonly Scene[], guess: Guess): Scene {
  const worth = ({ symptom, violation }: Scene): number =>
    2 * Number(symptom.own?.reach === 'spreads') + Number(!!guess.statedBy?.includes(violation.id));
  return joined
    .filter(({ symptom }) => symptom.fits(guess))
    .reduce((best, one) => (worth(one) > worth(best) ? one : best), root);
}

type MayFold = (echo: SavedViolation, cause: SavedViolation) => boolean;

/** The scenes of one bug, smallest first, as one violation and its echoes. */
function foldedOf(root: Scene, joined: readonly Scene[], mayFold: MayFold): Folded {
  const all = joined.map(({ violation }) => violation);
  const guess = guessOf(root);
  const best = guess ? bestExplained(root, joined, guess) : commonCause(root, joined);
  const head = best && all.every((one) => mayFold(one, best.violation)) ? best : root;
  const { id, signature } = head.violation;
  const { explanation, detail } = (guess ? root : head).violation;
  const smallest = all.find((one) => one.id === id && one.signature === signature);
  const shown = head !== root && guess ? head.violation : (smallest ?? head.violation);
  return {
    violation: { ...shown, explanation, ...(explanation && detail && { detail }) },
    echoes: all.filter((one) => one !== shown),
  };
}

/** Joins the violations that come from one bug. Of those that account for each other, one stands for all. */
export function fold(
  suite: Suite,
  judge: Referee,
  violations: readonly SavedViolation[],
  mayFold: MayFold = () => true,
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
  const join = (effect: Scene, mayBeCause: (scene: Scene) => boolean = () => true): void => {
    const cause = scenes.find(
      (one) =>
        rootOf(one) !== effect &&
        mayBeCause(one) &&
        mayFold(effect.violation, one.violation) &&
        accountsFor(suite, judge, one, effect),
    );
    if (cause) causes.set(effect, cause);
  };
  for (const effect of scenes.toReversed()) join(effect);
  // A scene that was joined to an echo is another bug, if the first bug's clause has no part in it.
  for (const effect of scenes) {
    const root = rootOf(effect);
    const isDirect = root === effect || root === causes.get(effect);
    if (!isDirect && !mayReach(root, effect) && !accountsFor(suite, judge, root, effect))
      causes.delete(effect);
  }
  // What has come loose may belong with a bug that it was not held against.
  const isRoot = (scene: Scene): boolean => !causes.has(scene);
  for (const effect of scenes.filter(isRoot).reverse()) join(effect, isRoot);
  const joinedTo = (root: Scene): Scene[] => scenes.filter((one) => rootOf(one) === root);
  return scenes.filter(isRoot).map((root) => foldedOf(root, joinedTo(root), mayFold));
}
