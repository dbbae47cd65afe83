import type { Exhibit, Visit, WireReply } from '@rulewright/probes';
import { type Clause, recordOf } from '@rulewright/spec';
import type { Arena, ArenaParameters } from '@rulewright/spec-arena-hero';
import * as wire from './clauses.js';

const UTC_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]00:00)$/i;

export function errorOf({ json }: WireReply): string | undefined {
  const { error } = recordOf(json);
  return typeof error === 'string' ? error : undefined;
}

/** An answer in short, such as `202` or `409 TICK_MISMATCH`. */
export function summaryOf(reply: WireReply): string {
  return `${reply.status} ${errorOf(reply) ?? ''}`.trim();
}

/** Whether an answer says that the Tick's window was not open. */
export function isWindowClosed(reply: WireReply): boolean {
  return ['COMMAND_WINDOW_CLOSED', 'TICK_MISMATCH', 'TICK_NOT_READY'].includes(
    errorOf(reply) ?? '',
  );
}

/**
 * Holds an answer against the errors that fit, or against `202` if none is named.
 * @param subject - the request, in words
 */
export function expectAnswer(
  visit: Visit<Arena>,
  clause: Clause<ArenaParameters>,
  subject: string,
  exchange: readonly [...Exhibit[], WireReply],
  ...errors: string[]
): boolean {
  const fitting = errors.map((error) => `${wire.ERRORS[error]?.[0]} ${error}`);
  const allowed = errors.length > 0 ? fitting : ['202'];
  const actual = summaryOf(exchange.at(-1) as WireReply);
  const mismatch = { subject, field: 'the answer', expected: allowed.join(' or '), actual };
  return visit.check(clause, allowed.includes(actual), mismatch, exchange);
}

/** Judges the form of any answer to a command. */
export function judgeAnswer(visit: Visit<Arena>, reply: WireReply, plan: unknown): void {
  const body = recordOf(reply.json);
  if (reply.status === 202 && plan !== undefined) {
    const timely = UTC_TIME.test(String(body.received_at));
    const received_at = timely ? body.received_at : 'a time in UTC';
    const expected = { accepted: true, tick: recordOf(plan).tick, source: 'AGENT', received_at };
    const about = { subject: 'an accepted plan', field: 'the answer' };
    visit.equal(wire.accepted, { ...about, expected, actual: reply.json }, [reply]);
  }
  const error = errorOf(reply) ?? '';
  const form = Object.hasOwn(wire.ERRORS, error) ? wire.ERRORS[error] : undefined;
  if (!form) return;
  const [status, ...marks] = form;
  const compare = (field: string, expected: unknown, actual: unknown): boolean =>
    visit.equal(wire.errors, { subject: error, field, expected, actual }, [reply]);
  compare('status', status, reply.status);
  compare('accepted', marks.includes('accepted') ? false : undefined, body.accepted);
  if (marks.includes('message')) compare('the type of message', 'string', typeof body.message);
  if (marks.includes('retry')) compare('Retry-After', '1', reply.headers['retry-after']);
}
