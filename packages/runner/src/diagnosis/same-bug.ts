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
import type { Symptom } from './symptom.js';
import {
  areApart,
  areWrongAlike,
  dwarfs,
  fieldOf,
  isAlsoWrongIn,
  isRepeated,
  partsOf,
} from './wrong-way.js';

/** A shrunk violation, as it is compared with others. */
export interface Scene {
  violation: SavedViolation;
  symptom: Symptom;
  /** The ids of all the scenes of its run. */
  failing: ReadonlySet<string>;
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

/** Whether one of the answers that break a law is wrong by itself, in a scene where some clause has a say. */
function goesWrongAround(judge: Referee, id: string, broken: SavedViolation): boolean {
  const { input, answer, inputs = [input], answers = [answer] } = broken;
  return answers.some((one, n) => {
    if (one === undefined) return false;
    const { violations, exercised } = judge.judge(inputs[n], one);
    return violations.length > 0 && exercised.has(id);
  });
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

const spreads = ({ symptom }: Scene): boolean => symptom.own?.reach === 'spreads';

function haveOneField(...scenes: Scene[]): boolean {
  const [first, second] = scenes.map(({ symptom }) => fieldOf(symptom.own));
  return first === second;
}

/** Whether a written mistake of a clause gives a scene's answer. */
function fitsMistakeOf(id: string, { symptom }: Scene): boolean {
  return symptom.guesses.some(({ kind, clauses }) => kind === 'written' && clauses.includes(id));
}

/** Whether one scene's clause decided a wrong value in another, or stands behind the last resort that nothing else speaks for. */
function hadHandIn({ edition }: Referee, cause: Scene, effect: Scene): boolean {
  const { own, guesses } = effect.symptom;
  // An answer that is compared by its facts also lists all that follows from its first wrong value.
  const { suspects = [] } = (edition.facts && own?.charges?.[0]) || own || {};
  const isGuesswork = !suspects[0]?.decided && guesses.length === 0;
  return (
    haveOneField(cause, effect) &&
    suspects.some(({ id, decided }) => id === cause.violation.id && (decided || isGuesswork))
  );
}

/**
 * Whether a scene shows another's failure once it is made one step simpler. A shrunk scene needs all
 * that it has, so it needs what brings that bug about. Only a broken rule of play is taken to have such effects.
 */
function liesWithin(judge: Referee, cause: Scene, effect: Scene): boolean {
  const { id, seenAs = [] } = cause.violation;
  const { nearby = [], input, answer } = effect.violation;
  if (![id, ...seenAs].some((one) => nearby.includes(one) && !effect.symptom.alsoBreaks(one)))
    return false;
  // A script is judged only up to its first wrong value, and what comes after that has not caused it.
  const cameFirst = (): boolean => judge.judge(input, answer).exercised.has(id);
  if (!spreads(effect)) return spreads(cause) || !!cause.symptom.own?.suspects[0]?.decided;
  return spreads(cause) && (haveOneField(cause, effect) || cameFirst());
}

export function guessOf({ symptom, violation }: Scene): Guess | undefined {
  if (!violation.explanation) return undefined;
  const isIt = ({ words }: Guess): boolean => words === violation.explanation;
  return symptom.guesses.find(isIt) ?? symptom.orders.find(isIt);
}

/**
 * A derived mistake only comes near to a bug, as "too low" does to "always 1". So it also takes in a
 * shrunk scene that has no explanation, if the same field is wrong there and the mistake has a part in it.
 * An order of the phases only comes near to a value that is read too early, and so takes in its own clause's scenes.
 */
function isRoughlyAtWork(guess: Guess, cause: Scene, effect: Scene): boolean {
  const { symptom, violation } = effect;
  if (violation.explanation || !haveOneField(cause, effect)) return false;
  if (violation.id === cause.violation.id) return ['derived', 'order'].includes(guess.kind);
  return guess.kind === 'derived' && symptom.isForetoldBy(guess);
}

/** What a mistake does, without the id of its clause. */
const nameOf = ({ words }: Guess): string => words.slice(words.indexOf(' ') + 1);

/** Whether two clauses misread one parameter in one way, as they do if its value is none that was tried. */
function misreadAlike(one: Guess, other: Guess | undefined): boolean {
  return (
    one.kind === 'derived' &&
    nameOf(one).startsWith('reads ') &&
    !!other &&
    nameOf(one) === nameOf(other)
  );
}

/** Whether both scenes fit mistakes that an author has given one name, in two clauses. */
function haveOneMistake(...scenes: Scene[]): boolean {
  const [first = [], second = []] = scenes.map(({ symptom }) =>
    symptom.guesses.filter(({ kind }) => kind === 'written'),
  );
  return first.some((one) =>
    second.some((other) => one.words !== other.words && nameOf(one) === nameOf(other)),
  );
}

/** Whether two events are wrong in one way that is not about their clauses: in the same parts, or by coming twice. */
function areToldAlike(one: Violation, other: Violation): boolean {
  const isTold = one.reach !== 'spreads' && other.reach !== 'spreads';
  return isTold && (areWrongAlike(one, other) || (isRepeated(one) && isRepeated(other)));
}

/** Whether another value of a parameter gives both answers. It is not the bug, but the bug lies where that is used. */
function haveOneValue(cause: Scene, effect: Scene): boolean {
  const isEffects = ({ words }: Guess): boolean =>
    effect.symptom.guesses.some((one) => one.words === words);
  return (
    (spreads(cause) || !spreads(effect)) &&
    cause.symptom.guesses.some((one) => one.kind === 'parameter' && isEffects(one))
  );
}

/** Whether a rule that is turned round says no more than that it is stuck, as it would fit an error either way. */
function isBlunt(guess: Guess, { symptom }: Scene): boolean {
  const isStuck = (one: Guess): boolean =>
    same(one.clauses, guess.clauses) && nameOf(one).startsWith('always says ');
  return nameOf(guess) === 'is turned round' && symptom.guesses.some(isStuck);
}

/** The guesses at one scene that would make another the same bug, if they fitted it too. */
function likelyGuesses(cause: Scene, effect: Scene): Guess[] {
  const { violation, symptom } = cause;
  const suspected = [violation.id, ...(symptom.own?.suspects ?? []).map(({ id }) => id)];
  // A mistake elsewhere may fit only because it leaves more to the engine. It has to do more to outweigh a scene's own.
  const [settled, another] = [cause, effect].filter((one) => fitsMistakeOf(one.violation.id, one));
  const isTelling = (guess: Guess): boolean =>
    guess.kind === 'written' && !another && (!settled || settled.symptom.isMimickedBy(guess));
  // A derived mistake of a general clause, such as "never hits", fits every bug in a rule that feeds it.
  const isSpecific = (guess: Guess): boolean =>
    guess.kind !== 'derived' ||
    (!isBlunt(guess, cause) &&
      [cause, effect].some((one) => guess.clauses.includes(one.violation.id)));
  return symptom.guesses.filter(
    (guess) =>
      (guess.clauses.some((one) => suspected.includes(one)) || isTelling(guess)) &&
      isSpecific(guess),
  );
}

/** Whether a mistake that gives one scene's wrong state would also spoil the event or view that is wrong in another. */
function isToldOfIn(cause: Scene, effect: Scene): boolean {
  const spoils = (guess: Guess): boolean =>
    guess.kind !== 'parameter' &&
    guess.clauses.includes(cause.violation.id) &&
    effect.symptom.isMimickedBy(guess);
  return spreads(cause) && !spreads(effect) && cause.symptom.guesses.some(spoils);
}

/** Whether a wrong state comes with an event that is wrong just as the one in another scene is. */
function comesWith(cause: Scene, { symptom: { own } }: Scene): boolean {
  return own?.reach === 'local' && cause.symptom.hidden().some((one) => isAlsoWrongIn(own, one));
}

/**
 * Whether one scene's bug is behind another's too. An explanation accounts for what it fits.
 * Where neither has one, it takes a likely guess that fits both, the first clause's hand in the
 * second scene's wrong values, or the first failure within the second scene.
 */
export function accountsFor(suite: Suite, judge: Referee, cause: Scene, effect: Scene): boolean {
  const { id, explanation } = cause.violation;
  if (explanation) {
    const guess = guessOf(cause);
    try {
      return (
        !!guess &&
        (effect.symptom.isFreedBy(guess, effect.failing) ||
          isRoughlyAtWork(guess, cause, effect) ||
          misreadAlike(guess, guessOf(effect)) ||
          breaksLaw(suite, judge, guess, effect.violation))
      );
    } catch {
      // Wrong rules may throw, and then explain nothing.
      return false;
    }
  }
  const law = suite.laws.find((one) => one.id === effect.violation.id);
  if (law) {
    const isEcho = id === suite.determinism.id || !!law.echoOf?.includes(id);
    return isEcho || goesWrongAround(judge, id, effect.violation);
  }
  const { own } = effect.symptom;
  if (!own || !cause.symptom.own) return false;
  const isOfOneClause = id === effect.violation.id && !effect.violation.explanation;
  if (isOfOneClause && areApart(partsOf(cause.violation), partsOf(effect.violation))) return false;
  const fitting = likelyGuesses(cause, effect).filter((guess) => effect.symptom.fits(guess));
  if (effect.violation.explanation)
    return guessOf(effect)?.kind === 'derived' && fitting.some(({ kind }) => kind !== 'derived');
  if (fitting.length > 0 || haveOneMistake(cause, effect)) return true;
  if (areToldAlike(cause.symptom.own, own) || haveOneValue(cause, effect)) return true;
  const { echoOf = [] } = suite.edition.clauses.find((one) => one.id === own.id) ?? {};
  const areAlike =
    areWordedAlike(cause.symptom.own.mismatches[0], own.mismatches[0]) &&
    (hasWordOf(judge, cause.symptom.own) || !hasWordOf(judge, own));
  if (echoOf.includes(id) || areAlike) return true;
  // What a mistake of its own clause gives needs no other cause, unless some guess gives both answers.
  const fitsBoth = (guess: Guess): boolean => effect.symptom.fits(guess);
  if (fitsMistakeOf(effect.violation.id, effect) && !cause.symptom.guesses.some(fitsBoth))
    return false;
  if (dwarfs(own, cause.symptom.own)) return false;
  return (
    ((!spreads(effect) || effect.symptom.guesses.length === 1) && fitsMistakeOf(id, effect)) ||
    isToldOfIn(cause, effect) ||
    comesWith(cause, effect) ||
    hadHandIn(judge, cause, effect) ||
    (liesWithin(judge, cause, effect) && !hadHandIn(judge, effect, cause))
  );
}
