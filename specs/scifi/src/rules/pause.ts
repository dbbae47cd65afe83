import { Chapter } from '@rulewright/spec';
import { isRunning } from '../state/timer.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['pause'] });

export const paused = chapter.clause({
  id: 'pause.rejects',
  text: () => 'While actions are paused, every action but `withdraw` is rejected.',
});

export const pausedList = chapter.clause({
  id: 'pause.allowed',
  text: () => 'While actions are paused, `allowedActions` has `withdraw` alone.',
});

export const pausedWithdraw = chapter.clause({
  id: 'pause.withdraw',
  text: () => 'A unit can withdraw while actions are paused.',
});

/** Nothing says whether the world stops with the actions, so only a still world is judged. */
export function beginPause(tick: Tick): void {
  const { scene, world, number } = tick;
  const counting = scene.actors.some(
    (one) =>
      one.intent !== undefined ||
      one.heat.most > 0 ||
      [one.scan, one.siphonCooldown, one.pool].some((timer) => isRunning(timer, number) !== false),
  );
  const moving = scene.bodies.some(({ movedAt }) => movedAt >= number - 2);
  const recovering = Boolean(world.energyRegenPerSecond || world.zones?.length);
  const astir = counting || moving || recovering || scene.shots.length + scene.drones.length > 0;
  if (astir && tick.judging) tick.step.giveUp();
  scene.pausedTicks++;
}
