import {
  differs,
  type Mistake,
  Mistakes,
  referee,
  rightValue,
  type RuleHook,
  watched,
} from '@rulewright/judge';
import {
  type Exchange,
  listOf,
  type Mismatch,
  recordOf,
  type Referee,
  same,
  type Suite,
  valuesOf,
  type Violation,
} from '@rulewright/spec';
import { otherEditions } from '../mistakes/learn.js';
import { mistakenReferee } from '../mistakes/trial.js';
import { parameterSchemas } from '../rulesets/proposal-schema.js';

/** How far a whole number is tried on each side of its right value. */
const NEARBY = 4;
/** No number is tried at more than about this many times its right value. */
const FARTHEST = 10;

/** Of two guesses that fit equally well, the one whose kind comes first says more. */
export const KINDS = ['parameter', 'written', 'derived', 'order'] as const;

/** Something that an engine may be doing in place of a rule. */
export interface Guess {
  /** What follows "acts as if". It also tells one guess from another. */
  words: string;
  /** The clauses that it goes against. A parameter that only phases read has none. */
  clauses: string[];
  /** For a parameter: the clauses whose sentences would then read otherwise. */
  statedBy?: string[];
  /** Another value of a parameter, or a mistake that the clause's author wrote, or a derived one, or another order of the phases. */
  kind: (typeof KINDS)[number];
  /** Judges by the rules as they would then be. */
  judge: Referee;
}

/** What the rules did with one input. */
interface Survey {
  /** Those that gave another value than their rule. */
  mistakes: Mistake[];
  /** By parameter, the clauses that read it. */
  readers: Map<string, Set<string>>;
}

const familyOf = (id: string): string | undefined => id.split('.')[0];

/** @param charged - the id of the clause that the wrong values point to */
function survey(
  suite: Suite,
  judge: Referee,
  { input, answer }: Exchange,
  charged: string,
): Survey {
  const known = new Mistakes(suite.edition, otherEditions(suite));
  const differing = new Set<Mistake>();
  const readers: Survey['readers'] = new Map();
  const hook: RuleHook = (call) => {
    const parameters = watched(call.parameters, ([name = '']) =>
      readers.set(name, (readers.get(name) ?? new Set<string>()).add(call.id)),
    );
    rightValue({ ...call, parameters });
    const right = rightValue(call);
    known.learn(call, right);
    for (const one of known.of(call.id))
      if (!differing.has(one) && differs(one, call, right)) differing.add(one);
    return right;
  };
  hook.wants = (id) => (): boolean => judge.applies({ id });
  referee(judge.edition, judge.features, judge.declared, hook).judge(input, answer);
  // A clause that only checks what players are told may read a value too, and is no cause of anything else.
  const inPlay = calledInPlay(judge, { input, answer });
  for (const ids of readers.values())
    for (const id of ids) if (!inPlay.has(id) && familyOf(id) !== familyOf(charged)) ids.delete(id);
  return { mistakes: [...differing], readers };
}

/** The clauses whose rules are called while the game is played, before any output is written or compared. */
function calledInPlay(
  { edition, features, declared }: Referee,
  { input, answer }: Exchange,
): Set<string> {
  const ids = new Set<string>();
  const hook: RuleHook = (call) => {
    ids.add(call.id);
    return rightValue(call);
  };
  referee(edition, features, declared, hook).follow(input, answer);
  return ids;
}

/**
 * The values that an engine may have in place of a number, going by its size and by what went wrong.
 * They keep to its range, since the rules need not come to an end with others.
 */
function numbersNear(
  right: number,
  { type, minimum = Number.MIN_VALUE, maximum = Infinity }: Record<string, unknown>,
  mismatches: readonly Mismatch[],
): number[] {
  const steps = Array.from({ length: NEARBY }, (_, n) => [right + n + 1, right - n - 1]);
  const fitted = mismatches.flatMap(({ expected, actual }) =>
    typeof expected === 'number' && typeof actual === 'number'
      ? [1, -1].flatMap((sign) => [
          right + sign * (actual - expected),
          right * (actual / expected) ** sign,
        ])
      : [],
  );
  const all = [...steps.flat(), 0, 2 * right, right / 2, 1.5 * right, ...fitted];
  const most = Math.min(Number(maximum), FARTHEST * (right + 1));
  return all
    .map((one) => Number(one.toPrecision(6)))
    .filter((one) => one >= Number(minimum) && one <= most)
    .filter((one) => type !== 'integer' || Number.isInteger(one));
}

function otherValues(
  suite: Suite,
  judge: Referee,
  { readers }: Survey,
  mismatches: readonly Mismatch[],
): Guess[] {
  const { edition, features, declared } = judge;
  const values = recordOf(valuesOf(judge));
  const rivals = otherEditions(suite);
  const sentences = edition.clauses
    .filter((clause) => judge.applies(clause))
    .map((clause) => [clause, clause.text(values)] as const);
  return Object.entries(parameterSchemas(edition)).flatMap(([name, schema]) => {
    const right = values[name];
    const near =
      typeof right === 'number' && readers.has(name) ? numbersNear(right, schema, mismatches) : [];
    const others = new Set([
      ...rivals.map((one) => recordOf(one.parameters)[name]),
      ...(typeof right === 'boolean' ? [!right] : listOf(schema.enum)),
      ...near,
    ]);
    const clauses = [...(readers.get(name) ?? [])];
    return [...others]
      .filter((value) => value !== undefined && !same(value, right))
      .map((value): Guess => {
        const parameters = { ...values, [name]: value };
        const rest = Object.entries(recordOf(declared)).filter(([one]) => one !== name);
        return {
          words: `\`${name}\` were ${JSON.stringify(value)}`,
          clauses,
          statedBy: sentences
            .filter(([clause, text]) => clause.text(parameters) !== text)
            .map(([{ id }]) => id),
          kind: 'parameter',
          judge: referee({ ...edition, parameters }, features, Object.fromEntries(rest)),
        };
      });
  });
}

/** All that might be behind a wrong answer: the mistakes that play a part in it, and other values of parameters. */
export function guessesAt(
  suite: Suite,
  judge: Referee,
  wrong: Exchange,
  { id, mismatches }: Violation,
): Guess[] {
  const found = survey(suite, judge, wrong, id);
  return [
    ...otherValues(suite, judge, found, mismatches),
    ...found.mistakes.map((mistake): Guess => ({
      words: `${mistake.clause} ${mistake.name}`,
      clauses: [mistake.clause],
      kind: mistake.written ? 'written' : 'derived',
      judge: mistakenReferee(judge, mistake),
    })),
  ];
}
