import { enemy, hero, type Script } from './stage.js';

export const starts: Script[] = [
  {
    title: 'Two heroes, one of them slow, meet a rat',
    shows: [
      'start.entities',
      'start.combat-id',
      'start.controllers',
      'turn.resources',
      'script.outcomes',
    ],
    cast: { ada: hero([0, 0], { movementPerTurn: 4 }), bo: hero([0, 1]), rat: enemy([3, 0]) },
    outcome: {
      start: { accepted: true, logs: [] },
      encounter: {
        activeEntityId: 'ada',
        participantsByController: { 'ada-player': 'ada', 'bo-player': 'bo' },
      },
      ada: { actionAvailable: true, bonusActionAvailable: true, moveRemaining: 4, moveBudget: 4 },
      bo: { type: 'PLAYER', team: 'PLAYER', statuses: ['ACTIVE'], movementPerTurn: 6 },
      rat: { type: 'MOB', team: 'ENEMY', statuses: ['ACTIVE'], aiControlled: true },
    },
  },
  {
    title: 'Initiative with DEX 16, 9 and 20',
    shows: ['queue.initiative', 'formula.initiative', 'formula.modifier', 'law.initiative'],
    assumes: ['formula.initiative'],
    cast: {
      ada: hero([0, 0], { dex: 16 }),
      bo: hero([0, 1], { dex: 9 }),
      rat: enemy([3, 0], { dex: 20 }),
    },
    start: { initiative: { ada: 12, bo: 14, rat: 10 } },
    outcome: {
      ada: { initiative: 12 + 3 },
      bo: { initiative: 14 - 1 },
      rat: { initiative: 10 + 4 },
      encounter: { turnQueue: ['ada', 'rat', 'bo'], activeEntityId: 'ada' },
    },
  },
  {
    title: "A start names a quest and another party, and the quest's party fights",
    shows: ['start.roster', 'start.quest-first', 'quest.combat-id'],
    needs: ['roster'],
    assumes: ['start.quest-first'],
    cast: { ada: hero([0, 0]), bo: hero([0, 1]), rat: enemy([3, 0]) },
    store: {
      parties: [
        { id: 'hired', characterIds: ['ada'] },
        { id: 'idle', characterIds: ['bo'] },
      ],
      quests: [{ id: 'errand', partyId: 'hired' }],
    },
    start: { questId: 'errand', partyId: 'idle', initiative: { ada: 18, rat: 10 } },
    outcome: {
      encounter: { turnQueue: ['ada', 'rat'] },
      errand: { "has the encounter's combatId": true, branch: undefined },
    },
  },
  {
    title: 'A start for a party that does not exist',
    shows: ['start.unknown-roster'],
    needs: ['roster', 'rulings'],
    cast: { rat: enemy([3, 0]) },
    store: { parties: [] },
    start: { partyId: 'nobody' },
    outcome: { start: { accepted: false } },
  },
  {
    title: "A start with a rat on a hero's cell, which an engine may also repair",
    shows: ['occupancy.start'],
    needs: ['movement'],
    cast: { ada: hero([0, 0]), rat: enemy([0, 0]) },
    outcome: { start: { accepted: false } },
  },
  {
    title: 'Two heroes start on one cell',
    shows: ['occupancy.cells'],
    needs: ['movement'],
    cast: { ada: hero([0, 0]), bo: hero([0, 0]), rat: enemy([3, -1]) },
    outcome: { encounter: { occupiedCells: { '0,0': ['ada', 'bo'], '3,-1': ['rat'] } } },
  },
];
