import { Chapter, taking } from '@rulewright/spec';
import type { Deed, Hurdle } from './deed.js';
import { admits, atMost, between, exactly, spelled } from '../state/span.js';
import { isRunning, isStillRunning } from '../state/timer.js';
import { not } from '../state/truth.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { margin } from './margin.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['heat'] });

const REMAINING = 'projectOverheatSecondsRemaining';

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

const builds = chapter.clause({
  id: 'heat.builds',
  text: (p) =>
    `Each shot adds \`projectHeatPerShot\` (${p.projectHeatPerShot}) to the heat, which cools ` +
    `steadily at \`projectCoolingPerSecond\` (${p.projectCoolingPerSecond}). The shot that ` +
    `takes it above \`projectOverheatThreshold\` (${p.projectOverheatThreshold}) still fires, ` +
    'and starts a lock.',
});

const locks = chapter.clause({
  id: 'heat.lock',
  // A cooldown hides a lock that does not clearly outlast it.
  when: (p) =>
    canOverheat(p) &&
    p.projectOverheatLockSeconds >= p.projectCooldownSeconds + 4 / p.ticksPerSecond,
  text: (p) =>
    `For \`projectOverheatLockSeconds\` (${p.projectOverheatLockSeconds}), and no longer, a ` +
    'locked unit is `on-cooldown`.',
});

const countdown = chapter.clause({
  id: 'heat.countdown',
  when: canOverheat,
  text: (p) =>
    '`projectOverheatSecondsRemaining` counts the lock down from ' +
    `\`projectOverheatLockSeconds\` (${p.projectOverheatLockSeconds}) to 0.`,
});

export function overheated({ tick, actor }: Deed): Hurdle {
  return { clause: locks, outcomes: ['on-cooldown'], holds: isRunning(actor.lock, tick.number) };
}

/** Adds a shot's heat. Cooling may be a tick off, and a lock may clear the heat, or keep it whole. */
export function heatUp({ tick, actor }: Deed): void {
  const { rules, number } = tick;
  const { heat, lock, shotCooldown } = actor;
  const cooling = rules.projectCoolingPerSecond / rules.ticksPerSecond;
  const elapsed = number - (shotCooldown?.from ?? number);
  const frozen = 1 + (lock ? lock.ticks + 1 : 0);
  const least = lock ? 0 : Math.max(0, heat.least - cooling * (elapsed + Math.sign(elapsed)));
  const most = Math.max(0, heat.most - cooling * Math.max(0, elapsed - frozen));
  const added = rules.projectHeatPerShot;
  const steady = exactly(Math.max(0, heat.most - cooling * elapsed) + added);
  actor.heat = tick.judging ? { least: least + added, most: most + added } : steady;

  const compared = tick.judging ? between(actor.heat.least - cooling, actor.heat.most) : steady;
  const over = not(atMost(compared, rules.projectOverheatThreshold, 1e-6));
  const doubtful = over === 'maybe' || !tick.has('heat');
  const hot = tick.judging ? over !== false : over === true;
  if (over === 'maybe' && !tick.judging) tick.step.observe(taking(margin, 'nominal'));
  actor.lock = hot ? { ...tick.timer(rules.projectOverheatLockSeconds), doubtful } : undefined;
  if (over === true || !canOverheat(rules)) tick.step.cite(builds, actor.id, REMAINING);
}

export function checkHeat(tick: Tick, actor: Actor, self: Record<string, unknown>): void {
  const { step, rules, number } = tick;
  const { lock, id: subject } = actor;
  const actual = self[REMAINING] ?? 0;
  // The frame of a shot near the threshold tells which side of it the engine was on.
  if (lock?.doubtful && lock.from === number && tick.judging) {
    actor.lock = actual === 0 ? undefined : { ...lock, doubtful: false };
    if (actor.lock) step.cite(builds, subject);
  }
  if (actor.lock?.doubtful) return;
  const left = actor.lock ? actor.lock.from + actor.lock.ticks - number : -1;
  const span = between(
    ...[left - 2, left + 1].map((ticks) => Math.max(0, ticks) / rules.ticksPerSecond),
  );
  const later = actor.lock !== undefined && actor.lock.from < number;
  if (later && isStillRunning(actor.lock, number) === true)
    step.cite(countdown, subject, REMAINING);
  if (admits(span, actual, 0.0051)) return;
  const started = actor.lock?.from === number && actual !== 0;
  const mismatch = { subject, field: REMAINING, expected: spelled(span), actual: self[REMAINING] };
  step.fail(started ? locks : later ? countdown : builds, mismatch);
}
