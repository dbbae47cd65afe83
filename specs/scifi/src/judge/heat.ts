import type { Span } from '@rulewright/spec';
import {
  fastestPace,
  heatBuilds,
  heatPerShot,
  lastShotFires,
  LOCK_REMAINING,
  lockCountdown,
  lockRemaining,
  overheatLock,
  patience,
  SMALL_AMOUNT,
  startLock,
} from '../rules/heat.js';
import { SAMPLE_AMOUNT } from '../rules/prices.js';
import { shotCooldown } from '../rules/project.js';
import type { Actor, Burst } from '../state/scene.js';
import { admits, between, spelled } from '../state/span.js';
import { isRunning, isStillRunning, type Timer } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { TickJudge } from './tick-judge.js';

/** Holds a frame's countdown against a unit's lock. It also shows whether a lock that was in doubt began. */
export function checkHeat(judge: TickJudge, actor: Actor, actual: unknown): void {
  const { step, tick } = judge;
  const { id: subject, possibleLocks } = actor;
  const remaining = actual ?? 0;
  const spanOf = (lock: Timer | undefined): Span =>
    between(lockRemaining(tick, lock, -1), lockRemaining(tick, lock, 2));
  const fits = (lock: Timer | undefined): boolean =>
    admits(spanOf(lock), remaining, TOLERANCE.reported);

  const begun = possibleLocks.filter(({ from }) => from <= tick.number);
  const shown = remaining === 0 ? undefined : begun.find(fits);
  if (shown) adoptLock(judge, actor, shown);
  else actor.possibleLocks = possibleLocks.filter((one) => !begun.includes(one) || fits(one));
  if (judge.shown && !step.applies(heatPerShot)) checkBurst(judge, actor);

  const { lock } = actor;
  const later = lock !== undefined && lock.from < tick.number;
  if (later && isStillRunning(lock, tick.number) === true)
    step.cite(lockCountdown, subject, LOCK_REMAINING);
  if (fits(lock)) return checkRefusals(judge, actor);
  const started = remaining !== 0 && (lock?.from === tick.number || (!later && begun.length > 0));
  const builds = step.applies(heatPerShot) ? heatPerShot : heatBuilds;
  const clause = started ? overheatLock : later ? lockCountdown : builds;
  const expected = spelled(spanOf(started ? (begun[0] ?? lock) : lock));
  judge.fail(clause, { subject, field: LOCK_REMAINING, expected, actual });
}

/** A shot that was rejected for a lock, when the frame shows none, has waited for too long a cooldown. */
function checkRefusals(judge: TickJudge, actor: Actor): void {
  const { tick } = judge;
  const locks = [actor.lock, ...actor.possibleLocks.filter(({ from }) => from <= tick.number)];
  if (!judge.shown || locks.some((one) => isRunning(one, tick.number))) return;
  // A shot that fires ends what was known of the lock before it.
  if (actor.shotCooldown?.from === tick.number) return;
  for (const { rejection, subject } of tick.attemptsOf(actor)) {
    if (rejection?.clause !== overheatLock && rejection?.clause !== lastShotFires) continue;
    judge.fail(shotCooldown, {
      subject,
      field: 'outcome',
      expected: 'spawned',
      actual: 'on-cooldown',
    });
  }
}

const keyOf = ({ amount, pace }: Burst): string => `${amount} ${pace}`;

function adoptLock(judge: TickJudge, actor: Actor, lock: Timer): void {
  const { step, tick } = judge;
  const { rules, scene } = tick;
  const { id: subject, burst } = actor;
  startLock(actor, lock);
  for (const clause of [heatBuilds, heatPerShot]) step.cite(clause, subject);
  if (actor.shotCooldown?.from === lock.from) step.cite(lastShotFires, subject);
  if (!burst?.fromCold || step.applies(heatPerShot)) return;

  const known = scene.shotsToLock[keyOf(burst)];
  const mild =
    burst.amount <= SMALL_AMOUNT && rules.projectHeatPerShot <= rules.projectOverheatThreshold;
  const least = Math.max(mild ? 2 : 1, (known ?? 0) - 1);
  if (burst.shots < least) {
    const expected = `at least ${least}`;
    judge.fail(heatBuilds, { subject, field: 'shots until a lock', expected, actual: burst.shots });
  }
  scene.shotsToLock = { [keyOf(burst)]: burst.shots, ...scene.shotsToLock };
}

/** Holds the length of a burst against what must have locked its unit by now. */
function checkBurst(judge: TickJudge, { id: subject, burst, shotCooldown: last }: Actor): void {
  const { step, tick } = judge;
  const { rules, scene } = tick;
  if (burst?.pace === undefined || last?.from !== tick.number) return;
  const utmost = burst.amount >= SAMPLE_AMOUNT && burst.pace <= fastestPace(rules);
  const most = Math.min(
    (scene.shotsToLock[keyOf(burst)] ?? Infinity) + 1,
    utmost && step.applies(lockCountdown) ? patience(rules) : Infinity,
  );
  if (burst.shots <= most) return;
  const expected = `at most ${most}`;
  judge.fail(heatBuilds, { subject, field: 'shots until a lock', expected, actual: burst.shots });
}
