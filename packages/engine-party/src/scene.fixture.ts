import type { ActStep, Character, CombatAction, Mob, Start } from '@rulewright/spec-party/messages';

export const AVERAGE = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** A creature with 10 HP, AC 10 and no modifiers. */
export function mob(id: string, x: number, y: number, fields: Partial<Mob> = {}): Mob {
  return { id, name: id, stats: AVERAGE, ac: 10, hp: 10, maxHp: 10, position: { x, y }, ...fields };
}

/** A hero like {@link mob}, whose player is `player-<id>`. */
export function hero(id: string, x: number, y: number, fields: Partial<Character> = {}): Character {
  return { ...mob(id, x, y), playerId: `player-${id}`, ...fields };
}

export function start(players: Character[], mobs: Mob[], fields: Partial<Start> = {}): Start {
  return { locationId: 'cellar', players, mobs, ...fields };
}

/** A request from the hero's own player, with the faces that each entity rolls. */
export function act(
  entityId: string,
  type: string,
  fields: Partial<CombatAction> = {},
  dice: ActStep['dice'] = {},
): ActStep {
  const action = { type, entityId, ...fields };
  return { op: 'act', playerId: `player-${entityId}`, entityId, action, dice };
}

export function walk(entityId: string, ...cells: [number, number][]): ActStep {
  const path = cells.map(([x, y]) => ({ x, y }));
  return act(entityId, 'MOVE', { path, targetCell: path.at(-1) });
}
