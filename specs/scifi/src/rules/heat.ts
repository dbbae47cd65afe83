import { Chapter, valuesOf } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { any, type Maybe } from '../state/maybe.js';
import type { Actor, Burst } from '../state/scene.js';
import { between, exactly, exceeds } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { isRunning, type Timer } from '../state/timer.js';
import type { ActionAttempt, Rejection } from './attempt.js';
import { withinATick } from './leeway.js';
import { margin } from './margin.js';
import { SAMPLE_AMOUNT } from './prices.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['heat'] });

export const LOCK_REMAINING = 'projectOverheatSecondsRemaining';

/** An amount so small that one shot of it is no repeated fire, whatever heat depends on. */
export const SMALL_AMOUNT = 1;

export const heatBuilds = chapter.clause({
  id: 'heat.builds',
  title: 'Shots build up heat',
  text: (p) =>
    `Repeated firing locks a unit, each time anew. ${patience(p)} shots of ${SAMPLE_AMOUNT} or ` +
    `more, as fast as the cooldown allows, are enough, and a first shot of ${SMALL_AMOUNT} is not, ` +
    'unless the declared values say so. A burst that has locked one unit from cold locks every ' +
    'unit, every time, to within a shot.',
  /** Whether a shot starts a lock. */
  rule: (tooHot: boolean, _earlierLocks: number): boolean => tooHot,
  mistakes: {
    'locks only once': (tooHot, earlierLocks) => tooHot && earlierLocks < 1,
    'locks only twice': (tooHot, earlierLocks) => tooHot && earlierLocks < 2,
  },
});

export const lastShotFires = chapter.clause({
  id: 'heat.last-shot',
  title: 'The shot that overheats still fires',
  origin: 'ruling',
  needs: ['rulings'],
  when: canOverheat,
  text: () => 'The shot that starts a lock is fired, and not rejected.',
  /** Whether this unit, whose shot will overheat it, fires. */
  rule: (_actor: Actor): boolean => true,
});

export const heatPerShot = chapter.clause({
  id: 'heat.per-shot',
  title: 'Each shot adds the same heat',
  origin: 'ruling',
  needs: ['rulings'],
  assumes: ['command.no-cooldown'],
  text: (p) =>
    `Each shot adds \`projectHeatPerShot\` (${p.projectHeatPerShot}) to the heat, which cools ` +
    `steadily at \`projectCoolingPerSecond\` (${p.projectCoolingPerSecond}), to within a tick. The ` +
    `shot that takes it above \`projectOverheatThreshold\` (${p.projectOverheatThreshold}) starts ` +
    'a lock. A lock may clear the heat, keep it, or let it cool.',
  rule: (before: number, ticksCooled: number, p: ScifiParameters) => ({
    heat: Math.max(0, before - coolingPerTick(p) * ticksCooled) + p.projectHeatPerShot,
    threshold: p.projectOverheatThreshold,
  }),
  mistakes: {
    'adds twice the heat': (before, ticksCooled, p) => ({
      heat: Math.max(0, before - coolingPerTick(p) * ticksCooled) + 2 * p.projectHeatPerShot,
      threshold: p.projectOverheatThreshold,
    }),
  },
  legal(claims): Record<string, string> {
    const why = 'Between shots under a second apart, that is less than one tick of cooling.';
    return valuesOf(claims).projectCooldownSeconds <= 0.5
      ? { 'reads ticksPerSecond too high': why, 'reads ticksPerSecond too low': why }
      : {};
  },
});

export const overheatLock = chapter.clause({
  id: 'heat.lock',
  title: 'An overheated unit cannot fire',
  echoOf: ['heat.builds'],
  // A cooldown hides a lock that does not clearly outlast it.
  when: (p) =>
    canOverheat(p) &&
    p.projectOverheatLockSeconds >= p.projectCooldownSeconds + 4 / p.ticksPerSecond,
  text: (p) =>
    `For \`projectOverheatLockSeconds\` (${p.projectOverheatLockSeconds}), to within a tick, a ` +
    'locked unit is `on-cooldown`.',
  rule: (p: ScifiParameters): number => p.projectOverheatLockSeconds,
  legal: (claims) => withinATick(valuesOf(claims).projectOverheatLockSeconds, valuesOf(claims)),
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
  legal: (claims): Record<string, string> =>
    valuesOf(claims).projectOverheatLockSeconds <= 2
      ? { 'reads ticksPerSecond too low': 'The countdown may be two ticks behind.' }
      : {},
});

/** The heat that a unit has if it fires in this tick, and whether that is too much. */
function heatAfterShot(tick: Tick, actor: Actor): { heat: Actor['heat']; over: Maybe } {
  const { rules, number, step } = tick;
  const { heat, shotCooldown } = actor;
  const lock = actor.lock ?? actor.possibleLocks.at(-1);
  const elapsed = number - (shotCooldown?.from ?? number);
  const frozen = 1 + (lock ? lock.ticks + 1 : 0);
  const { heat: exact, threshold } = step.decide(heatPerShot, heat.most, elapsed);
  const least = step.decide(heatPerShot, lock ? 0 : heat.least, elapsed + Math.sign(elapsed)).heat;
  const most = step.decide(heatPerShot, heat.most, Math.max(0, elapsed - frozen)).heat;
  // An engine may cool for this tick before it compares.
  const compared = tick.tolerate(exactly(exact), between(least - coolingPerTick(rules), most));
  const over = exceeds(compared, threshold, 1e-6);
  return { heat: tick.tolerate(exactly(exact), { least, most }), over };
}

/** Adds the reasons for a shot to be `on-cooldown`: the cooldown that is given, and those of heat. */
export function weighHeat(attempt: ActionAttempt, cooldown: Rejection): void {
  const { tick, actor } = attempt;
  const { step, number } = tick;
  const { lock, possibleLocks } = actor;
  const locked = any(...[lock, ...possibleLocks].map((one) => isRunning(one, number)));
  const waits = [cooldown, { clause: overheatLock, applies: locked }];
  // Both have one name. A unit that has overheated is taken to wait for its lock.
  if (lock && (isRunning(lock, number) || !cooldown.applies)) waits.reverse();
  const free = locked !== true && cooldown.applies !== true;
  const hot = free && heatAfterShot(tick, actor).over;
  const ours = hot === true && !step.decide(lastShotFires, actor);
  const possible = tick.has('heat') ? free && !(step.applies(heatPerShot) && !hot) : hot !== false;
  waits.push({
    clause: lastShotFires,
    applies: tick.ruled<Maybe>(lastShotFires, ours, possible && 'maybe'),
  });
  for (const wait of waits) attempt.rejectIf({ ...wait, outcomes: ['on-cooldown'] });
}

/** Adds the heat of a shot, and starts a lock if that is too much. */
export function heatUp(tick: Tick, actor: Actor, amount: number): void {
  const { rules, step } = tick;
  const { heat, over } = heatAfterShot(tick, actor);
  const first = actor.burst === undefined;
  actor.burst = longerBurst(tick, actor, amount);
  actor.heat = heat;
  actor.lock = undefined;
  actor.possibleLocks = [];

  const ours = step.decide(heatBuilds, over !== false, actor.locks) && (over || true);
  // Without the feature no frame shows a lock, so only a lone shot of a usual size is sure to start none.
  const possible = tick.has('heat') || ours || !first || amount > SAMPLE_AMOUNT;
  const locked = tick.ruled<Maybe>(heatPerShot, ours, possible && 'maybe');
  if (over === 'maybe') step.choose(margin, actor.id);
  if (locked === true) startLock(actor, tick.timer(step.decide(overheatLock)));
  else if (locked && tick.tolerate(false, true)) mayOverheat(tick, actor);
  if (locked === true) step.cite(lastShotFires, actor.id);
  if (locked === true || !canOverheat(rules)) {
    for (const clause of [heatBuilds, heatPerShot]) step.cite(clause, actor.id, LOCK_REMAINING);
  }
}

function longerBurst(
  { number }: Tick,
  { burst, lock, shotCooldown }: Actor,
  amount: number,
): Burst {
  const pace = number - (shotCooldown?.from ?? number);
  return burst?.amount === amount && !lock && (burst.pace ?? pace) === pace
    ? { ...burst, shots: burst.shots + 1, pace }
    : { shots: 1, amount, pace: undefined, fromCold: !burst };
}

export function startLock(actor: Actor, lock: Timer): void {
  actor.lock = { ...lock, doubtful: false };
  actor.possibleLocks = [];
  actor.locks++;
}

/** Leaves it to the engine whether a lock starts now. One with heat of its own may test it a tick later. */
export function mayOverheat(tick: Tick, actor: Actor): void {
  const { step, number } = tick;
  if (tick.tolerate(true, isRunning(actor.lock, number) === true)) return;
  const lock = { ...tick.timer(step.decide(overheatLock)), doubtful: true };
  const late = step.applies(heatPerShot) ? [] : [{ ...lock, from: number + 1 }];
  actor.possibleLocks = [...actor.possibleLocks, lock, ...late];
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

/** The ticks between shots in the fastest fire that is surely past the cooldown. */
export function fastestPace(p: ScifiParameters): number {
  return Math.ceil(p.projectCooldownSeconds * p.ticksPerSecond - 1e-6) + 1;
}

/** Whether such fire ever starts a lock. */
function canOverheat(p: ScifiParameters): boolean {
  return shotsToOverheat(fastestPace(p), p) <= LONGEST_BURST;
}

/** The shots of such fire after which any engine has locked: several reserves' worth, or what it declares. */
export function patience(p: ScifiParameters): number {
  return Math.max(30, Math.min(LONGEST_BURST, shotsToOverheat(fastestPace(p), p)) + 2);
}
