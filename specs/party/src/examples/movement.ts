import { cell, enemy, hero, type Script } from './stage.js';
import { does, strikes, walks } from './steps.js';

export const movement: Script[] = [
  {
    title: 'With a movement of 2, Ada tries three cells and then walks two, away from a rat',
    shows: ['move.spends-movement', 'move.budget', 'state.untouched'],
    needs: ['movement'],
    cast: { ada: hero([1, 0], { movementPerTurn: 2 }), rat: enemy([0, 0]) },
    steps: [walks('ada', [2, 0], [3, 0], [4, 0]), walks('ada', [2, 0], [3, 0])],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: true, logs: ['ada MOVE'] },
      ada: { position: cell([3, 0]), moveRemaining: 0, actionAvailable: true, hp: 20 },
    },
  },
  {
    title: 'A path that skips a cell, and one with a diagonal step',
    shows: ['move.path', 'move.diagonal'],
    needs: ['movement', 'rulings'],
    cast: { ada: hero([0, 0]), rat: enemy([4, 0]) },
    steps: [walks('ada', [2, 1]), walks('ada', [1, 1], [2, 1])],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: true },
      ada: { position: cell([2, 1]), moveRemaining: 6 - 2 },
    },
  },
  {
    title: 'One step, and then a dash',
    shows: ['move.dash'],
    needs: ['movement'],
    cast: { ada: hero([0, 0]), rat: enemy([4, 0]) },
    steps: [walks('ada', [1, 0]), does('ada', 'DASH')],
    outcome: { ada: { moveRemaining: 6 - 1 + 6, actionAvailable: false } },
  },
  {
    title: "Ada cannot stop on the rat's cell, but can on Bo's",
    shows: ['occupancy.exclusive', 'occupancy.heroes-share'],
    needs: ['movement'],
    cast: { ada: hero([0, 0]), bo: hero([0, 1]), rat: enemy([1, 0]) },
    steps: [walks('ada', [1, 0]), walks('ada', [0, 1])],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: true },
      ada: { position: cell([0, 1]) },
      bo: { position: cell([0, 1]) },
    },
  },
  {
    title: 'Ada fells a rat and takes its cell',
    shows: ['occupancy.disabled', 'fall.disabled', 'queue.removal'],
    needs: ['movement', 'attacks', 'rulings'],
    cast: { ada: hero([0, 0]), rat: enemy([1, 0], { hp: 1 }), bat: enemy([4, 0]) },
    steps: [strikes('ada', 'rat', { d20: 15, d6: 4 }), walks('ada', [1, 0])],
    outcome: {
      rat: { hp: 0, statuses: ['DISABLED'], bleedoutRoundsLeft: undefined },
      ada: { position: cell([1, 0]) },
      encounter: { turnQueue: ['ada', 'bat'], activeEntityId: 'ada', status: 'IN_PROGRESS' },
    },
  },
];
