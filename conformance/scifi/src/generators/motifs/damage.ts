import type { Unit } from '@rulewright/spec-scifi';
import { ahead, distance, FRESH_SECONDS, rounded } from '@rulewright/spec-scifi/toolkit';
import {
  amount,
  anyAction,
  claimedOf,
  defend,
  degrees,
  grab,
  pastime,
  shot,
} from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';
import { deploy } from './drones.js';
import { awaitHit, outlastingRange, settle } from './weapons.js';

/** The seconds within which a drone reaches a still enemy nearby. */
const DRONE_SECONDS = 6;

/** The share of a full reserve that a unit can spend on each of many shields. */
const SHIELD_SHARE = 0.03;

/** After so long, and so many hits of so much, a shield of so little is gone in any engine. */
export const LAST_STAND = { shield: 1, seconds: 10, hits: 3, amount: 10 };

/** What the owner of a shield may do behind it. */
const ASIDES = [
  'aim',
  'signal',
  'scan',
  'allow-tow',
  'project',
  'move',
  'siphon',
  'deploy-drone',
] as const;

/** At times one such action, which must leave a shield up. */
function aside(stage: Stage, unit: Unit): PlannedAction[] {
  const type = stage.dice.chance(0.4) && stage.dice.pickAny(claimedOf(stage, ASIDES));
  return type ? [anyAction(stage, unit, type)] : [];
}

interface Range {
  shooter: Unit;
  target: Unit;
  heading: number;
  meters: number;
}

/** A full unit that faces another, which may be a teammate and may face any way. */
function range(stage: Stage, meters = 2 * stage.rules.bodyRadiusMeters + 0.6): Range {
  const { dice, rules } = stage;
  const heading = stage.heading();
  const full = { energyReserve: rules.energyMax };
  const shooter = stage.unit('red', stage.spot(), { ...full, upperBodyFacingDegrees: heading });
  const team = dice.pick(['blue', 'blue', 'red']);
  return { shooter, target: stage.unit(team, ahead(shooter, heading, meters)), heading, meters };
}

/** A level shot with every field spelled out. */
function level(heading: number, energyAmount: number): PlannedAction {
  const direction = { directionDegrees: degrees(heading), elevationDegrees: 0 };
  return { type: 'project', ...direction, directionFrame: 'world', energyAmount };
}

/** Shields under fire: fresh, added to, worn, about to run out, and run out. */
export function siege(stage: Stage): void {
  const { dice, rules } = stage;
  const { shooter, target, heading, meters } = range(stage);
  const raise = (): PlannedAction => defend(stage, amount(stage, dice.pick([10, 10, 25])));
  const second =
    dice.chance(0.5) &&
    stage.unit('red', ahead(target, heading, meters), { upperBodyFacingDegrees: heading + 180 });
  const flight = stage.ticks(meters / rules.projectileSpeedMetersPerSecond);
  const lasts = stage.ticks(rules.shieldSeconds);
  for (let rounds = dice.pick([1, 1, 1, 3]); rounds > 0; rounds--) {
    stage.act(target, ...Array.from({ length: dice.pick([1, 1, 1, 2, 3]) }, raise));
    stage.wait(dice.pick([0, 0, 0, lasts - flight - 5, lasts + 1]));
    if (dice.chance(0.15)) stage.act(target, raise());
    else for (const plan of aside(stage, target)) stage.act(target, plan);
    const commands = [stage.command(shooter, shot(stage, heading))];
    if (second) commands.push(stage.command(second, shot(stage, heading + 180)));
    if (dice.chance(0.5)) stage.tick(...commands);
    else for (const one of commands) stage.tick(one);
    settle(stage, meters);
    if (dice.chance(0.5)) stage.act(shooter, shot(stage, heading));
    settle(stage, meters);
  }
}

/** The same shot at one unit, up to four times. The unit may be too weak to take it, and another shot may follow in its wake. */
export function practice(stage: Stage): void {
  const { dice, rules } = stage;
  const { shooter, target, heading, meters } = range(
    stage,
    dice.pick([undefined, 2, 2.9, 2.9, 7, 7]),
  );
  if (dice.chance(0.15)) target.energyReserve = stage.number(0.5, 3);
  const plan = level(
    heading,
    amount(stage, Math.min(rules.maxEnergyAmount / 2, dice.pick([5, 22]))),
  );
  for (let shots = dice.pick([1, 1, 2, 4]); shots > 0; shots--) {
    stage.act(shooter, plan);
    settle(stage, meters);
  }
  if (meters < outlastingRange(stage)) return;
  stage.act(shooter, plan);
  stage.wait(stage.ticks(rules.projectCooldownSeconds) + 1);
  stage.act(shooter, level(heading + 45, amount(stage, 3)));
  settle(stage, meters);
}

/** Two or three units fire at one in the same tick, from the same distance. */
export function crossfire(stage: Stage): void {
  const { dice, rules } = stage;
  const { shooter, target, heading, meters } = range(stage, 2);
  const commands = [stage.command(shooter, level(heading, amount(stage, 8)))];
  for (const turn of [120, 240].slice(0, dice.between(1, 2))) {
    const more = { upperBodyFacingDegrees: heading + turn, energyReserve: rules.energyMax };
    const other = stage.unit('red', ahead(target, heading + turn, -meters), more);
    commands.push(stage.command(other, level(heading + turn, amount(stage, 8))));
  }
  stage.tick(...commands);
  awaitHit(stage, meters);
}

/** A shield and at once a shot at it, up to three times over. One may be broken, just before the next is raised. */
export function parry(stage: Stage): void {
  const { dice, rules } = stage;
  const { shooter, target, heading, meters } = range(stage, 2 * rules.bodyRadiusMeters + 0.4);
  for (let rounds = dice.pick([1, 1, 2, 3]); rounds > 0; rounds--) {
    const raise = { type: 'defend', energyAmount: stage.number(5, 10) };
    stage.act(target, raise, ...(dice.chance(0.7) ? pastime(stage, heading) : []));
    const overwhelms = rounds > 1 && dice.chance(0.5);
    stage.act(
      shooter,
      level(heading, overwhelms ? Math.min(20, rules.maxEnergyAmount) : amount(stage, 15)),
    );
    settle(stage, meters);
    if (rounds > 1 && !overwhelms) stage.wait(dice.pick([0, stage.ticks(rules.shieldSeconds)]));
  }
}

/** One small shield, and shots that come long after it. */
export function lastStand(stage: Stage): void {
  const { rules } = stage;
  const { shooter, target, heading, meters } = range(stage);
  target.energyReserve = rules.energyMax;
  stage.act(target, { type: 'defend', energyAmount: LAST_STAND.shield });
  for (let shots = 0; shots <= LAST_STAND.hits; shots++) {
    if (shots > 0) stage.wait(stage.ticks(LAST_STAND.seconds / LAST_STAND.hits));
    stage.act(shooter, level(heading, LAST_STAND.amount));
  }
  settle(stage, meters);
}

/** A drone sent at a unit that keeps a fresh shield up, since nothing says when the blast comes. Or its owner stands so near that it does. */
export function bunker(stage: Stage): void {
  const { dice, rules } = stage;
  if (!stage.has('drones') || rules.dronesPerUnit === 0) return parry(stage);
  const isOwn = dice.chance(0.35);
  const { shooter, target, heading } = range(stage, isOwn ? 2 * rules.bodyRadiusMeters + 0.4 : 2);
  Object.assign(target, { team: 'blue', energyReserve: rules.energyMax });
  const energyAmount = Math.min(SHIELD_SHARE * rules.energyMax, rules.maxEnergyAmount);
  stage.act(shooter, deploy(heading));
  const pace = Math.floor(FRESH_SECONDS * rules.ticksPerSecond);
  for (let ticks = 0; ticks < stage.ticks(DRONE_SECONDS); ticks += pace) {
    stage.act(isOwn ? shooter : target, { type: 'defend', energyAmount: rounded(energyAmount, 1) });
    stage.wait(pace - 1);
  }
}

/** A drone sent into a crowd of both teams, who stand at every distance up to and beyond its blast. Its target may raise a shield, and its owner may have a teammate in tow. */
export function crowdedBlast(stage: Stage): void {
  const { dice, rules, world } = stage;
  const [radius, body] = [rules.droneBlastRadiusMeters, rules.bodyRadiusMeters];
  const { shooter, target, heading } = range(stage, 2 * body + dice.pick([0.3, 1.2]));
  target.team = 'blue';
  if (stage.has('towing') && dice.chance(0.25)) {
    const rider = stage.unit('red', stage.beside(shooter, heading + 90, stage.snug));
    stage.act(rider, { type: 'allow-tow', enabled: true });
    stage.act(shooter, grab(rider));
  }
  for (let n = dice.between(3, 5); n > 0; n--) {
    // The blast is expected a little short of the target.
    const meters =
      dice.pick([0.6, 0.8, 0.92, 0.92, 0.92, 0.92, 1.35]) * radius + stage.number(-0.04, 0.04, 2);
    const at = ahead(ahead(target, heading, -0.4), heading + dice.between(-130, 130), meters);
    if (world.units.some((one) => distance(one, at) < 2 * body + 0.01)) continue;
    stage.unit(dice.pick(['red', 'red', 'blue', 'green']), at);
  }
  const guarded = stage.has('shields') && dice.chance(0.3);
  stage.tick(
    stage.command(shooter, deploy(heading)),
    ...(guarded ? [stage.command(target, defend(stage, amount(stage, 25)))] : []),
  );
  stage.wait(rules.ticksPerSecond);
  stage.tick();
}
