import type { AnswerStep, StepResult } from '../messages/index.js';
import { beginTick } from '../rules/phases.js';
import { expose } from '../rules/scan.js';
import { updateFlights } from '../rules/shots.js';
import { hasRecovery } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { isRunning } from '../state/timer.js';
import { checkCourses } from './drone-flight.js';
import { checkBlast } from './blasts.js';
import { checkDrones } from './drones.js';
import { checkFrames } from './frames.js';
import { auditReserve } from './ledger.js';
import { checkLinks } from './links.js';
import { checkMotion, checkPlace, missingRecord } from './motion.js';
import { checkResultCount } from './results.js';
import { checkOverdueShots } from './shots.js';
import type { TickJudge } from './tick-judge.js';
import { writeRecord, writeResult } from './write.js';

/**
 * Plays one tick, and holds the engine's answer against it.
 * @returns what the tick came to, if the rules run without an engine
 */
export function playTick(judge: TickJudge): StepResult | undefined {
  const { tick, step, shown } = judge;
  const { actors, bodies } = tick.scene;
  const corpses = actors.filter(({ spent }) => spent);
  // Nothing says whether the world stops with the actions, so a pause is judged only in a still world.
  if (shown && tick.paused && !isStill(tick)) step.giveUp();
  if (judge.record) checkBlast(judge, judge.record);
  beginTick(tick);
  for (const command of tick.commands) checkResultCount(judge, command);
  step.runPhases();

  for (const body of bodies) checkPlace(judge, body);
  for (const actor of actors) checkMotion(judge, actor);
  const record = judge.record ?? writeRecord(tick);
  for (const actor of actors) {
    const vanished = actor.withdrewAt !== undefined && { energyReserve: 0, eliminated: true };
    const body = record.units[actor.id] ?? (vanished || missingRecord(step, actor.id));
    auditReserve(judge, actor, body, corpses.includes(actor));
    expose(tick, actor);
  }
  // Once a reserve is wrong, nothing that rests on it can be judged.
  if (!step.sound) return undefined;
  updateFlights(tick);
  checkOverdueShots(judge);
  for (const actor of actors) checkLinks(judge, actor);
  if (tick.input.op === 'wait') return shown ? undefined : { ticks: [record] };

  const written = shown ? undefined : { ticks: [record], ...writeResult(tick) };
  const result = shown ?? (written as AnswerStep);
  if (tick.has('drones')) checkDrones(judge, result.drones);
  if (tick.has('drones')) checkCourses(judge, result.drones);
  checkFrames(judge, result);
  return written;
}

/** Whether nothing moves, flies, recovers or counts down. */
function isStill({ scene, world, number }: Tick): boolean {
  const counting = scene.actors.some(
    ({ intent, heat, scan, siphonCooldown, pooledShield }) =>
      intent !== undefined ||
      heat.most > 0 ||
      [scan, siphonCooldown, pooledShield].some((timer) => isRunning(timer, number) !== false),
  );
  const moving = scene.bodies.some(({ movedAt }) => movedAt >= number - 2);
  return (
    !counting && !moving && !hasRecovery(world) && scene.shots.length + scene.drones.length === 0
  );
}
