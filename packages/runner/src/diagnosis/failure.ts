import { isUncertain } from '@rulewright/judge';
import {
  copyOf,
  type Mismatch,
  type Picture,
  type Referee,
  same,
  type Suite,
  valuesOf,
} from '@rulewright/spec';
import { lawsOf } from '../cases/cases.js';
import { PROTOCOL_RULES } from '../engines/protocol-rules.js';
import type { Failure } from '../files/report.js';
import type { SavedViolation } from '../shards/shard-report.js';
import { signatureOf } from './signature.js';
import { showValue, withNames } from './words.js';

/** The mismatches and further scenes that are kept of one failure. */
const LIMITS = { mismatches: 12, others: 3 };

/** The sentence of each clause, law and rule of the protocol, by id. */
export function rulesOf(suite: Suite, parameters = suite.edition.parameters): Map<string, string> {
  const { clauses } = suite.edition;
  const own = [...clauses, ...lawsOf(suite)].map((one): [string, string] => [
    one.id,
    one.text(parameters),
  ]);
  return new Map([...own, ...Object.entries(PROTOCOL_RULES)]);
}

function sentence(mismatch: Mismatch, picture: Picture | undefined): string {
  const { subject, field, expected, actual } = mismatch;
  const place = withNames(`${subject}, ${field}`, picture);
  return `${place}: expected ${showValue(expected, picture)}, got ${showValue(actual, picture)}.`;
}

/**
 * A violation, as a report has it.
 * @param referee - absent if the violation's input is no input of the ruleset, and so has no picture
 */
export function failureOf(
  violation: SavedViolation,
  suite: Suite,
  referee: Referee | undefined,
): Failure {
  const { id, input, inputs, answer, stderr } = violation;
  const { answers, explanation, seenAs, unfinished } = violation;
  const mismatches = violation.mismatches.slice(0, LIMITS.mismatches);
  const sound = answer !== undefined && !id.startsWith('protocol.');
  const picture =
    referee && suite.picture(input, referee.parameters, sound ? { answer, referee } : undefined);
  const isJudged = referee && sound && suite.edition.clauses.some((one) => one.id === id);
  const detail = violation.detail ?? (isJudged ? assumption(referee, input, answer) : undefined);
  const rule = rulesOf(suite, referee && valuesOf(referee)).get(id) ?? '';
  const ours = [...suite.edition.clauses, ...suite.laws].some(
    (one) => one.id === id && one.origin === 'ruling',
  );
  const seen = [detail, ...mismatches.slice(0, 3).map((one) => sentence(one, picture))];
  const cause = explanation && `The engine acts as if ${explanation}.`;
  const message = [...seen, rule, cause, ours && 'This is our ruling.'].filter(Boolean).join(' ');
  const more = referee && picture && morePictures(violation, picture, suite, referee);
  const seenOf = { mismatches, detail, stderr, answer, picture };
  return {
    id,
    signature: signatureOf(violation),
    message,
    input,
    inputs,
    rule,
    ...(ours && { origin: 'ruling' as const }),
    ...(explanation && { explanation }),
    ...(seenAs && { seenAs }),
    ...(unfinished && { unfinished }),
    ...seenOf,
    ...(answers && answers.length === inputs?.length && { answers }),
    ...more,
  };
}

/** Which of several right outcomes a wrong answer is held against. */
function assumption(referee: Referee, input: unknown, answer: unknown): string | undefined {
  const assumed = referee.edition.facts && referee.judge(input, answer).assumed;
  if (!assumed) return undefined;
  const falls = assumed
    .filter(isUncertain)
    .map(({ clause, happened }) => `${clause} ${happened ? 'comes up' : 'does not come up'}`);
  return `The rules allow several outcomes here, and this is none of them. "Expected" is the nearest${falls[0] ? `, in which ${falls.join(' and ')}` : ''}.`;
}

function morePictures(
  { id, input, inputs = [], answer: wrong }: SavedViolation,
  { film }: Picture,
  suite: Suite,
  referee: Referee,
): Pick<Failure, 'rightFilm' | 'otherPictures'> {
  const { parameters } = referee;
  const others = inputs.filter((one) => !same(one, input)).slice(0, LIMITS.others);
  // A law holds an engine to its own other answers, and not to a right one.
  const answer =
    film && suite.edition.clauses.some((clause) => clause.id === id)
      ? copyOf(
          suite.rightAnswer?.(input, wrong, referee) ??
            (suite.edition.facts && referee.judge(input, wrong).closest) ??
            referee.forward(input).output,
        )
      : undefined;
  return {
    ...(answer !== undefined && {
      rightFilm: suite.picture(input, parameters, { answer, referee }).film,
    }),
    ...(others.length > 0 && {
      otherPictures: others.map((one) => suite.picture(one, parameters)),
    }),
  };
}
