import { listOf, type Span } from '@rulewright/spec';
import type { AnswerFrame } from '../messages/index.js';
import { CLOCK_TOLERANCE, milliseconds } from '../rules/frames.js';
import { SCAN_FIELDS, scanNoticed, scanShown, wasScanned } from '../rules/scan.js';
import {
  enemiesOf,
  fullRange,
  fullRangeOf,
  RANGE_TOLERANCE,
  seesAtEnd,
  sightClause,
} from '../rules/sight.js';
import type { Actor } from '../state/scene.js';
import { admits, between, exactly, spelled, through } from '../state/span.js';
import { diagonal } from '../state/terrain.js';
import { isStillRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { TickJudge } from './tick-judge.js';

const [ARC, RANGE, EXPIRY] = SCAN_FIELDS;

/** The milliseconds by which an expiry may be rounded, on a clock that is rounded too. */
const EXPIRY_TOLERANCE = 2 * CLOCK_TOLERANCE;

export function checkSight(judge: TickJudge, actor: Actor, frame: AnswerFrame): void {
  const { step, tick } = judge;
  const noticed = wasScanned(tick, actor);
  if (noticed === true || (noticed === false && frame.wasScanned === true)) {
    judge.expect(scanNoticed, actor.id, 'wasScanned', noticed, frame.wasScanned);
  }
  checkScan(judge, actor, frame);
  const field = 'resolvedMaxSightRangeMeters';
  const range = exactly(step.decide(fullRange, tick.world, actor.at));
  judge.expectNear(fullRange, actor.id, field, range, frame.self[field], RANGE_TOLERANCE);
  const listed = listOf(frame.visiblePlayers);
  for (const enemy of enemiesOf(tick, actor)) {
    const seen = seesAtEnd(tick, actor, enemy);
    if (seen === 'maybe') continue;
    const clause = sightClause(tick, actor, enemy);
    judge.expect(clause, actor.id, `sees ${enemy.id}`, seen, listed.includes(enemy.id));
  }
}

function checkScan(judge: TickJudge, actor: Actor, frame: AnswerFrame): void {
  const { step, tick } = judge;
  const scanning = isStillRunning(actor.scan, tick.number);
  if (scanning === 'maybe') return;
  const active = scanning ? actor.scan : undefined;
  const clause = active ? scanShown : (actor.scanEndedBy ?? scanShown);
  const check = (field: string, span: Span, tolerance: number): void => {
    const actual = frame.self[field];
    if ((!active && actual === undefined) || admits(span, actual, tolerance)) return;
    judge.differ({ subject: actor.id, field, expected: spelled(span), actual }, clause);
  };
  const now = Number(frame.timeMs);
  const full = fullRangeOf(tick, actor);

  if (active) {
    const { arc, range } = step.decide(scanShown, active);
    const left = active.from + active.ticks - tick.number;
    const expiry = through(between(left - 2, left + 1), (ticks) => now + milliseconds(tick, ticks));
    // The range is fixed when the scan starts, or else it follows the unit.
    const drifting = between(Math.min(range.least, full.least), diagonal(tick.world));
    check(ARC, exactly(arc), TOLERANCE.degrees);
    check(RANGE, actor.movedAt < active.from ? range : drifting, RANGE_TOLERANCE);
    check(EXPIRY, expiry, EXPIRY_TOLERANCE);
  } else {
    if (actor.scanEndedBy) step.cite(clause, actor.id, ...SCAN_FIELDS);
    check(ARC, exactly(tick.rules.passiveArcDegrees), TOLERANCE.degrees);
    check(RANGE, full, RANGE_TOLERANCE);
    check(EXPIRY, between(0, now), EXPIRY_TOLERANCE);
  }
}
