import { referee } from '@rulewright/judge';
import type { Edition, Referee, Shapes } from '@rulewright/spec';

/** An answer with its judge, as a suite's `picture` gets them. */
export interface Judged<S extends Shapes> {
  /** It has passed its schema. */
  answer: S['answer'];
  /** Knows what the engine claims. */
  referee: Referee<S>;
}

/**
 * An answer with a judge of one edition. A diff hands a picture the other side's judge, by whose
 * rules it would tell of things that did not happen.
 */
export function judgedBy<S extends Shapes>(edition: Edition<S>, judged: Judged<S>): Judged<S> {
  const { edition: other, features, declared } = judged.referee;
  if (other.id === edition.id) return judged;
  return { answer: judged.answer, referee: referee(edition, features, declared) };
}
