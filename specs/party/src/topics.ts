import type { Topic } from '@rulewright/spec';
import type { PartyParameters } from './parameters.js';

export const topics: Topic<PartyParameters>[] = [
  {
    title: 'The game',
    text: () =>
      'A party of heroes, each with its own player, fights enemies that the server plays. ' +
      'Everyone stands on one open grid, and takes turns until a side has fallen. A hero, an ' +
      'enemy or an ally is an entity, and one fight is an encounter.\n\n' +
      'These rules follow the combat documentation of NFT-DND. This is our own account of them, ' +
      'which its makers have not endorsed.',
  },
  { title: 'Starting an encounter', families: ['start'] },
  { title: 'Who may act', families: ['request', 'ownership'] },
  {
    title: 'Turns',
    families: ['queue', 'turn', 'economy', 'stance'],
    text: () =>
      'A turn has three things to spend, in any order: an Action, a bonus action and movement.',
  },
  { title: 'Movement', families: ['move', 'occupancy'] },
  {
    title: 'Attacks',
    families: ['target', 'attack', 'damage'],
    text: (p) =>
      `Three ranges have names: Close is ${p.closeRange} cells, Near is ${p.nearRange} and Far is ${p.farRange}. A target at exactly that distance is in range.`,
  },
  {
    title: 'Falling and rescue',
    families: ['fall', 'rescue'],
    text: () => 'An enemy that falls is out. A hero that falls can be helped up.',
  },
  {
    title: 'Items and abilities',
    families: ['item', 'ability'],
    text: () =>
      'A healing or revive item is used on the hero in `targetId`. A damage item or an ability with ' +
      '`damage` is aimed at an enemy, and a hazard at `targetCell`. Hazards and other abilities ' +
      'change nothing that is judged, beyond their cost.',
  },
  {
    title: 'How enemies play',
    families: ['ai'],
    text: () =>
      "An enemy's hostiles are the heroes and their allies. The choice of target and route is the " +
      "engine's, as long as some standing hostile explains the turn by these clauses.",
  },
  {
    title: 'Running out of time',
    families: ['timeout'],
    text: () => 'A watchdog plays the turn of a hero whose player waits too long.',
  },
  { title: 'Victory and defeat', families: ['result', 'quest'] },
  {
    title: 'Dice and formulas',
    families: ['formula'],
    text: () =>
      'The source gives little of its arithmetic, so these clauses are ours. Without them, the laws still demand that dice, AC and gear count.',
  },
  { title: 'What the server records', technical: true, families: ['log', 'state', 'script'] },
  {
    title: 'On the wire',
    technical: true,
    families: ['wire'],
    text: () =>
      'Players act over HTTP or a WebSocket, and the whole room hears of it. These clauses bind a server, and no adapter.',
  },
];
