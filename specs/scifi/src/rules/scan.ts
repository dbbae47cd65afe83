import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { all, type Maybe } from '../state/maybe.js';
import type { Actor, Sight } from '../state/scene.js';
import { between, combined, through } from '../state/span.js';
import { diagonal } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { isRunning, isStillRunning, type Timer } from '../state/timer.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { isTooDear, lackOfEnergy, pay } from './energy.js';
import { valueOr } from './fields.js';
import { enemiesOf, fullRangeOf, shows } from './sight.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['vision'] });

/** The fields of `self` that show a scan: its arc, its range and its expiry. */
export const SCAN_FIELDS = [
  'activeVisionArcDegrees',
  'activeVisionRangeMeters',
  'visionExpiresAtMs',
] as const;

export const scanShown = chapter.clause({
  id: 'scan.reshapes',
  title: 'A unit knows its scan',
  text: () =>
    '`scan` succeeds as `scanned`. While it lasts, `self` shows its arc, its range and its expiry.',
  /** What `self` shows. */
  rule: ({ arc, range }: Sight): Sight => ({ arc, range }),
});

export const scanCost = chapter.clause({
  id: 'scan.cost',
  title: 'The price of a scan',
  text: (p) =>
    `A scan costs range × arc / 360 × ${p.scanCostRate} × duration, once, when it starts. Nothing is refunded if it ends early.`,
  rule: (meters: number, arcDegrees: number, seconds: number, p: ScifiParameters): number =>
    meters * ((arcDegrees / 360) * p.scanCostRate * seconds),
});

export const scanWithoutRange = chapter.clause({
  id: 'scan.full-range',
  title: 'No range means the full range',
  echoOf: ['vision.full-range'],
  text: () => 'A scan without `rangeMeters` has the full range, and pays for it.',
  rule: (fullMeters: number): number => fullMeters,
});

export const scanClamped = chapter.clause({
  id: 'scan.clamped',
  title: 'No scan beyond the full range',
  text: () => 'A range above the full range is clamped to it, and so is its cost.',
  rule: (askedMeters: number, fullMeters: number): number => Math.min(askedMeters, fullMeters),
  mistakes: { 'does not clamp': (askedMeters) => askedMeters },
});

export const scanZeroRange = chapter.clause({
  id: 'scan.zero-range',
  title: 'A range of 0 means 0',
  text: () => '`rangeMeters: 0` is a scan of 0 metres, not of the full range. It costs nothing.',
  rule: (_fullMeters: number): number => 0,
  mistakes: { 'takes 0 for the full range': (fullMeters) => fullMeters },
});

export const scanNoDuration = chapter.clause({
  id: 'scan.no-duration',
  title: 'A scan needs time',
  text: () =>
    'A scan with a duration of 0 is `no-duration`, with either `success`, and has no effect.',
  rule: (seconds: number): boolean => seconds === 0,
});

export const scanExpires = chapter.clause({
  id: 'scan.expires',
  title: 'A scan runs out',
  text: () => 'When its duration is over, to within a tick, vision is passive again.',
  /** The seconds for which it lasts. */
  rule: (askedSeconds: number): number => askedSeconds,
});

export const scanReplaces = chapter.clause({
  id: 'scan.replaces',
  title: 'One scan at a time',
  origin: 'ruling',
  needs: ['rulings'],
  text: () =>
    'A new scan replaces an active one. Without this ruling it may also keep the wider arc and the ' +
    'longer range of the two, and may last until the later end, or for both durations.',
  /** Whether the active scan is gone. */
  rule: (_active: Sight): boolean => true,
});

export const scanTooDear = chapter.clause({
  id: 'scan.too-dear',
  title: 'No scan on credit',
  when: (p) => p.scanCostRate > 0,
  text: () =>
    'A scan that costs more than the reserve is rejected, under any name, or else empties the reserve.',
  rule: (cost: Span, reserve: Span): Maybe => isTooDear(cost, reserve),
  legal: () => ({ 'always says no': 'The scan then empties the reserve, which is allowed.' }),
});

export const scanNoticed = chapter.clause({
  id: 'scan.noticed',
  title: 'The scanned are warned',
  echoOf: ['vision.passive', 'vision.scan', 'vision.walls'],
  text: () =>
    'An enemy that a scan shows has `wasScanned` in the frame of that tick, and may keep it. A ' +
    'unit that no scan has shown does not.',
  rule: (shownNow: boolean, everShown: boolean): Maybe => shownNow || (everShown && 'maybe'),
});

const beyondReserve = chapter.openPoint({
  id: 'open.dear-scan',
  question: 'What becomes of a scan that costs more than the reserve?',
  readings: { refused: 'It is rejected.', taken: 'It empties the reserve.' },
});

export function scan(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const { step } = tick;
  const range = rangeOf(attempt);
  const arc = valueOr(attempt, action.arcDegrees, 'arc');
  const seconds = valueOr(attempt, action.durationSeconds, 'scanSeconds');
  const cost = through(range, (meters) => step.decide(scanCost, meters, arc, seconds));

  const instant = step.decide(scanNoDuration, seconds);
  const lack = lackOfEnergy(attempt, scanTooDear, cost);
  const tooDear = lack.applies === true;
  attempt.rejectIf({
    clause: scanNoDuration,
    applies: instant,
    outcomes: ['no-duration'],
    harmless: true,
  });
  attempt.rejectIf(tooDear ? { ...lack, applies: 'maybe', open: beyondReserve } : lack);
  if (tooDear) attempt.allow(scanTooDear);
  const succeeded = attempt.resolve(scanShown, succeedsAs('scanned'));
  if (tooDear) step.cite(scanTooDear, attempt.subject);
  if (instant) step.cite(scanNoDuration, actor.id, ...SCAN_FIELDS);
  if (!succeeded) return;

  pay(attempt, scanCost, cost);
  step.cite(scanShown, actor.id, ...SCAN_FIELDS);
  attempt.decides(scanShown, actor.id, 'activeVisionRangeMeters');
  actor.scan = scanAfter(tick, actor, {
    ...tick.timer(step.decide(scanExpires, seconds)),
    arc,
    range,
  });
  actor.scanEndedBy = scanExpires;
  expose(tick, actor);
}

type Scan = Timer & Sight;

/** Without `scan.replaces`, the engine picks what a scan makes of an active one. */
export function newestScan(_actor: Actor, scans: readonly [Scan, ...Scan[]]): Scan {
  return scans[0];
}

/** The scan that a unit has after it starts a new one. */
function scanAfter({ step, number, world }: Tick, actor: Actor, fresh: Scan): Scan {
  const { scan: active } = actor;
  const running = isRunning(active, number);
  if (!active || running === false) return fresh;
  if (step.applies(scanReplaces)) {
    if (running === true) step.cite(scanReplaces, actor.id, ...SCAN_FIELDS);
    return step.decide(scanReplaces, active) ? fresh : active;
  }
  const left = Math.max(0, active.from + active.ticks - number);
  // An engine's timer may be a tick off, and such errors add up with the durations.
  const joined = [0, -1, 1]
    .map((error) => Math.max(0, left + error))
    .flatMap((rest) => [Math.max(fresh.ticks, rest), fresh.ticks + rest]);
  const lengths = new Set([fresh.ticks, ...joined]);
  // The frames of a unit on the move do not show which range its scan has.
  const earlier =
    actor.movedAt < active.from ? active.range : between(active.range.least, diagonal(world));
  const widest = {
    arc: Math.max(fresh.arc, active.arc),
    range: combined(fresh.range, earlier, Math.max),
  };
  // A scan of no range blinds, whatever came before it.
  const shapes = fresh.range.most === 0 ? [{}] : [{}, widest];
  const [, ...others] = shapes.flatMap((shape) =>
    [...lengths].map((ticks) => ({ ...fresh, ...shape, ticks })),
  );
  return step.free(newestScan, actor, [fresh, ...others]);
}

function rangeOf(attempt: ActionAttempt): Span {
  const { tick, actor, action } = attempt;
  const { rangeMeters: asked } = action;
  const full = fullRangeOf(tick, actor);
  if (asked) {
    if (asked > full.most) attempt.allow(scanClamped);
    return through(full, (meters) => tick.step.decide(scanClamped, asked, meters));
  }
  const clause = asked === 0 ? scanZeroRange : scanWithoutRange;
  attempt.allow(clause);
  return through(full, (meters) => tick.step.decide(clause, meters));
}

/** Marks the units that a unit's scan may show. */
export function expose(tick: Tick, actor: Actor): void {
  if (isRunning(actor.scan, tick.number) === false) return;
  for (const other of tick.scene.actors) {
    other.exposed ||= other !== actor && shows(tick, actor, actor.scan, other) !== false;
  }
}

/** Whether a unit's frame has `wasScanned`. */
export function wasScanned(tick: Tick, actor: Actor): Maybe {
  const shownNow = enemiesOf(tick, actor).some(
    (enemy) =>
      enemy.scan?.from === tick.number &&
      all(isStillRunning(enemy.scan, tick.number), shows(tick, enemy, enemy.scan, actor)) === true,
  );
  return tick.step.decide(scanNoticed, shownNow, actor.exposed);
}
