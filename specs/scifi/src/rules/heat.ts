import { Chapter } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import type { Actor } from '../state/scene.js';
import { between, exactly, exceeds } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import type { Timer } from '../state/timer.js';
import { margin } from './margin.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['heat'] });

export const LOCK_REMAINING = 'projectOverheatSecondsRemaining';

export const heatBuilds = chapter.clause({
  id: 'heat.builds',
  title: 'Shots build up heat',
  text: (p) =>
    `Each shot adds \`projectHeatPerShot\` (${p.projectHeatPerShot}) to the heat, which cools ` +
    `steadily at \`projectCoolingPerSecond\` (${p.projectCoolingPerSecond}), to within a tick. The ` +
    `shot that takes it above \`projectOverheatThreshold\` (${p.projectOverheatThreshold}) still ` +
    'fires, and starts a lock. A lock may clear the heat, keep it, or let it cool.',
  rule: (before: number, ticksCooled: number, p: ScifiParameters) => ({
    heat: Math.max(0, before - coolingPerTick(p) * ticksCooled) + p.projectHeatPerShot,
    threshold: p.projectOverheatThreshold,
  }),
});

export const overheatLock = chapter.clause({
  id: 'heat.lock',
  title: 'An overheated unit cannot fire',
  // A cooldown hides a lock that does not clearly outlast it.
  when: (p) =>
    canOverheat(p) &&
    p.projectOverheatLockSeconds >= p.projectCooldownSeconds + 4 / p.ticksPerSecond,
  text: (p) =>
    `For \`projectOverheatLockSeconds\` (${p.projectOverheatLockSeconds}), to within a tick, a ` +
    'locked unit is `on-cooldown`.',
  rule: (p: ScifiParameters): number => p.projectOverheatLockSeconds,
});

export const lockCountdown = chapter.clause({
  id: 'heat.countdown',
  title: 'The lock counts down',
  when: canOverheat,
  text: (p) =>
    '`projectOverheatSecondsRemaining` counts the lock down from ' +
    `\`projectOverheatLockSeconds\` (${p.projectOverheatLockSeconds}) to 0. It may be a tick ahead, ` +
    'or two behind.',
  rule: (ticksLeft: number, p: ScifiParameters): number =>
    Math.max(0, ticksLeft) / p.ticksPerSecond,
});

/** Adds the heat of a shot, and starts a lock if that is too much. */
export function heatUp(tick: Tick, actor: Actor): void {
  const { rules, number, step } = tick;
  const { heat, lock, shotCooldown } = actor;
  const elapsed = number - (shotCooldown?.from ?? number);
  const frozen = 1 + (lock ? lock.ticks + 1 : 0);
  const { heat: exact, threshold } = step.decide(heatBuilds, heat.most, elapsed);
  const least = step.decide(heatBuilds, lock ? 0 : heat.least, elapsed + Math.sign(elapsed)).heat;
  const most = step.decide(heatBuilds, heat.most, Math.max(0, elapsed - frozen)).heat;
  actor.heat = tick.tolerate(exactly(exact), { least, most });

  // An engine may cool for this tick before it compares.
  const compared = tick.tolerate(exactly(exact), between(least - coolingPerTick(rules), most));
  const over = exceeds(compared, threshold, 1e-6);
  if (over === 'maybe') step.choose(margin, actor.id);
  const locked = tick.tolerate(over === true, over !== false);
  const doubtful = over === 'maybe' || !tick.has('heat');
  actor.lock = locked ? { ...tick.timer(step.decide(overheatLock)), doubtful } : undefined;
  if (over === true || !canOverheat(rules)) step.cite(heatBuilds, actor.id, LOCK_REMAINING);
}

/** What a frame shows of a lock, if its countdown is so many ticks behind. */
export function lockRemaining({ step, number }: Tick, lock: Timer | undefined, behind = 0): number {
  return lock ? step.decide(lockCountdown, lock.from + lock.ticks - number - 1 + behind) : 0;
}

function coolingPerTick(p: ScifiParameters): number {
  return p.projectCoolingPerSecond / p.ticksPerSecond;
}

/** The longest burst that a script fires. */
export const LONGEST_BURST = 120;

/** The shots that it takes to overheat, at so many ticks from one to the next. */
export function shotsToOverheat(interval: number, p: ScifiParameters): number {
  const { projectHeatPerShot: heat, projectOverheatThreshold: threshold } = p;
  const cooled = (p.projectCoolingPerSecond * interval) / p.ticksPerSecond;
  if (heat > cooled) return 2 + Math.floor((threshold - heat) / (heat - cooled));
  return heat > threshold ? 1 : Infinity;
}

/** Whether the fastest fire that is surely past the cooldown ever starts a lock. */
function canOverheat(p: ScifiParameters): boolean {
  const interval = Math.ceil(p.projectCooldownSeconds * p.ticksPerSecond - 1e-6) + 1;
  return shotsToOverheat(interval, p) <= LONGEST_BURST;
}
