import { referee } from '@rulewright/judge';
import type { IndexedRule } from '@rulewright/report';
import { diceFor, drawLines, playedPicture, withoutAsides } from '@rulewright/report/parts';
import {
  checkDeclared,
  checkFeatures,
  examine,
  type Failure,
  failureOf,
  featuresOf,
  schemaProblem,
  UsageError,
  WIRE,
} from '@rulewright/runner/pure';
import {
  copyOf,
  type Film,
  type Grid,
  groupBy,
  type Judgement,
  type Picture,
  type Referee,
  same,
  type Suite,
  valuesOf,
} from '@rulewright/spec';
import type { Case } from '../case.js';
import { happeningsIn } from './happenings.js';
import { brokenLaws } from './laws.js';
import type { Book, Library } from './library.js';
import { slipsIn } from './slips.js';

/** A clause that decided something, or an open point that was met. */
export interface Mention extends Pick<IndexedRule, 'id' | 'title' | 'text'> {
  /** Its page in the rulebook, with its anchor. */
  page?: string;
}

/** What an engine and the judge make of a case. */
export interface Outcome {
  picture: Picture;
  /** What has changed, in words. */
  happenings: string[];
  /** How the chances fell, if a right engine answers and could have answered otherwise. */
  luck?: string[];
  answer: unknown;
  failures: Failure[];
  /** Why the judge reached no verdict. */
  unjudged?: string;
  /** What the rules that it is compared with make of the case, or why they say nothing of it. */
  other?: { film?: Film; happenings: string[]; isAlike: boolean } | string;
  /** The clauses that are particular to this case, the rarest first, and those that nearly any case exercises. */
  decisive: Mention[];
  routine: Mention[];
  readings: Mention[];
}

/** A case that fits its schema. Either the rules object to it, or it has an outcome. */
export interface Resolved {
  parameters: unknown;
  /** Its board, if it has one. */
  grid?: Grid;
  /** The fields and words in it that the game does not know. */
  slips: string[];
  objection?: string;
  outcome?: Outcome;
}

/** A picture is written for scenes that the rules can reach, and may throw on another. */
function gridOf({ picture, edition }: Suite, input: unknown): Grid | undefined {
  try {
    return picture(input, edition.parameters).panels.find((panel) => panel.kind === 'grid');
  } catch {
    return undefined;
  }
}

/** @throws UsageError if the case does not fit its edition. */
export async function resolve(library: Library, one: Case): Promise<Resolved> {
  const { input, parameters: declared = {} } = one;
  const suite = library.suiteOf(one);
  const { edition } = suite;
  if (one.features?.includes(WIRE))
    throw new UsageError('This is an exchange with a live server, which no engine can play again.');
  const slips = slipsIn(edition.schemas.input, input);
  const problem = schemaProblem(edition.schemas.input, input);
  if (problem) throw new UsageError([`In the input, ${problem}.`, ...slips].join(' '));
  checkDeclared(suite, declared);
  const wrong = one.fault
    ? (await library.wrongEngines(one)).find(({ id }) => id === one.fault)
    : undefined;
  if (one.fault && !wrong) throw new UsageError(`${edition.id} has no faulty engine ${one.fault}.`);
  const judged = one.answer === undefined ? undefined : one.features;
  if (judged) checkFeatures(edition, judged);
  const judge = referee(edition, judged ?? featuresOf(edition), declared);
  const scene = { parameters: edition.parameters, grid: gridOf(suite, input), slips };
  const lacking = (): string[] =>
    edition.uses(input, edition.parameters).filter((id) => !judge.features.has(id));
  const objection =
    edition.objection(input, judge) ??
    (judged &&
      lacking()[0] &&
      `The answer is from an engine that was not tested for ${lacking().join(', ')}.`);
  if (objection) return { ...scene, objection };

  const right = library.rightEngine(edition, judge.declared, one.roll);
  const result = one.answer ?? (wrong?.run ?? right)(copyOf(input));
  const { violations, answer, judgement } = examine(judge, input, {
    kind: 'result',
    result: copyOf(result),
  });
  const laws = brokenLaws(suite, judge, one, { right, wrong });
  // A broken clause says more exactly what is wrong, unless the case is about the law.
  const shown = [
    ...laws.filter(({ id }) => id === one.saved?.id || violations.length === 0),
    ...violations,
  ];
  const played = suite.picture(
    input,
    edition.parameters,
    answer === undefined ? undefined : { answer, referee: judge },
  );
  const picture = played.film ? played : playedPicture(suite, input, declared, one.roll);
  const book = await library.bookOf(one);
  const example = book.index.examples.find((own) => same(own.input, input));
  // Of a scene of the user's own, all may be of interest.
  const shows = book.index.clauses
    .filter(({ examples }) => !example || examples.includes(example.id))
    .map(({ id }) => id);
  const isOwn = one.answer === undefined && !wrong && edition.facts;
  const { isLucky, draws = [] } = isOwn ? judge.forward(input, undefined, diceFor(one.roll)) : {};
  const happenings = happeningsIn(picture);
  const outcome: Outcome = {
    picture: one.against ? picture : withoutAsides(picture, shows),
    happenings,
    luck: isLucky
      ? drawLines(edition, draws).filter((line) => !happenings.includes(line))
      : undefined,
    answer: result,
    failures: [...groupBy(shown, ({ id }) => id).values()].flatMap((alike) =>
      alike.slice(0, 1).map((violation) => failureOf(violation, suite, judge)),
    ),
    unjudged: judgement?.unjudged,
    other: one.against && otherOutcome(library.suiteOf(one.against), suite, one),
    ...mentionsOf(judge, judgement, book, example ? shows : []),
  };
  return { ...scene, outcome };
}

function otherOutcome(other: Suite, own: Suite, { input: given, roll }: Case): Outcome['other'] {
  const { edition } = other;
  const input = own.carry?.(given, own.edition.parameters, edition.parameters)?.input ?? given;
  const judge = referee(edition, featuresOf(edition), {});
  const unfit = schemaProblem(edition.schemas.input, input) ?? edition.objection(input, judge);
  if (unfit) return unfit;
  const picture = playedPicture(other, input, {}, roll);
  const isAlike =
    JSON.stringify(picture.film) === JSON.stringify(playedPicture(own, given, {}, roll).film);
  return { film: picture.film, happenings: happeningsIn(picture), isAlike };
}

/** @param shows - the clauses that the case is an example of */
function mentionsOf(
  judge: Referee,
  judgement: Judgement | undefined,
  { index, routine, uses }: Book,
  shows: readonly string[],
): Pick<Outcome, 'decisive' | 'routine' | 'readings'> {
  const { clauses, openPoints } = judge.edition;
  const rank = (id: string): number => (shows.includes(id) ? -1 : (uses.get(id)?.length ?? 0));
  const isRoutine = (id: string): boolean => routine.has(id) && !shows.includes(id);
  const decided = clauses
    .filter(({ id }) => judgement?.exercised.has(id))
    .sort((a, b) => rank(a.id) - rank(b.id))
    .map(({ id, text }) => {
      const { title = id, page } = index.clauses.find((one) => one.id === id) ?? {};
      return { id, title, page, text: text(valuesOf(judge)) };
    });
  const taken = new Set(judgement?.readings.map(({ point, reading }) => `${point} ${reading}`));
  const readings = openPoints.flatMap(({ id, question, readings: all }) =>
    Object.entries(all).flatMap(([name, text]) =>
      taken.has(`${id} ${name}`)
        ? { id, title: question, text, page: index.openPoints.find((one) => one.id === id)?.url }
        : [],
    ),
  );
  return {
    decisive: decided.filter(({ id }) => !isRoutine(id)),
    routine: decided.filter(({ id }) => isRoutine(id)),
    readings,
  };
}
