import { isRefusal, type Visit, type WireReply } from '@rulewright/probes';
import type { Clause } from '@rulewright/spec';
import type { Party, PartyParameters } from '@rulewright/spec-party';

/**
 * Checks that a request was refused.
 * @param earlier - the replies that a report shows before this one
 */
export function expectRefusal(
  visit: Visit<Party>,
  clause: Clause<PartyParameters>,
  subject: string,
  reply: WireReply,
  earlier: readonly WireReply[] = [],
): boolean {
  const mismatch = { subject, field: 'the status', expected: '4xx', actual: reply.status };
  return visit.check(clause, isRefusal(reply), mismatch, [...earlier, reply]);
}
