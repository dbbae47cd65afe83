import { freeChoice, listOf, type Span } from '@rulewright/spec';
import type { AnswerFrame } from '../messages/index.js';
import { CLOCK_TOLERANCE, milliseconds } from '../rules/frames.js';
import { newestScan, SCAN_FIELDS, scanNoticed, scanShown, wasScanned } from '../rules/scan.js';
import {
  enemiesOf,
  fullRange,
  fullRangeOf,
  passiveSight,
  RANGE_TOLERANCE,
  narrowScan,
  seesAtEnd,
  sightClauses,
} from '../rules/sight.js';
import type { Actor } from '../state/scene.js';
import { admits, between, exactly, spelled, through } from '../state/span.js';
import { diagonal } from '../state/terrain.js';
import { isStillRunning, type Timer } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

const [ARC, RANGE, EXPIRY] = SCAN_FIELDS;
const FULL_RANGE = 'resolvedMaxSightRangeMeters';

/** The milliseconds by which an expiry may be rounded, on a clock that is rounded too. */
const EXPIRY_TOLERANCE = 2 * CLOCK_TOLERANCE;

/** The frame shows what became of two scans. Those that end nearest to its expiry are tried first. */
export const overlapChoice = freeChoice(newestScan, {
  read(step: ScifiJudge, { id }, scans) {
    const { tick, shown } = new TickJudge(step);
    const frame = shown?.frames?.[id];
    const left = Number(frame?.self[EXPIRY]) - Number(frame?.timeMs);
    const error = ({ ticks }: Timer): number => Math.abs(milliseconds(tick, ticks - 1) - left) || 0;
    return step.tryEach(scans.toSorted((a, b) => error(a) - error(b)));
  },
});

export function checkSight(judge: TickJudge, actor: Actor, frame: AnswerFrame): void {
  const { step, tick } = judge;
  const noticed = wasScanned(tick, actor);
  if (noticed === true || (noticed === false && frame.wasScanned === true)) {
    judge.expect(scanNoticed, actor.id, 'wasScanned', noticed, frame.wasScanned);
  }
  checkScan(judge, actor, frame);
  const range = exactly(step.decide(fullRange, tick.world, actor.at));
  judge.expectNear(fullRange, actor.id, FULL_RANGE, range, frame.self[FULL_RANGE], RANGE_TOLERANCE);
  const listed = listOf(frame.visiblePlayers);
  for (const enemy of enemiesOf(tick, actor)) {
    const seen = seesAtEnd(tick, actor, enemy);
    if (seen === 'maybe') continue;
    const [field, actual] = [`sees ${enemy.id}`, listed.includes(enemy.id)];
    for (const clause of sightClauses(tick, actor, enemy, seen)) step.cite(clause, actor.id, field);
    if (actual !== seen)
      judge.differ({ subject: actor.id, field, expected: seen, actual }, passiveSight);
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
    const passive = tick.rules.passiveArcDegrees;
    const widened = !step.applies(narrowScan) && arc < passive && frame.self[ARC] === passive;
    check(ARC, exactly(widened ? passive : arc), TOLERANCE.degrees);
    check(RANGE, actor.movedAt < active.from ? range : drifting, RANGE_TOLERANCE);
    check(EXPIRY, expiry, EXPIRY_TOLERANCE);
  } else {
    if (actor.scanEndedBy) step.cite(clause, actor.id, ...SCAN_FIELDS);
    check(ARC, exactly(tick.rules.passiveArcDegrees), TOLERANCE.degrees);
    check(RANGE, full, RANGE_TOLERANCE);
    check(EXPIRY, between(0, now), EXPIRY_TOLERANCE);
  }
}
