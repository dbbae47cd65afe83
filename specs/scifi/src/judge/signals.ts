import { canonical, rowsOf, taking } from '@rulewright/spec';
import type { AnswerFrame, Signal } from '../messages/index.js';
import { hackIntercepts } from '../rules/hack.js';
import {
  echo,
  hears,
  type Inbox,
  signalAudience,
  signalReaches,
  signalsFor,
  signalUnaltered,
} from '../rules/signals.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor, Message } from '../state/scene.js';
import type { TickJudge } from './tick-judge.js';

/** Holds one of the lists of signals in a frame against the messages of this tick. */
export function checkSignals(
  judge: TickJudge,
  actor: Actor,
  frame: AnswerFrame,
  field: Inbox,
): void {
  const { step, tick } = judge;
  const [ifMissing, ifExtra] =
    field === 'signals' ? [signalReaches, signalAudience] : [hackIntercepts, hackIntercepts];
  const actual = rowsOf(frame[field]).map(({ fromPlayerId, kind, targetId }) => ({
    fromPlayerId,
    kind,
    targetId,
  }));
  const expected = signalsFor(tick, actor, field);
  const extra = actual.map(canonical);
  const crossOff = (one: Signal): boolean => {
    const index = extra.indexOf(canonical(one));
    return index >= 0 && extra.splice(index, 1).length > 0;
  };
  const missing = expected.filter((one) => !crossOff(one));
  const heard = (verdict: Maybe): Message[] =>
    tick.messages.filter((one) => hears(tick, actor, one, field) === verdict);
  for (const message of heard('maybe')) {
    const delivered = crossOff(step.decide(signalUnaltered, message));
    if (message.sender === actor && !actor.spent)
      step.observe(taking(echo, delivered ? 'yes' : 'no'));
  }
  if (expected.length > 0) for (const one of [ifMissing, signalUnaltered]) step.cite(one, actor.id);
  if (field === 'signals' && heard(false).length > 0) step.cite(ifExtra, actor.id);
  if (missing.length + extra.length === 0) return;
  const clause = missing.length === 0 ? ifExtra : extra.length === 0 ? ifMissing : signalUnaltered;
  judge.fail(clause, { subject: actor.id, field, expected, actual });
}
