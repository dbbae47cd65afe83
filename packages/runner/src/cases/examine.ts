import type { ProtocolError, Reply } from '@rulewright/protocol';
import type { Judgement, Mismatch, Referee, Violation } from '@rulewright/spec';
import { signatureOf } from '../diagnosis/signature.js';
import { dropNulls, schemaProblem } from '../files/validate.js';

/** Something wrong in what an engine did with one or several inputs. */
export interface CaseViolation extends Violation {
  /** The input that shows it. */
  input: unknown;
  /** All of them, if it takes several. */
  inputs?: unknown[];
  /** The engine's, if it gave one. */
  answer?: unknown;
  /** For a law: the answers to all of its inputs. */
  answers?: unknown[];
  /** What was seen, in words. */
  detail?: string;
  /** The end of the adapter's standard error, if the connection ended. */
  stderr?: string;
  /** Tells it from other protocol errors with its id. */
  signature?: string;
  /** What the engine does in place of the rule, where fresh cases have borne that out. */
  explanation?: string;
  /** The other clauses that this bug was charged to before it was explained. */
  seenAs?: string[];
  /** Whether shrinking was stopped before it had tried all that is simpler. */
  unfinished?: boolean;
  /** The other ids that its scene breaks, once that is made one step simpler. */
  nearby?: string[];
}

/** One reply, judged. */
export interface Examined {
  /** Those of the protocol, or of the clauses. */
  violations: CaseViolation[];
  /** Present if the reply was a result that fits its schema. */
  answer?: unknown;
  /** What the clauses say, if there is an answer. */
  judgement?: Judgement;
}

/** A violation that stands by itself, and so keeps its id while it is shrunk. */
export function loneViolation(
  id: string,
  input: unknown,
  more: Partial<CaseViolation>,
): CaseViolation {
  const mismatches: Mismatch[] = [];
  const signature = signatureOf({ id, input, ...more });
  return {
    id,
    signature,
    suspects: [{ id, decided: true }],
    reach: 'apart',
    phase: 0,
    mismatches,
    input,
    ...more,
  };
}

export function violationOfError(
  { cause, message, advice, stderr }: ProtocolError,
  input: unknown,
): CaseViolation {
  const detail = advice ? `${message}\n${advice}` : message;
  return loneViolation(`protocol.${cause}`, input, { detail, stderr });
}

/** Holds a reply against the protocol, the schema and every clause. */
export function examine(referee: Referee, input: unknown, reply: Reply): Examined {
  switch (reply.kind) {
    case 'closed':
    case 'declined':
      return { violations: [] };
    case 'error':
      return { violations: [loneViolation('protocol.error', input, { detail: reply.message })] };
    case 'protocol-error':
      return { violations: [violationOfError(reply, input)] };
    case 'result':
      return examineResult(referee, input, reply.result ?? undefined);
  }
}

function examineResult(referee: Referee, input: unknown, result: unknown): Examined {
  const { edition } = referee;
  const { schemas } = edition;
  const tooDeep = dropNulls(result);
  const answer = tooDeep ? undefined : edition.relevant(result, referee);
  const problem = tooDeep ?? schemaProblem(schemas.answer, answer);
  if (problem) {
    const detail = `In the result, ${problem}.`;
    return { violations: [loneViolation('protocol.schema', input, { detail, answer })] };
  }
  const judgement = referee.judge(input, answer);
  return {
    violations: judgement.violations.map((one) => ({ ...one, input, answer })),
    answer,
    judgement,
  };
}
