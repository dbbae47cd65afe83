import { cell, enemy, hero, type Script } from './stage.js';
import { casts, does, uses, walks } from './steps.js';
import { bomb, dart, oil, potion, spark } from './supplies.js';

export const stock: Script[] = [
  {
    title: 'Ada, at 18 of 20 HP, drinks one of her two potions',
    shows: ['item.heals', 'item.quantity', 'item.stored', 'item.spends-action', 'formula.healing'],
    needs: ['items'],
    cast: { ada: hero([0, 0], { hp: 18 }), rat: enemy([3, 0]) },
    store: { inventory: [potion('ada', 2)] },
    steps: [uses('ada', 'potion', 'ada', { d6: 5 })],
    outcome: {
      ada: { hp: 20, 'potion left': 1, actionAvailable: false },
      store: { quantities: { potion: 1 } },
    },
  },
  {
    title: "Ada reaches for Bo's bomb, and for an ability that only he knows",
    shows: ['item.loaded', 'ability.loaded'],
    needs: ['items', 'abilities'],
    cast: { ada: hero([0, 0]), bo: hero([0, 1]), rat: enemy([3, 0]) },
    store: {
      inventory: [bomb('bo', 1)],
      abilities: [spark],
      characterAbilities: [{ characterId: 'bo', abilityId: 'spark', chargesRemaining: 1 }],
    },
    steps: [uses('ada', 'bomb', 'rat'), casts('ada', 'spark', 'rat')],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: false },
      bo: { 'bomb left': 1, 'spark left': 1 },
    },
  },
  {
    title: 'A 2d4 bomb falls short of seven cells, and reaches six with no roll to hit',
    shows: [
      'item.range',
      'item.throw-range',
      'formula.effects',
      'formula.effects-to-hit',
      'law.dice',
    ],
    needs: ['items'],
    cast: { ada: hero([0, 0]), bat: enemy([7, 0]), rat: enemy([6, 0]) },
    store: { inventory: [bomb('ada', 1)] },
    steps: [uses('ada', 'bomb', 'bat'), uses('ada', 'bomb', 'rat', { d20: 2, d4: 3 })],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: true },
      rat: { hp: 10 - 2 * 3 },
    },
  },
  {
    title: 'A potion falls short of two cells, and a flask of oil of seven',
    shows: ['item.heal-range', 'item.hazard-range'],
    needs: ['items', 'rulings'],
    cast: { ada: hero([0, 0]), bo: hero([0, 2], { hp: 5 }), rat: enemy([7, 0]) },
    store: { inventory: [potion('ada', 1), oil('ada', 1)] },
    steps: [
      uses('ada', 'potion', 'bo'),
      does('ada', 'USE_ITEM', { itemId: 'oil', targetCell: cell([7, 0]) }),
      does('ada', 'USE_ITEM', { itemId: 'oil', targetCell: cell([6, 0]) }),
    ],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: false },
      'step 3': { accepted: true },
      store: { quantities: { potion: 1, oil: 0 } },
    },
  },
  {
    title: 'A Far ability with two charges falls short of 13 cells, and reaches 12',
    shows: ['ability.range', 'ability.charges', 'ability.stored', 'ability.spends-action'],
    needs: ['abilities'],
    cast: { ada: hero([0, 0]), bat: enemy([13, 0]), rat: enemy([12, 0]) },
    store: {
      abilities: [spark],
      characterAbilities: [{ characterId: 'ada', abilityId: 'spark', chargesRemaining: 2 }],
    },
    steps: [casts('ada', 'spark', 'bat'), casts('ada', 'spark', 'rat', { d8: 5 })],
    outcome: {
      'step 1': { accepted: false },
      rat: { hp: 10 - 5 },
      ada: { 'spark left': 1, actionAvailable: false },
      store: { charges: { ada: { spark: 1 } } },
    },
  },
  {
    title: 'A dart as the bonus action, a dodge and the last step leave nothing of a turn',
    shows: ['economy.bonus-action', 'turn.exhausted'],
    needs: ['items', 'movement'],
    cast: { ada: hero([0, 0], { movementPerTurn: 1 }), bo: hero([0, 1]), rat: enemy([3, 0]) },
    store: { inventory: [dart('ada', 1)] },
    steps: [uses('ada', 'dart', 'rat'), does('ada', 'DODGE_DEFEND'), walks('ada', [1, 0])],
    outcome: {
      'ada after step 1': { bonusActionAvailable: false, actionAvailable: true },
      'encounter after step 2': { activeEntityId: 'ada' },
      'encounter after step 3': { activeEntityId: 'bo' },
    },
  },
];
