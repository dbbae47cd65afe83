import {
  copyOf,
  type Mismatch,
  type Picture,
  type Referee,
  same,
  type Suite,
} from '@rulewright/spec';
import { lawsOf } from './cases.js';
import { PROTOCOL_RULES } from './protocol-rules.js';
import type { Failure } from './report.js';
import type { Evidence } from './shard-report.js';

/** The mismatches and further scenes that are kept of one failure, and the characters of one value. */
const LIMITS = { mismatches: 12, others: 3, value: 400 };

/** The sentence of each clause, law and rule of the protocol, by id. */
export function rulesOf(suite: Suite): Map<string, string> {
  const { clauses, parameters } = suite.edition;
  const own = [...clauses, ...lawsOf(suite)].map((one): [string, string] => [
    one.id,
    one.text(parameters),
  ]);
  return new Map([...own, ...Object.entries(PROTOCOL_RULES)]);
}

/** Text in which the ids of a picture are replaced by their names. */
export function withNames(text: string, picture: Picture | undefined): string {
  const names = Object.entries(picture?.names ?? {}).sort(([a], [b]) => b.length - a.length);
  return names.reduce((named, [id, name]) => named.replaceAll(id, () => name), text);
}

/** A value in few characters, for people: `{damage: 2, hp: 0}`. */
export function showValue(value: unknown): string {
  const show = (part: unknown): string => {
    if (part === undefined) return 'nothing';
    if (typeof part === 'string')
      return /^[\d.-]*$|^(true|false|nothing)$/.test(part) ? `"${part}"` : part;
    if (typeof part !== 'object' || part === null) return JSON.stringify(part);
    if (Array.isArray(part)) return `[${part.map(show).join(', ')}]`;
    const fields = Object.entries(part).filter(([, item]) => item !== undefined);
    return `{${fields.map(([key, item]) => `${key}: ${show(item)}`).join(', ')}}`;
  };
  const text = show(value);
  return text.length > LIMITS.value ? `${text.slice(0, LIMITS.value)}…` : text;
}

function sentence({ subject, field, expected, actual }: Mismatch): string {
  return `${subject}, ${field}: expected ${showValue(expected)}, got ${showValue(actual)}.`;
}

/**
 * A lapse, as a report has it.
 * @param referee - absent if the lapse's input is no input of the ruleset, and so has no picture
 */
export function failureOf(lapse: Evidence, suite: Suite, referee: Referee | undefined): Failure {
  const { id, input, inputs, answer, detail, stderr } = lapse;
  const mismatches = lapse.mismatches.slice(0, LIMITS.mismatches);
  const sound = answer !== undefined && !id.startsWith('protocol.');
  const picture =
    referee && suite.picture(input, referee.parameters, sound ? { answer, referee } : undefined);
  const rule = rulesOf(suite).get(id) ?? '';
  const seen = [detail, ...mismatches.slice(0, 3).map((one) => withNames(sentence(one), picture))];
  const message = [...seen, rule].filter(Boolean).join(' ');
  const more = referee && picture && morePictures(lapse, picture, suite, referee);
  return { id, message, input, inputs, rule, mismatches, detail, stderr, answer, picture, ...more };
}

function morePictures(
  { id, input, inputs = [], answer: wrong }: Evidence,
  { film }: Picture,
  suite: Suite,
  referee: Referee,
): Pick<Failure, 'rightFilm' | 'otherPictures'> {
  const { parameters } = referee;
  const others = inputs.filter((one) => !same(one, input)).slice(0, LIMITS.others);
  // A law holds an engine to its own other answers, and not to a right one.
  const answer =
    film && suite.edition.clauses.some((clause) => clause.id === id)
      ? copyOf(suite.rightAnswer?.(input, wrong, referee) ?? referee.forward(input).output)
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
