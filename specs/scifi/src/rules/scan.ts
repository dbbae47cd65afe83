import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { admits, between, exactly, lesser, type Span, spelled, through } from '../state/span.js';
import { diagonal } from '../state/terrain.js';
import { isRunning, isStillRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import { all } from '../state/truth.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { AnswerFrame, ScifiParameters } from '../messages/index.js';
import { pay, tooDear } from './energy.js';
import { valueOr } from './fields.js';
import { fullRangeOf, shows } from './sight.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['vision'] });

const ARC = 'activeVisionArcDegrees';
const RANGE = 'activeVisionRangeMeters';
const EXPIRY = 'visionExpiresAtMs';

const reshapes = chapter.clause({
  id: 'scan.reshapes',
  text: () =>
    '`scan` succeeds as `scanned`. While it lasts, `self` shows its arc, its range and its expiry.',
});

export const cost = chapter.clause({
  id: 'scan.cost',
  text: ({ scanCostRate }) =>
    `A scan costs range × arc / 360 × ${scanCostRate} × duration, once, when it starts.`,
  rule: (meters: number, arcDegrees: number, seconds: number, p: ScifiParameters): number =>
    meters * ((arcDegrees / 360) * p.scanCostRate * seconds),
});

const omitted = chapter.clause({
  id: 'scan.full-range',
  text: () => 'A scan without `rangeMeters` has the full range, and pays for it.',
});

const clamped = chapter.clause({
  id: 'scan.clamped',
  text: () => 'A range above the full range is clamped to it, and so is its cost.',
});

const zeroRange = chapter.clause({
  id: 'scan.zero-range',
  text: () => '`rangeMeters: 0` is a scan of 0 metres, not of the full range. It costs nothing.',
});

const noDuration = chapter.clause({
  id: 'scan.no-duration',
  text: () => 'A scan with a duration of 0 is `no-duration`, and has no effect.',
});

const expires = chapter.clause({
  id: 'scan.expires',
  text: () => 'When its duration is over, vision is passive again.',
});

const replaces = chapter.clause({
  id: 'scan.replaces',
  origin: 'ruling',
  text: () => 'A new scan replaces an active one, with no refund.',
});

const dear = chapter.clause({
  id: 'scan.too-dear',
  when: (p) => p.scanCostRate > 0,
  origin: 'ruling',
  text: () => 'A scan that costs more than the reserve is rejected, or else empties the reserve.',
});

const noticed = chapter.clause({
  id: 'scan.noticed',
  text: () =>
    'An enemy that a scan shows has `wasScanned` in the frame of that tick. A unit that no scan ' +
    'has shown does not.',
});

const beyondReserve = chapter.openPoint({
  id: 'open.dear-scan',
  question: 'What becomes of a scan that costs more than the reserve?',
  readings: { refused: 'It is rejected.', taken: 'It empties the reserve.' },
});

export function scan(deed: Deed): void {
  const { tick, actor, action } = deed;
  const { rules, step } = tick;
  const full = fullRangeOf(tick, actor);
  const { rangeMeters: asked = Infinity } = action;
  const range = lesser(exactly(asked), full);
  if (asked === 0 || asked > full.most) {
    deed.shapedBy.push(asked === 0 ? zeroRange : asked === Infinity ? omitted : clamped);
  }
  const arc = valueOr(deed, action.arcDegrees, rules.defaultArcDegrees);
  const seconds = valueOr(deed, action.durationSeconds, rules.defaultScanSeconds);
  const price = through(range, (meters) => step.decide(cost, meters, arc, seconds));
  const short = tooDear(deed, dear, price);
  if (short.holds === true) deed.shapedBy.push(dear);

  const passes = deed.passes(reshapes, 'scanned', [
    { clause: noDuration, outcomes: ['no-duration'], holds: seconds === 0, harmless: true },
    short.holds === true ? { ...short, holds: 'maybe', open: beyondReserve } : short,
  ]);
  if (short.holds === true) step.cite(dear, deed.subject);
  if (seconds === 0) step.cite(noDuration, actor.id, ARC, RANGE, EXPIRY);
  if (!passes) return;
  pay(deed, cost, price);
  deed.decides(reshapes, actor.id, ARC, RANGE, EXPIRY);
  if (isRunning(actor.scan, tick.number) === true)
    step.cite(replaces, actor.id, ARC, RANGE, EXPIRY);
  actor.scan = { ...tick.timer(seconds), arc, range };
  actor.scanEndedBy = expires;
  expose(tick, actor);
}

/** Marks the units that a scan may show. */
export function expose(tick: Tick, actor: Actor): void {
  const { scan: sight } = actor;
  if (!sight || isRunning(sight, tick.number) === false) return;
  for (const other of tick.scene.actors) {
    other.exposed ||= other !== actor && shows(tick, sight, actor, other, false) !== false;
  }
}

export function checkScan(tick: Tick, actor: Actor, frame: AnswerFrame): void {
  checkNotice(tick, actor, frame.wasScanned);
  const { step, rules, number } = tick;
  const scanning = isStillRunning(actor.scan, number);
  if (scanning === 'maybe') return;
  const sight = scanning ? actor.scan : undefined;
  const clause = sight ? reshapes : (actor.scanEndedBy ?? reshapes);
  const check = (field: string, span: Span, tolerance: number): void => {
    const actual = frame.self[field];
    if ((!sight && actual === undefined) || admits(span, actual, tolerance)) return;
    step.differ({ subject: actor.id, field, expected: spelled(span), actual }, clause);
  };
  const now = Number(frame.timeMs);
  const timeAfter = (ticks: number): number => now + (ticks * 1000) / rules.ticksPerSecond;
  const full = fullRangeOf(tick, actor);

  if (sight) {
    const left = sight.from + sight.ticks - number;
    // The range is fixed when the scan starts, or else it follows the unit.
    const drifting = between(Math.min(sight.range.least, full.least), diagonal(tick.world));
    check(ARC, exactly(sight.arc), TOLERANCE.degrees);
    check(RANGE, actor.movedAt < sight.from ? sight.range : drifting, 4 * TOLERANCE.meters);
    check(EXPIRY, between(timeAfter(left - 2), timeAfter(left + 1)), 2);
  } else {
    if (actor.scanEndedBy) step.cite(clause, actor.id, ARC, RANGE, EXPIRY);
    check(ARC, exactly(rules.passiveArcDegrees), TOLERANCE.degrees);
    check(RANGE, full, 4 * TOLERANCE.meters);
    check(EXPIRY, between(0, now), 2);
  }
}

/** Whether an enemy's scan of this tick surely shows a unit. */
export function isScanned(tick: Tick, actor: Actor): boolean {
  return tick.scene.actors.some((other) => {
    const { scan: sight } = other;
    if (other.team === actor.team || other.spent || sight?.from !== tick.number) return false;
    const shown = shows(tick, sight, other, actor, false);
    return all(isStillRunning(sight, tick.number), shown) === true;
  });
}

function checkNotice(tick: Tick, actor: Actor, actual: unknown): void {
  if (isScanned(tick, actor)) tick.step.expect(noticed, actor.id, 'wasScanned', true, actual);
  else if (actual === true && !actor.exposed)
    tick.step.expect(noticed, actor.id, 'wasScanned', false, actual);
}
