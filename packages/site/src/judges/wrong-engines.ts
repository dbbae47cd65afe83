import { referee } from '@rulewright/judge';
import type { SpecIndex } from '@rulewright/report';
import { featuresOf, mistakenReferee, mistakesOf } from '@rulewright/runner/pure';
import type { Edition, Suite } from '@rulewright/spec';

type Run = (input: unknown) => unknown;

/** The engines of the bundled games. */
export interface Engines {
  referenceEngine(edition: Edition, declared?: unknown): Run;
  faultsFor(edition: Edition): {
    id: string;
    mistake: string;
    breaks: readonly string[];
    witness: unknown;
    engine(parameters: unknown): Run;
  }[];
}

/** An engine that is wrong on purpose. */
export interface WrongEngine {
  id: string;
  /** What it does wrong, as a sentence. */
  title: string;
  /** The ids of the rules that it breaks, its own first. */
  breaks: readonly string[];
  /** An input that is meant to show its bug. */
  witness: unknown;
  /** Whether someone thought of that bug, and it is not just derived from a rule. */
  isLikely: boolean;
  run: Run;
}

/** The faulty engines of a bundled game. For any other rules, their own model with each of its mistakes. */
export async function wrongEngines(
  suite: Suite,
  { clauses, examples }: SpecIndex,
  engines: Engines | undefined,
): Promise<WrongEngine[]> {
  const { edition } = suite;
  const faults = (engines?.faultsFor(edition) ?? []).map(
    ({ id, mistake, breaks, witness, engine }) => ({
      ...{ id, title: mistake, breaks, witness, isLikely: true },
      run: (input: unknown) => engine(edition.parameters)(input),
    }),
  );
  if (faults.length > 0) return faults;
  const judge = referee(edition, featuresOf(edition), {});
  return (await mistakesOf(suite, judge)).map((mistake) => {
    const { clause, name, written } = mistake;
    const rule = clauses.find(({ id }) => id === clause);
    return {
      id: `${clause} ${name}`,
      title: `Its rule "${rule?.title ?? clause}" ${name}.`,
      breaks: [clause],
      witness: examples.find(({ id }) => id === rule?.examples[0])?.input,
      isLikely: written,
      run: (input) => mistakenReferee(judge, mistake).forward(input).output,
    };
  });
}
