import type { Topic } from '@rulewright/spec';
import type { ArenaParameters } from './parameters.js';

export const topics: Topic<ArenaParameters>[] = [
  {
    title: 'The game',
    text: (p) =>
      'Players share one endless grid, on which y grows downward. Each has a Core, with ' +
      `${p.coreHp} HP and a shield, and a fleet of Units. A Worker (${p.workerHp} HP) gathers ` +
      `resources. A Vanguard (${p.vanguardHp} HP) sweeps a neighbouring cell, and a Ranger ` +
      `(${p.rangerHp} HP) shoots from afar.\n\n` +
      'Arena Hero belongs to its makers, who publish its rules in the repository ' +
      '`arena-hero/arena-hero-doc`. This is our own account of them, which they have not endorsed.',
  },
  {
    title: 'Ticks',
    families: ['world'],
    text: () =>
      'Nobody takes turns. All players plan at once, and then one Tick resolves every plan.',
  },
  {
    title: 'Plans',
    families: ['plans'],
    text: () =>
      'A plan gives at most one action to the Core and to each Unit. It comes from a bot, whose ' +
      'source is `AGENT`, or from the player in person, whose source is `MANUAL`.',
  },
  { title: 'Movement', families: ['movement'] },
  {
    title: 'Migration',
    families: ['migration'],
    text: () => 'A Core does not move as a Unit does. It migrates, one cell at a time.',
  },
  {
    title: 'The Beacon',
    families: ['beacon'],
    text: () => 'The world has one Beacon. It favours the player who carries it.',
  },
  {
    title: 'The economy',
    families: ['economy', 'refill'],
    text: () =>
      'Workers harvest resource points, and bring their cargo to the Core. What the Core has in ' +
      'store, its inventory, pays for new Units and for repairs.',
  },
  { title: 'Combat', families: ['combat'] },
  { title: 'Losing the Core', families: ['destruction', 'respawn'] },
  {
    title: 'What a player sees',
    families: ['views'],
    text: () => 'After each Tick, a player learns only what their own objects can see.',
  },
  {
    title: 'Events',
    technical: true,
    families: ['events'],
    text: () => 'With that view come events, which tell each player what the Tick did to them.',
  },
  {
    title: 'On the wire',
    technical: true,
    families: ['wire'],
    text: () =>
      'Bots send their plans over HTTP, and get each state over a WebSocket. These clauses bind a server, and no adapter.',
  },
];
