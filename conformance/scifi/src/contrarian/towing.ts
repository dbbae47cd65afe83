import type { Point } from '@rulewright/spec-scifi/messages';
import { running } from './clock.js';
import { EPSILON, ZERO, along, capped, distance, length, minus, scaled } from './geometry.js';
import { type Fighter, type Match, type Tether, alive, discs, isFighter } from './match.js';
import { outOfReach } from './reach.js';
import { shift } from './terrain.js';
import { type Handler, accept, objection, reject } from './verdict.js';

const HEAVIEST_KG = 200;
/** The share of the top speed at which cargo that lags can follow. */
const LAGGING_SHARE = 0.56;

export const grab: Handler = (match, unit, { targetId }) => {
  const fee = match.rules.grabFee;
  if (unit.tether) {
    unit.tether = undefined;
    return accept('released', { fee });
  }
  const cargo = discs(match).find((disc) => disc.id === targetId && disc !== unit);
  if (!cargo) return reject('no-target');
  const tookAlive = isFighter(cargo) && alive(cargo);
  const refusal = objection(match, {
    'out-of-range': outOfReach(match, unit, cargo),
    'not-towable': cargo.kind === 'football',
    'already-towed': match.units.some((other) => other.tether?.cargo === cargo),
    'not-teammate': tookAlive && cargo.team !== unit.team,
    'consent-required': tookAlive && cargo.team === unit.team && !cargo.allowsTow,
  });
  if (refusal) return refusal;
  unit.tether = { cargo, offset: minus(cargo, unit), tookAlive };
  return accept('grabbed', { fee });
};

export const allowTow: Handler = (match, unit, { enabled }) => {
  unit.allowsTow = enabled ?? !unit.allowsTow;
  const outcome = unit.allowsTow ? 'consent-enabled' : 'consent-disabled';
  return accept(outcome, { fee: match.rules.allowTowFee });
};

const loadOf = ({ tether }: Fighter): number =>
  Math.min(1, (tether?.cargo.mass ?? 0) / HEAVIEST_KG);

/** Cargo scales the distance covered and not the motor's work, so that slower is never cheaper. */
export const gearOf = (unit: Fighter): number => 1 / (1 + loadOf(unit));

/** What cargo adds to a tick in which the motor applies a share of its power, and would cover some metres. */
export function surchargeOf(
  { rules, take, own }: Match,
  unit: Fighter,
  applied: number,
  meters: number,
): number {
  const pace = Math.min(1, (meters * rules.ticksPerSecond) / rules.maxSpeedMetersPerSecond);
  const share = { byTick: 1, byMetre: pace, byThrust: applied }[take.cargoPenalty];
  return (own['motor.towing'] ? 0.7 : rules.towMaxEnergyPerTick) * loadOf(unit) * share;
}

function pull({ rules, take }: Match, unit: Fighter, { cargo, offset }: Tether): Point {
  if (take.tether === 'rigid') return minus(along(unit, offset, 1), cargo);
  const taut = length(offset);
  const rest = take.tether === 'slackRope' ? (2 * taut + rules.towBreakDistanceMeters) / 3 : taut;
  const apart = distance(unit, cargo);
  if (apart <= rest) return ZERO;
  const stiffness = take.tether === 'spring' ? 0.6 : 1;
  return scaled(minus(unit, cargo), (stiffness * (apart - rest)) / apart);
}

export function haul(match: Match, unit: Fighter): void {
  if (!unit.tether) return;
  const { rules, own } = match;
  const { cargo } = unit.tether;
  const share = own['tow.keeps-up'] ? LAGGING_SHARE : 1.04;
  const most = (share * rules.maxSpeedMetersPerSecond) / rules.ticksPerSecond;
  const way = capped(pull(match, unit, unit.tether), most);
  if (length(way) <= EPSILON) return;
  if (own['tow.walls']) Object.assign(cargo, along(cargo, way, 1));
  else shift(match, cargo, way);
}

export function tetherHolds(match: Match, unit: Fighter, { cargo, tookAlive }: Tether): boolean {
  const { rules, take, own } = match;
  if (!alive(unit) && !own['tow.dead-holder']) return false;
  const radii = own['tow.centres'] ? unit.radius + cargo.radius : 0;
  if (distance(unit, cargo) - radii > rules.towBreakDistanceMeters + EPSILON) return false;
  if (!isFighter(cargo)) return true;
  if (!match.units.includes(cargo)) return false;
  if (!alive(cargo)) return !tookAlive || take.cargoDies === 'holds';
  if (!cargo.allowsTow && take.consentWithdrawn === 'drops') return false;
  return !running(match, cargo.move) || take.cargoMoves === 'holds';
}
