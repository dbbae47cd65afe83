import type { ActionType } from '@rulewright/spec-scifi/messages';

/** The step that resolves each type of action, and the channel that it is reported on. */
export const CATALOGUE = {
  move: { step: 'resolveMove', channel: 'locomotion' },
  aim: { step: 'resolveAim', channel: 'posture' },
  scan: { step: 'resolveScan', channel: 'sensors' },
  siphon: { step: 'resolveSiphon', channel: 'energy' },
  project: { step: 'resolveProject', channel: 'weapon' },
  defend: { step: 'resolveDefend', channel: 'shield' },
  'deploy-drone': { step: 'resolveDeployDrone', channel: 'drone' },
  grab: { step: 'resolveGrab', channel: 'towing' },
  'allow-tow': { step: 'resolveAllowTow', channel: 'towing' },
  signal: { step: 'resolveSignal', channel: 'comms' },
  'transfer-energy': { step: 'resolveTransfer', channel: 'energy' },
  hack: { step: 'resolveHack', channel: 'comms' },
  withdraw: { step: 'resolveWithdraw', channel: 'session' },
} as const satisfies Record<ActionType, { step: string; channel: string }>;

/** Whether a text names one of the thirteen actions. */
export function isActionType(type: string): type is ActionType {
  return Object.hasOwn(CATALOGUE, type);
}

/** All thirteen. */
export const ACTION_TYPES: readonly ActionType[] = Object.keys(CATALOGUE).filter(isActionType);
