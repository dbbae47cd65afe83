import { Chapter, type RuleClause } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import type { ActionAttempt } from './attempt.js';

export const chapter = new Chapter<ScifiParameters>();

export const defaults = chapter.clause({
  id: 'defaults.values',
  title: 'Missing fields have defaults',
  origin: 'ruling',
  needs: ['defaults'],
  text: (p) =>
    'A field that an action leaves out has its default: `defaultDirectionFrame` ' +
    `(${p.defaultDirectionFrame}), \`defaultSpeedMetersPerSecond\` ` +
    `(${p.defaultSpeedMetersPerSecond}), \`defaultArcDegrees\` (${p.defaultArcDegrees}), ` +
    `\`defaultScanSeconds\` (${p.defaultScanSeconds}), \`defaultSiphonAmount\` ` +
    `(${p.defaultSiphonAmount}), \`defaultProjectAmount\` (${p.defaultProjectAmount}), ` +
    `\`defaultDefendAmount\` (${p.defaultDefendAmount}) or \`defaultTransferAmount\` ` +
    `(${p.defaultTransferAmount}). A shot without an elevation is level.`,
  rule: (p: ScifiParameters) => ({
    inBodyFrame: p.defaultDirectionFrame === 'body',
    speed: p.defaultSpeedMetersPerSecond,
    arc: p.defaultArcDegrees,
    scanSeconds: p.defaultScanSeconds,
    siphonAmount: p.defaultSiphonAmount,
    projectAmount: p.defaultProjectAmount,
    defendAmount: p.defaultDefendAmount,
    transferAmount: p.defaultTransferAmount,
  }),
});

/** What a direction in the body frame can count from. */
export type Facing = 'upper' | 'lower' | 'north';

type DefaultName = Exclude<keyof ReturnType<typeof defaults.rule>, 'inBodyFrame'>;

/** The value of a field, or else its default. */
export function valueOr(
  attempt: ActionAttempt,
  value: number | undefined,
  name: DefaultName,
): number {
  if (value !== undefined) return value;
  attempt.allow(defaults);
  return attempt.tick.step.decide(defaults)[name];
}

export function isInBodyFrame({ action: { directionFrame }, tick }: ActionAttempt): boolean {
  return directionFrame ? directionFrame === 'body' : tick.step.decide(defaults).inBodyFrame;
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
  if (action.directionFrame === undefined) attempt.allow(defaults);
  const from = inBody ? { upper, lower: actor.lower, north: 0 }[tick.step.decide(clause)] : 0;
  return { degrees: (action.directionDegrees ?? 0) + (from ?? 0), known: from !== undefined };
}
