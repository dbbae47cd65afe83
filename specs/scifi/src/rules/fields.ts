import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { wrapped } from '../state/compass.js';
import type { ScifiClause } from '../shapes.js';
import type { Action, ScifiParameters } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>();

const defaults = chapter.clause({
  id: 'defaults.values',
  origin: 'ruling',
  needs: ['defaults'],
  text: (p) =>
    'A field that an action leaves out has its default: `defaultDirectionFrame` ' +
    `(${p.defaultDirectionFrame}), \`defaultSpeedMetersPerSecond\` ` +
    `(${p.defaultSpeedMetersPerSecond}), \`defaultArcDegrees\` (${p.defaultArcDegrees}), ` +
    `\`defaultScanSeconds\` (${p.defaultScanSeconds}), \`defaultSiphonAmount\` ` +
    `(${p.defaultSiphonAmount}), \`defaultProjectAmount\` (${p.defaultProjectAmount}), ` +
    `\`defaultDefendAmount\` (${p.defaultDefendAmount}) or \`defaultTransferAmount\` ` +
    `(${p.defaultTransferAmount}).`,
});

/** The value of a field, or else its default. */
export function valueOr<T>(deed: Deed, value: T | undefined, fallback: T): T {
  if (value === undefined && !deed.shapedBy.includes(defaults)) deed.shapedBy.push(defaults);
  return value ?? fallback;
}

export function isInBodyFrame(deed: Deed): boolean {
  return (
    valueOr(deed, deed.action.directionFrame, deed.tick.rules.defaultDirectionFrame) === 'body'
  );
}

/**
 * An action's direction in the world.
 * @param clause - by which the body frame counts from that facing
 */
export function directionOf(deed: Deed, facing: number, clause: ScifiClause): number {
  const inBody = isInBodyFrame(deed);
  if (inBody) deed.shapedBy.unshift(clause);
  return wrapped((deed.action.directionDegrees ?? 0) + (inBody ? facing : 0));
}

/** Whether a field of an action has a value for which the rules give no meaning. */
export function isOutOfRange(action: Action, rules: ScifiParameters): boolean {
  const { energyAmount = 1, arcDegrees = 1, durationSeconds = 0, rangeMeters = 0 } = action;
  switch (action.type) {
    case 'move':
      return (action.speedMetersPerSecond ?? 0) < 0;
    case 'scan':
      if (Math.min(durationSeconds, rangeMeters) < 0) return true;
      return arcDegrees <= 0 || arcDegrees > 360 || durationSeconds > rules.maxScanSeconds;
    case 'siphon':
    case 'project':
    case 'defend':
    case 'transfer-energy':
      return energyAmount <= 0 || energyAmount > rules.maxEnergyAmount;
    default:
      return false;
  }
}

export function needsDirection({ type }: Action): boolean {
  return type === 'move' || type === 'aim' || type === 'project' || type === 'deploy-drone';
}
