import type { Ability, Item } from '../messages/index.js';

const item =
  (kind: Omit<Item, 'characterId' | 'quantity'>) =>
  (characterId: string, quantity: number): Item => ({ ...kind, characterId, quantity });

export const potion = item({ id: 'potion', name: 'Potion', effect: 'HEAL', dice: '1d6' });
export const salts = item({ id: 'salts', name: 'Smelling salts', effect: 'REVIVE', dice: '1d4' });
export const bomb = item({ id: 'bomb', name: 'Bomb', effect: 'DAMAGE', dice: '2d4' });
export const oil = item({ id: 'oil', name: 'Oil', effect: 'HAZARD' });
export const dart = item({
  id: 'dart',
  name: 'Dart',
  effect: 'DAMAGE',
  dice: '1d4',
  metadata: { bonusAction: true },
});

export const spark: Ability = {
  id: 'spark',
  name: 'Spark',
  primaryStat: 'int',
  range: 'Far',
  damage: '1d8',
  charges: 2,
};
