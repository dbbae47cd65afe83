import type { Fighter } from './encounter.js';
import { added } from './added.js';
import type { CombatAction, CombatActionType, PartyParameters } from '../messages/index.js';

export const ACTION_TYPES: readonly CombatActionType[] = [
  'MELEE_ATTACK',
  'RANGED_ATTACK',
  'USE_ABILITY',
  'USE_ITEM',
  'MOVE',
  'DASH',
  'DISENGAGE',
  'DODGE_DEFEND',
  'STABILIZE',
  'REVIVE',
  'AUTO_ACTION',
  'TIMEOUT_END',
  'END_TURN',
];

/** One thing that an entity does. */
export interface Action extends Omit<CombatAction, 'entityId'> {
  /** The entity that does it. */
  actor: Fighter;
  /** Its kind. */
  type: CombatActionType;
  /** Who chose it. `auto` is the server, when a player has sent AUTO_ACTION or TIMEOUT_END. */
  by: 'player' | 'ai' | 'timeout' | 'auto';
  /** For an attack that is logged as an event of a proposal: whether it is a ranged one. */
  ranged?: boolean;
}

/** Carries out an action, once its request has been accepted. */
export type Effect = () => void;

/** Whether it is one of the thirteen types, or one that a proposal has added. */
export function isActionType(type: unknown, p: PartyParameters): type is CombatActionType {
  const isNew = typeof type === 'string' && Object.hasOwn(added(p).actions, type);
  return isNew || ACTION_TYPES.includes(type as CombatActionType);
}

export const isRanged = ({ type, ranged }: Action): boolean => ranged ?? type === 'RANGED_ATTACK';

export const isAttack = ({ type }: Action): boolean =>
  type === 'MELEE_ATTACK' || type === 'RANGED_ATTACK';

export const closesTurn = (type: string | undefined): boolean =>
  type === 'END_TURN' || type === 'TIMEOUT_END';

/** The subject under which an action and its log entry are reported. */
export const subjectOf = ({ actor, type }: Action): string => `${type} of ${actor.id}`;
