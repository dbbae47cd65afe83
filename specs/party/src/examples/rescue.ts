import { ally, enemy, hero, type Script } from './stage.js';
import { endsTurn, revives, stabilizes, uses, walks } from './steps.js';
import { potion, salts } from './supplies.js';

const BITE = { rat: { d20: 15, d4: 2 } };
const MISS = { rat: { d20: 2 } };

/** The rat goes first and knocks Bo out. Ada, who stands next to him, then has the turn. */
const boFalls = {
  needs: ['knockout'],
  cast: { rat: enemy([2, 0]), ada: hero([0, 0]), bo: hero([1, 0], { hp: 1 }) },
  start: { dice: BITE },
} satisfies Partial<Script>;

export const rescue: Script[] = [
  {
    ...boFalls,
    title: 'Bo, with CON 14, is knocked out and can do nothing as a round goes by',
    shows: [
      'fall.knocked',
      'fall.bleedout',
      'fall.countdown',
      'ownership.fallen',
      'occupancy.bodies',
    ],
    cast: { ...boFalls.cast, bo: hero([1, 0], { hp: 1, con: 14 }) },
    steps: [endsTurn('bo'), endsTurn('ada', MISS)],
    outcome: {
      'step 1': { accepted: false },
      'bo after step 1': {
        hp: 0,
        statuses: ['KNOCKED'],
        knocked: true,
        stabilized: false,
        bleedoutRoundsLeft: 1 + 2,
      },
      'bo after step 2': { bleedoutRoundsLeft: 2 },
      'encounter after step 1': {
        occupiedCells: { '0,0': ['ada'], '1,0': ['bo'], '2,0': ['rat'] },
      },
      encounter: { round: 2, turnQueue: ['rat', 'ada'] },
    },
  },
  {
    ...boFalls,
    title: 'With INT 14, a roll of 13 just stabilizes Bo',
    shows: ['rescue.check', 'formula.check', 'rescue.stabilized'],
    cast: { ...boFalls.cast, ada: hero([0, 0], { int: 14 }) },
    steps: [stabilizes('ada', 'bo', { d20: 13 })],
    outcome: {
      bo: {
        hp: 0,
        statuses: ['KNOCKED', 'STABILIZED'],
        stabilized: true,
        bleedoutRoundsLeft: undefined,
      },
      encounter: { turnQueue: ['rat', 'ada'] },
    },
  },
  {
    ...boFalls,
    title: 'Ada cannot stabilize herself, and a roll of 14 is too low for Bo',
    shows: ['rescue.target', 'rescue.spends-action'],
    steps: [stabilizes('ada', 'ada'), stabilizes('ada', 'bo', { d20: 14 })],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: true },
      ada: { actionAvailable: false },
      bo: { statuses: ['KNOCKED'] },
    },
  },
  {
    ...boFalls,
    title: 'Ada is two cells from Bo, and revives him after one step',
    shows: ['rescue.range', 'rescue.revived', 'rescue.requeued', 'formula.revive-hp'],
    cast: { ...boFalls.cast, ada: hero([-1, 0]) },
    steps: [revives('ada', 'bo'), walks('ada', [0, 0]), revives('ada', 'bo')],
    outcome: {
      'step 1': { accepted: false },
      'step 3': { accepted: true },
      bo: { hp: 1, statuses: ['ACTIVE'], knocked: false },
      encounter: { turnQueue: ['rat', 'ada', 'bo'], activeEntityId: 'ada' },
    },
  },
  {
    title: 'Bo has his turn, falls and is revived, and next acts in round 2',
    shows: ['queue.once-a-round'],
    needs: ['knockout', 'rulings'],
    cast: { bo: hero([1, 0], { hp: 1 }), rat: enemy([2, 0]), ada: hero([0, 0]) },
    steps: [endsTurn('bo', BITE), revives('ada', 'bo'), endsTurn('ada')],
    outcome: {
      'encounter after step 2': { round: 1, activeEntityId: 'ada' },
      'encounter after step 3': { round: 2, activeEntityId: 'bo' },
    },
  },
  {
    ...boFalls,
    title: 'A potion is refused for the knocked Bo, and smelling salts revive him',
    shows: ['item.patient', 'item.revives'],
    needs: ['knockout', 'items', 'rulings'],
    store: { inventory: [potion('ada', 1), salts('ada', 1)] },
    steps: [uses('ada', 'potion', 'bo'), uses('ada', 'salts', 'bo', { d4: 3 })],
    outcome: {
      'step 1': { accepted: false },
      bo: { hp: 3, statuses: ['ACTIVE'] },
      store: { quantities: { potion: 1, salts: 0 } },
    },
  },
  {
    title: 'Smelling salts are refused for Ada, who stands',
    shows: ['item.revive-patient'],
    assumes: ['item.revive-patient'],
    cast: { ada: hero([0, 0], { hp: 5 }), rat: enemy([3, 0]) },
    store: { inventory: [salts('ada', 1)] },
    steps: [uses('ada', 'salts', 'ada')],
    outcome: { 'step 1': { accepted: false }, ada: { hp: 5, 'salts left': 1 } },
  },
  {
    ...boFalls,
    title: 'Smelling salts do not reach Bo from two cells away',
    shows: ['item.revive-range'],
    assumes: ['item.revive-range'],
    cast: { ...boFalls.cast, ada: hero([-1, 0]) },
    store: { inventory: [salts('ada', 1)] },
    steps: [uses('ada', 'salts', 'bo')],
    outcome: { 'step 1': { accepted: false }, bo: { hp: 0 } },
  },
  {
    title: 'An allied dog falls, and is out of the fight',
    shows: ['fall.ally'],
    needs: ['allies'],
    cast: { rat: enemy([5, 0]), ada: hero([0, 0]), dog: ally([6, 0], { hp: 1 }) },
    start: { dice: BITE },
    outcome: { dog: { hp: 0, statuses: ['DISABLED'] }, encounter: { turnQueue: ['rat', 'ada'] } },
  },
  {
    title: 'The last hero falls, and her character lives on',
    shows: ['result.defeat', 'result.no-death'],
    needs: ['knockout', 'roster'],
    cast: { ada: hero([0, 0], { hp: 1 }), rat: enemy([1, 0]) },
    store: { parties: [{ id: 'hired', characterIds: ['ada'] }] },
    start: { partyId: 'hired' },
    steps: [endsTurn('ada', BITE)],
    outcome: {
      ada: { hp: 0, statuses: ['KNOCKED'] },
      encounter: { status: 'DEFEAT', result: 'DEFEAT' },
      store: { livingCharacters: ['ada'] },
    },
  },
];
