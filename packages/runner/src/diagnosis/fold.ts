import {
  copyOf,
  type Mismatch,
  recordOf,
  type Referee,
  same,
  type Suite,
  type Violation,
} from '@rulewright/spec';
import { applyLaw } from '../cases/play.js';
import type { SavedViolation } from '../shards/shard-report.js';
import type { Guess } from './guesses.js';
import { Symptom } from './symptom.js';

/** One bug: the violation that stands for it, and the others that come from it. */
export interface Folded {
  violation: SavedViolation;
  echoes: SavedViolation[];
}

interface Scene {
  violation: SavedViolation;
  symptom: Symptom;
}

/** Whether the rules break a law on the same inputs, once they take a guess for true. */
function breaksLaw(suite: Suite, judge: Referee, guess: Guess, broken: SavedViolation): boolean {
  const law = suite.laws.find(({ id }) => id === broken.id);
  const exchanges = (law ? (broken.inputs ?? [broken.input]) : []).map((input) => ({
    input,
    answer: judge.edition.relevant(copyOf(guess.judge.forward(input).output), judge),
  }));
  return law !== undefined && applyLaw(law, exchanges, judge).lawViolation !== undefined;
}

/** Whether two wrong values are one and the same record with words in it, such as a refusal with its reason. */
function areWordedAlike(one?: Mismatch, other?: Mismatch): boolean {
  const hasWords = Object.values(recordOf(one?.actual)).some((part) => typeof part === 'string');
  return hasWords && one?.field === other?.field && same(one?.actual, other?.actual);
}

/** Whether a clause names the very word that came in place of the right one, and so is likely where it comes from. */
function hasWordOf(
  { edition, parameters }: Referee,
  { id, mismatches: [first] }: Violation,
): boolean {
  const text = edition.clauses.find((one) => one.id === id)?.text(parameters) ?? '';
  return Object.values(recordOf(first?.actual)).some(
    (part) => typeof part === 'string' && text.includes(`\`${part}\``),
  );
}

function guessOf({ symptom, violation }: Scene): Guess | undefined {
  return symptom.guesses.find(({ words }) => words === violation.explanation);
}

/**
 * A derived mistake only comes near to a bug, as "too low" does to "always 1". So it also takes in a
 * shrunk scene that has no explanation, if the same field is wrong there and the mistake has a part in it.
 */
function isRoughlyAtWork(guess: Guess, cause: Scene, { symptom, violation }: Scene): boolean {
  const [known, other] = [cause.symptom.own, symptom.own].map((one) => one?.mismatches[0]?.field);
  return (
    guess.kind === 'derived' &&
    !violation.explanation &&
    known === other &&
    (violation.id === cause.violation.id || symptom.isForetoldBy(guess))
  );
}

/** Whether both scenes fit mistakes that an author has given one name, in two clauses. */
function haveOneMistake(...scenes: Scene[]): boolean {
  const [first = [], second = []] = scenes.map(({ symptom }) =>
    symptom.guesses.flatMap(({ kind, words }) =>
      kind === 'written' ? words.slice(words.indexOf(' ')) : [],
    ),
  );
  return first.some((name) => second.includes(name));
}

/**
 * Whether one scene's bug is behind another's too. An explanation accounts for what it fits.
 * Where neither has one, it takes a likely guess that fits both, or the first
 * clause's hand in the second scene's wrong values.
 */
function accountsFor(suite: Suite, judge: Referee, cause: Scene, effect: Scene): boolean {
  const { id, explanation } = cause.violation;
  if (explanation) {
    const guess = guessOf(cause);
    try {
      return (
        !!guess &&
        (effect.symptom.isFreedBy(guess) ||
          isRoughlyAtWork(guess, cause, effect) ||
          breaksLaw(suite, judge, guess, effect.violation))
      );
    } catch {
      // Wrong rules may throw, and then explain nothing.
      return false;
    }
  }
  const law = suite.laws.find((one) => one.id === effect.violation.id);
  if (law) return id === suite.determinism.id || !!law.echoOf?.includes(id);
  const { own } = effect.symptom;
  if (!own || !cause.symptom.own) return false;
  const suspected = [id, ...cause.symptom.own.suspects.map((one) => one.id)];
  const likely = cause.symptom.guesses.filter(
    ({ kind, clauses }) => kind === 'written' || clauses.some((one) => suspected.includes(one)),
  );
  const fitting = likely.filter((guess) => effect.symptom.fits(guess));
  if (effect.violation.explanation)
    return guessOf(effect)?.kind === 'derived' && fitting.some(({ kind }) => kind !== 'derived');
  if (fitting.length > 0 || haveOneMistake(cause, effect)) return true;
  const { echoOf = [] } = suite.edition.clauses.find((one) => one.id === own.id) ?? {};
  // An answer that is compared by its facts also lists all that follows from its first wrong value.
  const { suspects } = (judge.edition.facts && own.charges?.[0]) || own;
  return (
    echoOf.includes(id) ||
    suspects.some((one) => one.id === id && one.decided) ||
    (areWordedAlike(cause.symptom.own.mismatches[0], own.mismatches[0]) &&
      (hasWordOf(judge, cause.symptom.own) || !hasWordOf(judge, own)))
  );
}

function mayReach(judge: Referee, { symptom, violation }: Scene, effect: Scene): boolean {
  if (!symptom.own || !effect.symptom.own || violation.id === effect.violation.id) return true;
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
