import { diceOf } from '@rulewright/judge';
import {
  applyLaw,
  type CaseViolation,
  examine,
  lawsOf,
  schemaProblem,
} from '@rulewright/runner/pure';
import { applicable, copyOf, type Law, type Referee, type Suite } from '@rulewright/spec';
import type { Case } from '../case.js';

/** The sets of related inputs that an engine is tried on, for one law. */
const TWINS = 12;

type Engine = (input: unknown) => unknown;

function violationOf(
  law: Law,
  judge: Referee,
  inputs: unknown[],
  answerTo: (n: number) => unknown,
): CaseViolation | undefined {
  const { edition } = judge;
  if (inputs.some((input) => schemaProblem(edition.schemas.input, input))) return undefined;
  const turns = inputs.map((input, n) => ({
    input,
    answer: examine(judge, input, { kind: 'result', result: copyOf(answerTo(n)) }).answer,
  }));
  return applyLaw(law, turns, judge).lawViolation;
}

/**
 * The laws that an answer or a faulty engine breaks: the one that its case was saved with, those that the
 * engine is known to break, and those that speak of a single run.
 */
export function brokenLaws(
  suite: Suite,
  judge: Referee,
  { input, answer, saved }: Case,
  engines: { right: Engine; wrong?: { run: Engine; breaks: readonly string[] } },
): CaseViolation[] {
  const { right, wrong } = engines;
  const tryLaw = (law: Law): CaseViolation | undefined => {
    const { inputs = [input], answers = [answer] } = saved?.id === law.id ? saved : {};
    if (saved?.id === law.id && answer !== undefined && answers.length === inputs.length)
      return violationOf(law, judge, inputs, (n) => (n === 0 ? answer : answers[n]));
    const run = answer === undefined ? wrong?.run : !law.related && ((): unknown => answer);
    if (!run || (law.related && !wrong?.breaks.includes(law.id))) return undefined;
    for (let n = 0; n < (law.related ? TWINS : 1); n++) {
      const all = [input, ...(law.related?.(input, diceOf(n), judge) ?? [])];
      const broken = violationOf(law, judge, all, (place) => run(copyOf(all[place])));
      // A law is written for its own scenes. In another, it counts only if a right engine keeps it.
      if (broken && !violationOf(law, judge, all, (place) => right(copyOf(all[place]))))
        return broken;
    }
    return undefined;
  };
  return applicable(lawsOf(suite), judge).flatMap((law) => {
    try {
      return tryLaw(law) ?? [];
    } catch {
      // For the same reason, it may not be able to read this scene at all.
      return [];
    }
  });
}
