import type { Phase } from '@rulewright/spec';
import { fly, moveBodies } from './plain-physics.js';
import { resolveCommands } from './commands.js';
import { survey } from './ground.js';
import { pull } from './tether.js';
import { earlyParts, PARTS, passTime } from './time.js';
import type { Scifi } from '../shapes.js';
import type { Tick } from '../state/tick.js';

/** A phase of each tick. After the last, reserves, places and frames are held against the answer. */
export function tickPhase(id: string, run: (tick: Tick) => void): Phase<Scifi> {
  return { id, run: ({ tick }) => tick && run(tick) };
}

export const phases: Phase<Scifi>[] = [
  tickPhase('early-time', (tick) => {
    tick.early = earlyParts(tick);
    passTime(tick, tick.early);
  }),
  tickPhase('commands', (tick) => {
    if (tick.order.op === 'tick') resolveCommands(tick, tick.order.commands ?? []);
  }),
  // A judge has already taken the places and the hits from the engine's record.
  tickPhase('motion', (tick) => {
    if (tick.judging) return;
    moveBodies(tick);
    for (const actor of tick.scene.actors) survey(tick, actor);
    tick.hits = fly(tick);
  }),
  tickPhase('tethers', (tick) => {
    for (const actor of tick.scene.actors) pull(tick, actor);
  }),
  tickPhase('time', (tick) => {
    const late = PARTS.filter((part) => !tick.early.includes(part));
    passTime(tick, late);
  }),
];
