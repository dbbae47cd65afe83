import { Chapter, type RuleClause } from '@rulewright/spec';
import type { Action, ScifiParameters } from '../messages/index.js';
import type { Maybe } from '../state/maybe.js';
import type { ActionAttempt } from './attempt.js';

export const chapter = new Chapter<ScifiParameters>();

/** The features with an action that has a default number. */
const NUMBERED = ['movement', 'vision', 'siphon', 'projectiles', 'transfer'];

export const defaults = chapter.clause({
  id: 'defaults.values',
  title: 'Missing fields have defaults',
  needs: ['defaults', NUMBERED],
  text: (p) =>
    'An action that is taken without a number has its default: `defaultSpeedMetersPerSecond` ' +
    `(${p.defaultSpeedMetersPerSecond}), \`defaultArcDegrees\` (${p.defaultArcDegrees}), ` +
    `\`defaultScanSeconds\` (${p.defaultScanSeconds}), \`defaultSiphonAmount\` ` +
    `(${p.defaultSiphonAmount}), \`defaultProjectAmount\` (${p.defaultProjectAmount}), ` +
    `\`defaultDefendAmount\` (${p.defaultDefendAmount}) or \`defaultTransferAmount\` ` +
    `(${p.defaultTransferAmount}). A shot without an elevation is level.`,
  rule: (p: ScifiParameters) => ({
    speed: p.defaultSpeedMetersPerSecond,
    arc: p.defaultArcDegrees,
    scanSeconds: p.defaultScanSeconds,
    siphonAmount: p.defaultSiphonAmount,
    projectAmount: p.defaultProjectAmount,
    defendAmount: p.defaultDefendAmount,
    transferAmount: p.defaultTransferAmount,
  }),
});

export const optionalNumbers = chapter.clause({
  id: 'defaults.optional',
  title: 'No number is required',
  origin: 'ruling',
  needs: ['rulings', 'defaults', NUMBERED],
  text: () => 'No action is rejected for leaving out its speed, arc, duration or amount.',
  /** Whether this action, which leaves one out, is rejected for that. */
  rule: (_action: Action): boolean => false,
});

export const defaultFrame = chapter.clause({
  id: 'defaults.frame',
  title: 'One default frame for all actions',
  origin: 'ruling',
  needs: ['rulings', 'defaults'],
  text: (p) =>
    'A `move`, `aim` or `project` without a frame is in `defaultDirectionFrame` ' +
    `(${p.defaultDirectionFrame}).`,
  /** Whether that is the body frame. */
  rule: (p: ScifiParameters): boolean => p.defaultDirectionFrame === 'body',
});

/** What a direction in the body frame can count from. */
export type Facing = 'upper' | 'lower' | 'north';

type DefaultName = keyof ReturnType<typeof defaults.rule>;

/** The value of a field, or else its default. */
export function valueOr(
  attempt: ActionAttempt,
  value: number | undefined,
  name: DefaultName,
): number {
  if (value !== undefined) return value;
  const { tick, action, subject } = attempt;
  const required = tick.step.decide(optionalNumbers, action);
  const applies = tick.ruled<Maybe>(optionalNumbers, required, 'maybe');
  attempt.doubts.push({ clause: optionalNumbers, applies, foreign: true });
  tick.step.cite(optionalNumbers, subject);
  attempt.allow(defaults);
  return tick.step.decide(defaults)[name];
}

export function isInBodyFrame({ action, tick }: Pick<ActionAttempt, 'action' | 'tick'>): boolean {
  const { directionFrame } = action;
  return directionFrame ? directionFrame === 'body' : tick.step.decide(defaultFrame);
}

/**
 * An action's direction in the world, not yet wrapped.
 * @param clause - says what the body frame counts from
 * @returns `known` is false if it counts from a lower body that may have turned
 */
export function directionOf(
  attempt: ActionAttempt,
  clause: RuleClause<ScifiParameters, () => Facing>,
  upper = attempt.actor.upper,
): { degrees: number; known: boolean } {
  const { action, actor, tick } = attempt;
  const inBody = isInBodyFrame(attempt);
  if (inBody) attempt.allow(clause);
  if (action.directionFrame === undefined) attempt.allow(defaultFrame);
  const from = inBody ? { upper, lower: actor.lower, north: 0 }[tick.step.decide(clause)] : 0;
  return { degrees: (action.directionDegrees ?? 0) + (from ?? 0), known: from !== undefined };
}
