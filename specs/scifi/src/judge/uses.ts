import { FEATURE_OF, isActionType } from '../features.js';
import type { Action, ActionType, Input } from '../messages/index.js';

/** The fields of each type that need the feature `defaults` to be left out. */
export const SPELLED_OUT: Readonly<Partial<Record<ActionType, readonly (keyof Action)[]>>> = {
  move: ['directionDegrees', 'directionFrame', 'speedMetersPerSecond'],
  aim: ['directionDegrees', 'directionFrame'],
  scan: ['arcDegrees', 'durationSeconds'],
  siphon: ['energyAmount'],
  project: ['directionDegrees', 'directionFrame', 'elevationDegrees', 'energyAmount'],
  defend: ['energyAmount'],
  'deploy-drone': ['directionDegrees'],
  'transfer-energy': ['energyAmount'],
};

function usedBy(action: Action): string[] {
  if (!isActionType(action.type)) return [];
  const terse = SPELLED_OUT[action.type]?.some((field) => action[field] === undefined);
  return [FEATURE_OF[action.type], ...(terse ? ['defaults'] : [])];
}

/** The features without which an input cannot be resolved. */
export function uses({ world, steps }: Input): string[] {
  const used = [
    'frames',
    Boolean(world.energyRegenPerSecond || world.zones?.length) && 'recovery',
    world.objects?.length && 'towing',
    world.actionDebug && 'debug',
  ];
  for (const step of steps) {
    used.push(step.disconnected?.length && 'movement');
    if (step.op !== 'tick') continue;
    used.push(step.paused && 'pause');
    for (const { actions } of step.commands ?? [])
      for (const action of actions) used.push(...usedBy(action));
  }
  return [...new Set(used.filter((one) => typeof one === 'string'))];
}
