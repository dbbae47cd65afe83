import { canonical, Chapter, rowsOf, taking } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { exactly } from '../state/span.js';
import { agreed, type Truth } from '../state/truth.js';
import type { Actor, Message } from '../state/scene.js';
import type { ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { AnswerFrame, ScifiParameters, Signal } from '../messages/index.js';
import { payFee } from './energy.js';
import { intercepts, isTapping } from './hack.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['signals'] });

const reaches = chapter.clause({
  id: 'signal.reaches',
  text: () =>
    '`signal` reaches every living teammate in the frame of its tick, at any range, as `sent`.',
});

const unaltered = chapter.clause({
  id: 'signal.unaltered',
  text: () =>
    'A signal arrives with its sender, and with its `kind` and `targetId` as they were sent.',
});

const audience = chapter.clause({
  id: 'signal.audience',
  text: () => 'A signal arrives once, and never in the `signals` of an enemy or a corpse.',
});

const missingKind = chapter.clause({
  id: 'signal.missing-kind',
  text: () => 'A signal whose `kind` is absent or empty is `missing-kind`.',
});

const echo = chapter.openPoint({
  id: 'open.echo',
  question: 'Does a unit receive its own signal?',
  readings: { no: 'No.', yes: 'Yes.' },
});

export function signal(deed: Deed): void {
  const { tick, actor, action } = deed;
  const { kind = '', targetId } = action;
  const mute = { clause: missingKind, outcomes: ['missing-kind'], holds: kind === '' };
  if (!deed.passes(reaches, 'sent', [mute])) return;
  const tapped = new Map(tick.scene.actors.map((one) => [one.id, isTapping(tick, one, actor)]));
  tick.messages.push({ sender: actor, kind, targetId, tapped });
  payFee(deed, exactly(tick.rules.signalFee));
}

export function signalOf({ sender, kind, targetId }: Message): Signal {
  return { fromPlayerId: sender.id, kind, ...(targetId !== undefined && { targetId }) };
}

/** Whether a message is in one of a unit's two lists. It may be delivered when sent, or at the end. */
export function hears(
  tick: Tick,
  actor: Actor,
  message: Message,
  list: 'signals' | 'interceptedSignals',
): Truth {
  const { sender, tapped } = message;
  if (list === 'interceptedSignals')
    return agreed(tapped.get(actor.id) ?? false, isTapping(tick, actor, sender));
  if (sender.team !== actor.team) return false;
  if (actor.spent) return actor.bookedAt === tick.number && 'maybe';
  return sender !== actor || 'maybe';
}

export function checkSignals(tick: Tick, actor: Actor, frame: AnswerFrame): void {
  compare(tick, actor, frame, 'signals', reaches, audience);
  if (tick.has('hacking'))
    compare(tick, actor, frame, 'interceptedSignals', intercepts, intercepts);
}

function compare(
  tick: Tick,
  actor: Actor,
  frame: AnswerFrame,
  field: 'signals' | 'interceptedSignals',
  ifMissing: ScifiClause,
  ifExtra: ScifiClause,
): void {
  const { step, messages } = tick;
  const actual = rowsOf(frame[field]).map(({ fromPlayerId, kind, targetId }) => ({
    fromPlayerId,
    kind,
    targetId,
  }));
  const left = actual.map(canonical);
  const strike = (message: Message): boolean => {
    const index = left.indexOf(canonical(signalOf(message)));
    return index >= 0 && left.splice(index, 1).length > 0;
  };
  const heard = (truth: Truth): Message[] =>
    messages.filter((one) => hears(tick, actor, one, field) === truth);
  const missing = heard(true).filter((one) => !strike(one));
  for (const message of heard('maybe')) {
    const delivered = strike(message);
    if (message.sender === actor && !actor.spent)
      step.observe(taking(echo, delivered ? 'yes' : 'no'));
  }
  if (heard(true).length > 0)
    for (const clause of [ifMissing, unaltered]) step.cite(clause, actor.id);
  if (field === 'signals' && heard(false).length > 0) step.cite(ifExtra, actor.id);
  if (missing.length + left.length === 0) return;
  const clause = missing.length === 0 ? ifExtra : left.length === 0 ? ifMissing : unaltered;
  step.fail(clause, { subject: actor.id, field, expected: heard(true).map(signalOf), actual });
}
