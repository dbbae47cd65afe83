import { running, startTimer } from './clock.js';
import { affords, amountOf, drain, hurt, priceOf } from './energy.js';
import {
  EPSILON,
  along,
  ZERO,
  distance,
  heading,
  length,
  offsets,
  scaled,
  turn,
  wrap,
} from './geometry.js';
import {
  type Disc,
  type Fighter,
  type Match,
  type Shot,
  alive,
  discs,
  isFighter,
} from './match.js';
import { inBodyFrame, worldDegrees } from './motor.js';
import { freeRun, wallBetween } from './terrain.js';
import { type Handler, accept, objection, reject } from './verdict.js';

const SHORT_RANGE_METERS = 3.5;
/** A climbing shot passes over everything once it has risen or fallen this far. */
const HEADROOM_METERS = 0.9;
const HEAT_KEPT = { cooled: 1, reset: 0, halved: 0.5 };

/** The heat that a unit has if it fires now. */
function heatAfter({ rules, take, own, tick }: Match, unit: Fighter, amount: number): number {
  const seconds = (tick - unit.heatTick) / rules.ticksPerSecond;
  const way = own['heat.per-shot'];
  const cooling = way === 'neverCools' ? 0 : rules.projectCoolingPerSecond * seconds;
  const cooled =
    way === 'exponential' ? unit.heat * 0.7 ** seconds : Math.max(0, unit.heat - cooling);
  const kept = !unit.lock ? 1 : way === 'neverCools' ? 0 : HEAT_KEPT[take.heatAfterLock];
  return cooled * kept + rules.projectHeatPerShot * (way === 'byEnergy' ? amount / 7 : 1);
}

const isTooHot = ({ rules }: Match, heat: number): boolean =>
  heat > rules.projectOverheatThreshold + EPSILON;

function heatUp(match: Match, unit: Fighter, heat: number): void {
  unit.heat = heat;
  unit.heatTick = match.tick;
  unit.lock = isTooHot(match, heat)
    ? startTimer(match, match.rules.projectOverheatLockSeconds)
    : undefined;
}

function damageOf({ rules, own }: Match, { amount, origin }: Shot, victim: Disc): number {
  const full = amount * rules.projectDamagePerEnergy;
  const fades = full / (1 + distance(origin, victim) / 4);
  return { full, fades, root: 3 * Math.sqrt(full), tiny: full / 50 }[own['hit.damage'] ?? 'full'];
}

export const project: Handler = (match, unit, action) => {
  const { rules, take, own, tick } = match;
  const amount = amountOf(match, action, rules.defaultProjectAmount);
  const price = priceOf(amount, own['project.cost']);
  const degrees = worldDegrees(match, action, unit.upper);
  const asked = action.directionDegrees ?? 0;
  const from270 = inBodyFrame(match, action) && asked > 0 && wrap(asked) >= 270;
  const refusal = objection(match, {
    'outside-torso-direction':
      Math.abs(turn(unit.upper, degrees)) > rules.torsoLimitDegrees + EPSILON ||
      (from270 && take.bodyShotFrom270 === 'rejected'),
    'out-of-energy': !affords(match, unit, price),
    'on-cooldown': tick < unit.shotReady || running(match, unit.lock) !== undefined,
  });
  if (refusal) return refusal;
  const heat = heatAfter(match, unit, amount);
  if (own['heat.last-shot'] && isTooHot(match, heat) && unit.heat > 0) {
    heatUp(match, unit, heat);
    unit.heat = 0;
    return reject('on-cooldown');
  }
  const muzzleSpeed = own['shot.speed'] ? 3 + amount : rules.projectileSpeedMetersPerSecond;
  const carried = take.shotOnTheMove === 'addedVelocity' ? scaled(unit.velocity, unit.gear) : ZERO;
  const velocity = along(carried, heading(degrees), muzzleSpeed);
  match.shots.push({
    actionId: action.id,
    owner: unit,
    origin: { x: unit.x, y: unit.y },
    direction: scaled(velocity, 1 / length(velocity)),
    speed: length(velocity),
    elevation:
      take.elevatedShots === 'level' ? 0 : ((action.elevationDegrees ?? 0) * Math.PI) / 180,
    amount,
    firedAt: tick,
    flown: 0,
  });
  unit.shotReady = startTimer(match, rules.projectCooldownSeconds).until;
  heatUp(match, unit, heat);
  return accept('spawned', { cost: drain(unit, price) });
};

/** How far from its origin a shot is spent. */
function rangeOf(match: Match, { origin, direction, elevation }: Shot): number {
  const { take, world } = match;
  const toEdge = (at: number, step: number, size: number): number =>
    (step > 0 ? size - at : at) / Math.abs(step);
  if (elevation !== 0 && take.elevatedShots === 'overhead') return 0;
  return Math.min(
    take.shotRange === 'short' ? SHORT_RANGE_METERS : Infinity,
    HEADROOM_METERS / Math.abs(Math.tan(elevation)),
    toEdge(origin.x, direction.x, world.widthMeters),
    toEdge(origin.y, direction.y, world.heightMeters),
    freeRun(match, origin, direction),
  );
}

/** The first body that a shot touches before it is `end` from its origin, and how far ahead it is. */
function firstStruck(match: Match, shot: Shot, end: number): [Disc, number] | undefined {
  let first: [Disc, number] | undefined;
  let nearest = end;
  for (const disc of discs(match)) {
    const solid = (isFighter(disc) && alive(disc)) || match.take.deadCover !== 'none';
    if (disc === shot.owner || !solid) continue;
    const [ahead, aside] = offsets(shot.origin, shot.direction, disc);
    const touch = disc.radius + match.rules.projectileRadiusMeters;
    if (aside > touch || ahead < shot.flown - disc.travelled) continue;
    const contact = ahead - Math.sqrt(touch * touch - aside * aside);
    const place = along(shot.origin, shot.direction, Math.max(contact, shot.flown));
    if (contact > nearest || wallBetween(match, place, disc)) continue;
    nearest = contact;
    first = [disc, ahead];
  }
  return first;
}

/** Returns whether the shot is still in flight. */
function fly(match: Match, shot: Shot): boolean {
  const { rules, take } = match;
  if (take.launch === 'nextTick' && shot.firedAt === match.tick) return true;
  const edge = rules.bodyRadiusMeters;
  const muzzle = { centre: 0, edge, clear: edge + rules.projectileRadiusMeters }[take.muzzle];
  const range = rangeOf(match, shot);
  if (range <= 0) return false;
  const speed = shot.speed * Math.abs(Math.cos(shot.elevation));
  const end = Math.min(range, (shot.flown || muzzle) + speed / rules.ticksPerSecond);
  const [struck, ahead = 0] = firstStruck(match, shot, end) ?? [];
  if (!struck || (take.impact === 'closestApproach' && ahead > end && end < range)) {
    shot.flown = end;
    return end < range;
  }
  if (isFighter(struck) && (alive(struck) || take.deadCover === 'reportsHit')) {
    const position = take.extraFields
      ? along(shot.origin, shot.direction, Math.min(ahead, end))
      : undefined;
    match.hits.push({ actionId: shot.actionId, targetId: struck.id, position });
    hurt(match, struck, damageOf(match, shot, struck));
  }
  return false;
}

export function flyShots(match: Match): void {
  match.shots = match.shots.filter((shot) => fly(match, shot));
}
