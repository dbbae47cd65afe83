import type { Judged } from '@rulewright/kit';
import type { Mismatch } from '@rulewright/spec';
import type { Answer, Input, Party } from '@rulewright/spec-party';

/** An answer that breaks a clause. */
export interface WrongAnswer {
  answer: Answer;
  mismatches: Mismatch[];
  /** The encounter where the rules stopped following it. */
  state: Party['state'];
}

/** What is wrong with an answer, if anything is. */
export function wrongAnswer(
  input: Input,
  { answer, referee }: Judged<Party>,
): WrongAnswer | undefined {
  const mismatches = referee.judge(input, answer).violations.flatMap((one) => one.mismatches);
  if (mismatches.length === 0) return undefined;
  return { answer, mismatches, state: referee.follow(input, answer).state };
}
