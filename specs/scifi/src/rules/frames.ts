import { Chapter, type Span, unmetNeeds } from '@rulewright/spec';
import { typesOf } from '../features.js';
import type { ScifiParameters } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import { added } from '../state/added.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import { between } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { ActionAttempt } from './attempt.js';
import { lastFrame, noMoreFrames } from './withdraw.js';

export const chapter = new Chapter<ScifiParameters>();

/** The milliseconds by which `timeMs` may be rounded. */
export const CLOCK_TOLERANCE = 1;

export const frameSent = chapter.clause({
  id: 'frame.sent',
  title: 'A frame every tick',
  text: () =>
    'Every living, connected unit gets a frame each tick, with the results of that tick alone.',
  /** Whether this living, connected unit gets one. Any other may get one or not. */
  rule: (_actor: Actor): boolean => true,
});

export const frameTime = chapter.clause({
  id: 'frame.time',
  title: 'The clock',
  text: (p) =>
    `\`timeMs\` is the time at the end of the tick, at ${p.ticksPerSecond} ticks a second, to ` +
    `within ${CLOCK_TOLERANCE} ms. The clock may stand still in a pause.`,
  /** The ticks that the clock has counted. */
  rule: (ticks: number, pausedTicks: number): Span => between(ticks - pausedTicks, ticks),
});

export const frameReserve = chapter.clause({
  id: 'frame.reserve',
  title: 'A unit knows its reserve',
  text: () =>
    "`self.energyReserve` is the unit's true reserve at the end of the tick, to within " +
    `${TOLERANCE.reported}.`,
  rule: (actor: Actor): Span => actor.reserve,
});

export const allowedActions = chapter.clause({
  id: 'frame.allowed',
  title: 'The list of actions',
  text: () =>
    '`arena.allowedActions` lists every type of action that the engine has, `withdraw` included.',
  rule: (features: ReadonlySet<string>, p: ScifiParameters): string[] => [
    ...typesOf(features),
    ...Object.entries(added(p).actions).flatMap(([type, action]) =>
      unmetNeeds(action, features).length === 0 ? type : [],
    ),
  ],
});

export const channelLabel = chapter.clause({
  id: 'frame.channels',
  title: 'Each action has its channel',
  text: () =>
    'A result has a `channel` label, which is the same for every action of its type. Only a ' +
    'rejection that may have any name needs none.',
  /** The label of a result, given one that the engine would like, and that of the last of its type. */
  rule: (wanted: string, earlier: string | undefined): string => earlier ?? wanted,
  mistakes: {
    'gives no label': () => '',
    'gives a new label each time': (wanted, earlier) => `${earlier ?? wanted}+`,
  },
});

/** Whether the result of an action must have a channel. */
export function isLabelled({ result, rejection }: ActionAttempt): boolean {
  return result.success || rejection?.outcomes !== undefined;
}

/** The clause that says whether a unit gets a frame in this tick, and what it says. */
export function frameDue(tick: Tick, actor: Actor): { clause: ScifiClause; due: Maybe } {
  const { step, number } = tick;
  const { withdrewAt = Infinity } = actor;
  if (withdrewAt < number) return { clause: noMoreFrames, due: step.decide(noMoreFrames) };
  if (withdrewAt === number) return { clause: lastFrame, due: step.decide(lastFrame) };
  const excused = actor.spent || tick.isDisconnected(actor);
  return { clause: frameSent, due: excused ? 'maybe' : step.decide(frameSent, actor) };
}

export function milliseconds({ rules }: Tick, ticks: number): number {
  return (ticks * 1000) / rules.ticksPerSecond;
}
