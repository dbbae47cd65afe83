import type { Topic } from '@rulewright/spec';
import type { ScifiParameters } from './parameters.js';

export const topics: Topic<ScifiParameters>[] = [
  {
    title: 'The game',
    text: (p) =>
      `Teams of units fight in a walled arena, in real time, at ${p.ticksPerSecond} ticks a second. ` +
      'Each unit has one reserve of energy, which is both its fuel and its life. Its lower body ' +
      'faces where it goes, and its upper body where it looks. Directions run clockwise from ' +
      'north, and lengths are in metres.\n\n' +
      'These rules follow the published action reference of the SciFi arena ruleset. This is our ' +
      'own account of them, which its makers have not endorsed.',
  },
  {
    title: 'Commands and frames',
    technical: true,
    families: ['command', 'defaults', 'frame'],
    text: () =>
      'A player sends a command, which is a list of actions. What comes back is a frame: all that ' +
      'the unit knows at the end of a tick. A rejected action has `success: false`, and changes no link. ' +
      'Where several rejections fit, any of them is right.',
  },
  { title: 'Energy', families: ['energy', 'recovery'] },
  {
    title: 'Aiming and moving',
    families: ['aim', 'move', 'motion', 'motor'],
    text: () =>
      'A move fixes a heading, and the motor thrusts that way until the move ends. Then the unit ' +
      'slows down. Physics is held to bounds only. A hit or a collision may push a body, and a unit may pay ' +
      "to brake after one. What bodies do in each other's way is left to the engine.",
  },
  { title: 'Sight', families: ['vision', 'scan'] },
  { title: 'Siphons', families: ['siphon'] },
  {
    title: 'Shots',
    families: ['project', 'heat', 'shot', 'hit'],
    text: () =>
      'A shot hurts the first unit that it strikes. What it does to an object or a corpse is left to the engine.',
  },
  { title: 'Shields', families: ['defend', 'shield'] },
  { title: 'Drones', families: ['drone'] },
  { title: 'Towing', families: ['grab', 'consent', 'tow'] },
  { title: 'Signals, gifts and hacks', families: ['signal', 'transfer', 'hack'] },
  { title: 'Withdrawing and pauses', families: ['withdraw', 'pause'] },
  { title: 'What the server records', technical: true, families: ['debug', 'script'] },
  {
    title: 'On the wire',
    technical: true,
    families: ['wire'],
    text: () =>
      'Commands go in over HTTP, and frames come back over a WebSocket. These clauses bind a server, and no adapter.',
  },
];
