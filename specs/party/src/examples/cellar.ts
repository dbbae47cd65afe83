import { enemy, hero, type Script } from './stage.js';
import { endsTurn, scan, stabilizes, strikes, uses, wait, walks } from './steps.js';
import { salts } from './supplies.js';

/**
 * The scenario of the game's documentation, with cells and dice of our own. There the first rat leaves
 * Ada for Bo, which the rules allow and do not demand. Here Bo is its nearest hero, and Ada's first blow
 * goes to the other rat.
 */
export const cellar: Script = {
  title: 'Two heroes and two rats, through a timeout and a rescue to victory',
  shows: [],
  needs: ['knockout', 'timeout', 'items', 'quests', 'roster', 'formulas'],
  cast: {
    ada: hero([0, 0], { hp: 4 }),
    rat1: enemy([8, 0], { hp: 4 }),
    bo: hero([6, 0], { hp: 4 }),
    rat2: enemy([3, 1], { hp: 6 }),
  },
  store: {
    parties: [{ id: 'hired', characterIds: ['ada', 'bo'] }],
    quests: [{ id: 'errand', partyId: 'hired' }],
    inventory: [salts('bo', 1)],
  },
  start: { questId: 'errand' },
  steps: [
    walks('ada', [1, 0], [2, 0], [3, 0]),
    strikes('ada', 'rat2', { d20: 15, d6: 2 }),
    endsTurn('ada', { rat1: { d20: 15, d4: 1 } }),
    wait(30_001),
    scan({ bo: { d20: 15, d6: 4 }, rat2: { d20: 15, d4: 4 } }),
    walks('bo', [5, 0], [4, 0]),
    stabilizes('bo', 'ada', { d20: 16 }),
    endsTurn('bo', { rat2: { d20: 2 } }),
    uses('bo', 'salts', 'ada', { d4: 3 }),
    endsTurn('bo', { rat2: { d20: 2 } }),
    strikes('ada', 'rat2', { d20: 15, d6: 4 }),
  ],
  outcome: {
    'ada after step 2': { moveRemaining: 3, actionAvailable: false },
    'step 3': { logs: ['ada END_TURN', 'rat1 MOVE', 'rat1 MELEE_ATTACK bo', 'rat1 END_TURN'] },
    'step 5': {
      logs: ['bo MELEE_ATTACK rat1', 'bo TIMEOUT_END', 'rat2 MELEE_ATTACK ada', 'rat2 END_TURN'],
    },
    'ada after step 5': { hp: 0, statuses: ['KNOCKED'] },
    'encounter after step 5': { round: 2, turnQueue: ['bo', 'rat2'] },
    'ada after step 7': { statuses: ['KNOCKED', 'STABILIZED'] },
    'ada after step 9': { hp: 3, statuses: ['ACTIVE'] },
    'encounter after step 10': { round: 4, turnQueue: ['ada', 'bo', 'rat2'] },
    encounter: { result: 'VICTORY' },
    errand: { branch: 'success' },
  },
};
