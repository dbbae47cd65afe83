import { enemy, hero, playerOf, type Script } from './stage.js';
import { does, endsTurn } from './steps.js';

const duel: Script['cast'] = { ada: hero([0, 0]), rat: enemy([1, 0]) };
const pair: Script['cast'] = { ada: hero([0, 0]), bo: hero([0, 1]), rat: enemy([12, 0]) };

export const turns: Script[] = [
  {
    title: "Bo's player acts for Ada, for the rat, and for Bo out of turn",
    shows: ['ownership.controller', 'ownership.active', 'law.ownership'],
    cast: pair,
    steps: [
      { ...does('ada', 'END_TURN'), playerId: playerOf('bo') },
      { ...does('rat', 'END_TURN'), playerId: playerOf('bo') },
      does('bo', 'DODGE_DEFEND'),
    ],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: false },
      'step 3': { accepted: false },
      encounter: { activeEntityId: 'ada' },
    },
  },
  {
    title: 'A request without a player, and one with an unknown action type',
    shows: ['request.complete', 'request.refusal', 'law.refusals'],
    cast: duel,
    steps: [
      { op: 'act', entityId: 'ada', action: { type: 'DODGE_DEFEND', entityId: 'ada' } },
      { ...does('ada', 'DODGE_DEFEND'), action: { type: 'DANCE', entityId: 'ada' } },
    ],
    outcome: {
      'step 1': { accepted: false, logs: [] },
      'step 2': { accepted: false, logs: [] },
      ada: { actionAvailable: true, defending: false },
    },
  },
  {
    title: "Ada's request holds an action for the rat",
    shows: ['request.one-actor'],
    needs: ['rulings'],
    cast: duel,
    steps: [does('ada', 'DODGE_DEFEND', { entityId: 'rat' })],
    outcome: {
      'step 1': { accepted: false },
      ada: { defending: false },
      rat: { defending: false },
    },
  },
  {
    title: 'A whole round, with a turn ended by each route',
    shows: ['turn.end', 'queue.order', 'queue.round', 'ai.at-once', 'ai.never-heroes'],
    cast: pair,
    steps: [does('ada', 'END_TURN'), endsTurn('bo')],
    outcome: {
      'encounter after step 1': { round: 1, currentTurnIndex: 1, activeEntityId: 'bo' },
      'step 2': { logs: ['bo END_TURN', 'rat MOVE', 'rat DODGE_DEFEND', 'rat END_TURN'] },
      encounter: { round: 2, currentTurnIndex: 0, activeEntityId: 'ada' },
    },
  },
  {
    title: 'Ada dodges, and has no Action left to disengage',
    shows: ['stance.dodge', 'economy.one-action', 'state.version'],
    cast: duel,
    steps: [does('ada', 'DODGE_DEFEND'), does('ada', 'DISENGAGE')],
    outcome: {
      'step 1': { accepted: true, 'version rose': true },
      'step 2': { accepted: false, 'version rose': false },
      ada: { defending: true, disengageActive: false, actionAvailable: false },
    },
  },
  {
    title: 'Ada disengages, until her next turn',
    shows: ['stance.disengage', 'turn.clears-stances'],
    cast: duel,
    steps: [does('ada', 'DISENGAGE'), endsTurn('ada')],
    outcome: {
      'ada after step 1': { disengageActive: true, actionAvailable: false },
      'ada after step 2': { disengageActive: false, actionAvailable: true },
    },
  },
];
