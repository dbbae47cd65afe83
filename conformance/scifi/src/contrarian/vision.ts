import type { Point } from '@rulewright/spec-scifi/messages';
import { running, startTimer } from './clock.js';
import { affords, drain } from './energy.js';
import { EPSILON, bearing, clamp, distance, heading, offsets, turn } from './geometry.js';
import { type Fighter, type Match, type Scan, alive, discs } from './match.js';
import { worldDegrees } from './motor.js';
import { wallBetween } from './terrain.js';
import { type Handler, accept, reject } from './verdict.js';

export const fullRange = ({ world }: Match, { x, y }: Point): number =>
  Math.hypot(Math.max(x, world.widthMeters - x), Math.max(y, world.heightMeters - y));

export const aim: Handler = (match, unit, action) => {
  unit.upper = worldDegrees(match, action, unit.upper);
  if (running(match, unit.scan)) unit.scan = undefined;
  return accept('rotated');
};

export const scan: Handler = (match, unit, { arcDegrees, rangeMeters, durationSeconds }) => {
  const { rules, take } = match;
  const seconds =
    durationSeconds === undefined
      ? rules.defaultScanSeconds
      : Math.min(durationSeconds, rules.maxScanSeconds);
  if (seconds <= 0) return reject('no-duration');
  const arc = clamp(arcDegrees ?? rules.defaultArcDegrees, 0, 360);
  const range = clamp(rangeMeters ?? Infinity, 0, fullRange(match, unit));
  const cost = range * (arc / 360) * rules.scanCostRate * seconds;
  const empties = take.dearScan === 'empties' && cost > unit.reserve + EPSILON;
  if (!empties && !affords(match, unit, cost)) {
    return reject(take.commonNames === 'descriptive' ? 'out-of-energy' : 'refused');
  }
  unit.scan = joined(match, running(match, unit.scan), { arc, range, seconds });
  return accept('scanned', { cost: drain(unit, cost) });
};

/** The scan that a new one makes, with any that is active. */
function joined(
  match: Match,
  active: Scan | undefined,
  asked: { arc: number; range: number; seconds: number },
): Scan {
  const { arc, range, seconds } = asked;
  const way = active && match.own['scan.replaces'];
  const left = ((active?.shown ?? 0) - match.tick) / match.rules.ticksPerSecond;
  const lasts = {
    fresh: seconds,
    widest: seconds,
    laterEnd: Math.max(seconds, left),
    added: seconds + left,
  };
  const widest = way === 'widest' && range > 0 ? active : undefined;
  return {
    ...startTimer(match, lasts[way ?? 'fresh']),
    since: match.tick,
    arc: Math.max(arc, widest?.arc ?? 0),
    range: Math.max(range, widest?.range ?? 0),
  };
}

function bodyBetween(match: Match, unit: Fighter, target: Point): boolean {
  const direction = heading(bearing(unit, target));
  return discs(match).some((disc) => {
    if (disc === unit || disc === target) return false;
    const [ahead, aside] = offsets(unit, direction, disc);
    return ahead > 0 && ahead < distance(unit, target) && aside < disc.radius;
  });
}

export function sees(match: Match, unit: Fighter, target: Point): boolean {
  const { arc, range } = running(match, unit.scan) ?? {
    arc: match.rules.passiveArcDegrees,
    range: Infinity,
  };
  const apart = distance(unit, target);
  if (!alive(unit) || target === unit || range === 0 || apart > range + EPSILON) return false;
  const off = apart > 0 ? Math.abs(turn(unit.upper, bearing(unit, target))) : 0;
  const least = match.own['vision.narrow'] ? match.rules.passiveArcDegrees : 0;
  if (off > Math.max(arc, least) / 2 + EPSILON || wallBetween(match, unit, target)) return false;
  return !match.take.bodiesBlockSight || !bodyBetween(match, unit, target);
}

const isScouted = (match: Match, unit: Fighter, target: Point): boolean =>
  match.own['vision.drones'] !== undefined &&
  match.drones.some((drone) => drone.owner.team === unit.team && distance(drone, target) < 6);

export const enemiesInSight = (match: Match, unit: Fighter): Fighter[] =>
  match.units.filter(
    (other) => alive(other) && other.team !== unit.team && sees(match, unit, other),
  );

export function unitsInSight(match: Match, unit: Fighter): Fighter[] {
  const { listedInSight } = match.take;
  const always = (other: Fighter): boolean =>
    listedInSight === 'wholeTeam' && other.team === unit.team;
  const listed = (other: Fighter): boolean =>
    listedInSight !== 'enemies' || (alive(other) && other.team !== unit.team);
  return match.units
    .filter(listed)
    .filter((other) => always(other) || sees(match, unit, other) || isScouted(match, unit, other));
}

export const wasScanned = (match: Match, unit: Fighter): boolean =>
  alive(unit) &&
  match.units.some((other) => {
    const active = running(match, other.scan);
    if (!active || (other.team === unit.team && !match.take.scannedTeammates)) return false;
    const fresh = match.take.wasScanned === 'whileShown' || active.since === match.tick;
    return fresh && sees(match, other, unit);
  });
