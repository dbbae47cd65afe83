import { Chapter } from '@rulewright/spec';
import type { Action, ScifiParameters, Signal } from '../messages/index.js';
import { agreed, all, type Maybe } from '../state/maybe.js';
import type { Actor, Message } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { isTapping } from './hack.js';
import { payFee } from './prices.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['signals'] });

export const signalReaches = chapter.clause({
  id: 'signal.reaches',
  title: 'Signals reach the whole team',
  text: () =>
    '`signal` reaches every living teammate in the frame of its tick, at any range, as `sent`.',
  /** Whether it reaches this teammate. */
  rule: (_teammate: Actor, _sender: Actor): boolean => true,
});

export const signalUnaltered = chapter.clause({
  id: 'signal.unaltered',
  title: 'Signals arrive as they were sent',
  text: () =>
    'A signal arrives with its sender, and with its `kind` and `targetId` as they were sent.',
  rule: ({ sender, kind, targetId }: Message): Signal => ({
    fromPlayerId: sender.id,
    kind,
    ...(targetId !== undefined && { targetId }),
  }),
  mistakes: {
    'drops the target': ({ sender, kind }) => ({ fromPlayerId: sender.id, kind }),
    'tidies the kind': ({ sender, kind, targetId }) => ({
      fromPlayerId: sender.id,
      kind: kind.trim().toLowerCase(),
      targetId,
    }),
  },
});

export const signalAudience = chapter.clause({
  id: 'signal.audience',
  title: 'Signals stay in the team',
  text: () =>
    'A signal arrives once, and never in the `signals` of an enemy or a corpse. A teammate that ' +
    'dies in that tick may still get it.',
  /** Whether a unit is in its audience. */
  rule: (unit: Actor, alive: Maybe, sender: Actor): Maybe => unit.team === sender.team && alive,
});

export const missingKind = chapter.clause({
  id: 'signal.missing-kind',
  title: 'A signal needs a kind',
  text: () => 'A signal without a `kind` is `missing-kind`.',
  rule: ({ kind }: Action): boolean => kind === undefined,
});

export const emptyKind = chapter.clause({
  id: 'signal.empty-kind',
  title: 'An empty kind is missing',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'A signal whose `kind` is empty is `missing-kind` too.',
  /** Whether this signal, whose kind is empty, is rejected. */
  rule: (_action: Action): boolean => true,
});

export const echo = chapter.openPoint({
  id: 'open.echo',
  question: 'Does a unit receive its own signal?',
  readings: { no: 'No.', yes: 'Yes.' },
});

export function signal(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  attempt.forbidAs('missing-kind', missingKind, action);
  if (action.kind === '') {
    const applies = tick.ruled<Maybe>(emptyKind, tick.step.decide(emptyKind, action), 'maybe');
    attempt.rejectIf({ clause: emptyKind, applies, outcomes: ['missing-kind'] });
  }
  if (!attempt.resolve(signalReaches, succeedsAs('sent'))) return;
  const tapped = new Map(tick.scene.actors.map((one) => [one.id, isTapping(tick, one, actor)]));
  tick.messages.push({ sender: actor, kind: action.kind ?? '', targetId: action.targetId, tapped });
  payFee(attempt);
}

/** The two lists of signals in a frame. */
export type Inbox = 'signals' | 'interceptedSignals';

/** Whether a message is in one of a unit's lists. It may be delivered when sent, or at the end of the tick. */
export function hears(tick: Tick, actor: Actor, { sender, tapped }: Message, inbox: Inbox): Maybe {
  const { step, number } = tick;
  if (inbox === 'interceptedSignals') {
    return agreed(tapped.get(actor.id) ?? false, isTapping(tick, actor, sender));
  }
  const alive = !actor.spent || ([actor.bookedAt, actor.withdrewAt].includes(number) && 'maybe');
  const inAudience = step.decide(signalAudience, actor, alive, sender);
  // The sender may get an echo, or not.
  return (
    inAudience &&
    all(inAudience, actor === sender ? 'maybe' : step.decide(signalReaches, actor, sender))
  );
}

/** The signals that must be in one of a unit's lists. */
export function signalsFor(tick: Tick, actor: Actor, inbox: Inbox): Signal[] {
  const heard = tick.messages.filter((one) => hears(tick, actor, one, inbox) === true);
  return heard.map((one) => tick.step.decide(signalUnaltered, one));
}
