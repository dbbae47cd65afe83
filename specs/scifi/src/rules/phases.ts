import type { Phase } from '@rulewright/spec';
import type { Scifi } from '../shapes.js';
import { jostle, place, survey } from '../state/ground.js';
import type { Tick } from '../state/tick.js';
import { resolveCommands } from './commands.js';
import { restock } from './drones.js';
import { keepMoving } from './motion.js';
import { alignLegs } from './move.js';
import { noEarlyMotion, plainPhysics } from './plain-physics.js';
import { pull } from './tether.js';
import { earlyEffects, passTime, TIME_EFFECTS } from './time.js';

/** Makes a phase of each tick. After the last phase, reserves, places and frames are judged. */
export function tickPhase(id: string, run: (tick: Tick) => void): Phase<Scifi> {
  return { id, run: ({ tick }) => tick && run(tick) };
}

/** Comes before the phases, whichever a proposal keeps. */
export function beginTick(tick: Tick): void {
  const { scene, step } = tick;
  for (const body of scene.bodies) body.was = body.at;
  for (const actor of scene.actors) actor.upperWas = actor.upper;
  if (tick.paused) scene.pausedTicks++;
  for (const actor of scene.actors) keepMoving(tick, actor);
  for (const actor of scene.actors) restock(tick, actor);

  const motion = step.free(noEarlyMotion, tick);
  if (motion) {
    for (const [body, at] of motion.places) place(tick, body, at);
    jostle(tick);
    for (const actor of scene.actors) survey(tick, actor);
    tick.hits = motion.hits;
  }
  for (const actor of scene.actors) alignLegs(tick, actor);
}

export const phases: Phase<Scifi>[] = [
  tickPhase('early-time', (tick) => {
    tick.early = earlyEffects(tick);
    passTime(tick, tick.early);
  }),
  tickPhase('commands', resolveCommands),
  tickPhase('motion', (tick) => {
    tick.hits = tick.step.free(plainPhysics, tick);
  }),
  tickPhase('tethers', (tick) => {
    for (const actor of tick.scene.actors) pull(tick, actor);
  }),
  tickPhase('time', (tick) => {
    const late = TIME_EFFECTS.filter((one) => !tick.early.includes(one));
    passTime(tick, late);
  }),
];
