import type { Feature } from '@rulewright/spec';
import type { ActionType, ScifiParameters } from './messages/index.js';

const beyondFrames: Feature<ScifiParameters>[] = [
  { id: 'recovery', summary: 'Zones and passive regeneration' },
  { id: 'movement', summary: 'Moves, walls and the cost of the motor' },
  { id: 'vision', summary: 'Passive sight and scans' },
  { id: 'siphon', summary: 'Draining an enemy' },
  { id: 'projectiles', summary: 'Shots, hits and damage' },
  { id: 'heat', summary: 'The overheat lock', needs: ['projectiles'] },
  { id: 'shields', summary: 'Shields', needs: ['projectiles'] },
  { id: 'drones', summary: 'Drones, lock-on and blasts', needs: ['vision'] },
  { id: 'towing', summary: 'Grabbing, consent and cargo', needs: ['movement'] },
  { id: 'signals', summary: 'Messages to teammates' },
  { id: 'transfer', summary: 'Giving energy to a teammate' },
  { id: 'hacking', summary: 'Links to corpses, and interception', needs: ['signals'] },
  { id: 'pause', summary: 'Ticks in which actions are paused' },
  { id: 'debug', summary: 'Cost events and the breakdown by channel' },
  { id: 'defaults', summary: 'Actions that leave out a field' },
  { id: 'rulings', summary: 'Our answers to the gaps in the source', origin: 'ruling' },
];

export const features: Feature<ScifiParameters>[] = [
  { id: 'frames', summary: 'Results, rejections, aiming, withdrawal and the energy ledger' },
  ...beyondFrames.map((one) => ({ ...one, needs: one.needs ?? ['frames'] })),
];

/** The feature that each type of action belongs to. */
export const FEATURE_OF: Readonly<Record<ActionType, string>> = {
  move: 'movement',
  aim: 'frames',
  scan: 'vision',
  siphon: 'siphon',
  project: 'projectiles',
  defend: 'shields',
  'deploy-drone': 'drones',
  grab: 'towing',
  'allow-tow': 'towing',
  signal: 'signals',
  'transfer-energy': 'transfer',
  hack: 'hacking',
  withdraw: 'frames',
};

export function isActionType(type: string): type is ActionType {
  return Object.hasOwn(FEATURE_OF, type);
}

/** The types of action that some features have. */
export function typesOf(claimed: ReadonlySet<string>): ActionType[] {
  return (Object.keys(FEATURE_OF) as ActionType[]).filter((type) => claimed.has(FEATURE_OF[type]));
}
