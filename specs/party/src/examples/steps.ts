import type {
  ActStep,
  CombatAction,
  CombatActionType,
  DiceTable,
  Step,
} from '../messages/index.js';
import { cell, playerOf, type Spot } from './stage.js';

/** What the dice of one entity show, such as `{ d20: 15, d6: 4 }`. */
type Faces = DiceTable[string];

type Details = Partial<Omit<CombatAction, 'type'>>;

/** A hero's own player sends an action. */
export function does(
  actor: string,
  type: CombatActionType,
  details: Details = {},
  faces?: Faces,
): ActStep {
  return {
    op: 'act',
    playerId: playerOf(actor),
    entityId: actor,
    action: { type, entityId: actor, ...details },
    ...(faces && { dice: { [actor]: faces } }),
  };
}

const aimed =
  (type: CombatActionType) =>
  (actor: string, targetId: string, faces?: Faces): ActStep =>
    does(actor, type, { targetId }, faces);

export const strikes = aimed('MELEE_ATTACK');
export const shoots = aimed('RANGED_ATTACK');
export const stabilizes = aimed('STABILIZE');
export const revives = aimed('REVIVE');

export const uses = (actor: string, itemId: string, targetId: string, faces?: Faces): ActStep =>
  does(actor, 'USE_ITEM', { itemId, targetId }, faces);

export const casts = (actor: string, abilityId: string, targetId: string, faces?: Faces): ActStep =>
  does(actor, 'USE_ABILITY', { abilityId, targetId }, faces);

/** A MOVE that enters these cells, and ends on the last. */
export function walks(actor: string, ...spots: Spot[]): ActStep {
  const path = spots.map(cell);
  return does(actor, 'MOVE', { targetCell: path.at(-1), path });
}

/** The dice are for the AI turns that follow. */
export const endsTurn = (actor: string, dice?: DiceTable): Step => ({
  op: 'end-turn',
  playerId: playerOf(actor),
  entityId: actor,
  ...(dice && { dice }),
});

export const wait = (ms: number): Step => ({ op: 'advance', ms });

export const scan = (dice?: DiceTable): Step => ({ op: 'watchdog', ...(dice && { dice }) });
