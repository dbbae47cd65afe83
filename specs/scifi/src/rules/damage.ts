import { Chapter, type Span, valuesOf } from '@rulewright/spec';
import type { Hit, Point, ScifiParameters } from '../messages/index.js';
import { distance, offsets } from '../state/compass.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor, FlyingDrone, Shot, Solid } from '../state/scene.js';
import {
  between,
  exactly,
  lesser,
  NOTHING,
  plus,
  provided,
  SOMETHING,
  through,
  widened,
} from '../state/span.js';
import { isCut } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { percent, stretched, TOLERANCE } from '../state/tolerances.js';
import { hasDrones } from './drones.js';
import { book, RESERVE } from './energy.js';
import { slipOf } from './leeway.js';
import { type Blow, moments } from './moments.js';
import { pastShields } from './shields.js';

export const chapter = new Chapter<ScifiParameters>();

export const hitSource = chapter.clause({
  id: 'hit.source',
  title: 'Every hit has a source',
  needs: [['projectiles', 'drones']],
  text: () => 'Every hit comes from a shot or a drone that is in flight, and ends that flight.',
  rule: (source: Shot | FlyingDrone | undefined) => ({
    lands: source !== undefined,
    endsFlight: true,
  }),
});

export const shotHurts = chapter.clause({
  id: 'hit.hurts',
  title: 'A shot hurts',
  needs: ['projectiles'],
  text: () =>
    'A shot takes energy from the reserve of the unit that it strikes, unless a shield absorbs it.',
  /** Whether it hurts this unit. */
  rule: (_victim: Actor): boolean => true,
});

export const shotDamage = chapter.clause({
  id: 'hit.damage',
  title: 'The damage of a shot',
  origin: 'ruling',
  needs: ['rulings', 'projectiles'],
  text: (p) =>
    `A shot takes \`projectDamagePerEnergy\` (${p.projectDamagePerEnergy}) times its amount ` +
    'from the reserve of the unit that it strikes.',
  rule: (amount: number, p: ScifiParameters): number => amount * p.projectDamagePerEnergy,
});

export const friendlyFire = chapter.clause({
  id: 'hit.friendly-fire',
  title: 'Shots hurt teammates',
  echoOf: ['hit.hurts'],
  needs: ['projectiles'],
  text: () => 'A shot that strikes a teammate deals its full damage.',
  rule: (damage: number): number => damage,
  mistakes: { 'spares teammates': () => 0 },
});

/** The outer share of its radius in which a blast that weakens with distance may do nothing. */
const FRINGE = 0.05;

export const blastReach = chapter.clause({
  id: 'hit.blast',
  title: 'A blast hurts all around it',
  when: hasDrones,
  needs: ['drones'],
  text: (p) =>
    "A drone's blast takes energy from every unit within `droneBlastRadiusMeters` " +
    `(${p.droneBlastRadiusMeters}), and from no other. A unit behind a wall, or with only its edge ` +
    `within the radius, may be hurt or not. A blast may fade to nothing in the outer ${percent(FRINGE)}.`,
  /** Whether it hurts a unit that is so far from its centre. */
  rule: (meters: number, p: ScifiParameters): boolean => meters <= p.droneBlastRadiusMeters,
  mistakes: {
    'reaches half a metre past the edge': (meters, p) =>
      meters <= p.droneBlastRadiusMeters + p.bodyRadiusMeters + 0.5,
  },
  legal(claims): Record<string, string> {
    const { droneBlastRadiusMeters, bodyRadiusMeters } = valuesOf(claims);
    return slipOf(droneBlastRadiusMeters) <= bodyRadiusMeters
      ? { 'reads droneBlastRadiusMeters too high': 'A blast may hurt a unit by its edge.' }
      : {};
  },
});

export const blastDamage = chapter.clause({
  id: 'hit.flat-blast',
  title: 'A blast is as strong at its rim',
  origin: 'ruling',
  when: hasDrones,
  needs: ['rulings', 'drones'],
  text: (p) =>
    `A blast deals \`droneBlastDamage\` (${p.droneBlastDamage}) to each unit that it reaches, ` +
    'however far out.',
  rule: (_meters: number, p: ScifiParameters): number => p.droneBlastDamage,
  mistakes: {
    'weakens with distance': (meters, p) =>
      p.droneBlastDamage * (1 - meters / p.droneBlastRadiusMeters),
  },
});

export const friendlyBlast = chapter.clause({
  id: 'hit.friendly-blast',
  title: 'Blasts hurt teammates',
  echoOf: ['hit.blast'],
  when: hasDrones,
  needs: ['drones'],
  text: () =>
    'A blast hurts the owner and its teammates as it does enemies. Of two units in the open, the ' +
    "nearer loses no less, unless the other is the drone's target.",
  rule: (damage: number): number => damage,
  mistakes: { 'spares teammates': () => 0 },
});

/** The ticks within which a body that is hit has visibly moved, if it is to move at all. */
const SHOVE_TICKS = 10;

type Hurt = (victim: Actor, damage: Span, source: Shot | FlyingDrone) => void;

/** The engine's physics decides each hit. It is held to the clauses on flights as it lands. */
export function landingHit(hit: Hit, _source: Shot | FlyingDrone | undefined): Hit {
  return hit;
}

/**
 * What the hits of this tick take from each reserve.
 * @param landed - gets each of them, with what it takes
 */
export function landHits(tick: Tick, landed: [Blow, Span][]): Map<Actor, Span> {
  const { scene, step } = tick;
  const losses = new Map<Actor, Span>();
  const hurt: Hurt = (victim, damage, source) => {
    shove(tick, victim);
    victim.roughAt = tick.number;
    if (victim.spent) return;
    const blow = { tick, victim, attacker: tick.actor(source.ownerId) };
    const adjusted = through(damage, (some) =>
      Math.max(0, step.adjust(moments.damage, some, blow, victim.id, RESERVE)),
    );
    const loss = pastShields(tick, victim, adjusted, source);
    book(tick, victim, 'damage', lesser(loss, victim.reserve), -1);
    landed.push([blow, lesser(loss, victim.reserve)]);
    losses.set(victim, plus(losses.get(victim) ?? NOTHING, loss));
  };
  for (const shot of scene.shots) shoveLifeless(tick, shot);
  for (const hit of tick.hits) {
    const shot = scene.shots.find(({ actionId }) => actionId === hit.actionId);
    const drone = hit.position && scene.drones.find(({ actionId }) => actionId === hit.actionId);
    step.cite(hitSource, hit.actionId);
    const { targetId, position } = step.free(landingHit, hit, shot ?? drone);
    const { lands, endsFlight } = step.decide(hitSource, shot ?? drone);
    const victim = tick.actor(targetId);
    if (endsFlight) {
      scene.shots = scene.shots.filter((one) => one !== shot);
      scene.drones = scene.drones.filter((one) => one !== drone);
      if (drone) scene.wrecks = [...scene.wrecks, { id: drone.id, since: tick.number }];
    }
    // A shot may also end on an object, or on nothing.
    if (lands && shot && victim) strike(tick, shot, victim, hurt);
    if (lands && drone && position) explode(tick, drone, position, hurt);
  }
  return losses;
}

/** Lets a proposal's clauses act on a hit, once the reserves have been settled. */
export function afterHit([blow, { least, most }]: [Blow, Span]): void {
  const { step } = blow.tick;
  step.reach(moments.afterHit, {
    ...blow,
    get damage() {
      if (most - least > TOLERANCE.energy)
        step.abstain('A rule goes by damage that is known only roughly.');
      return most;
    },
  });
}

function strike(tick: Tick, shot: Shot, victim: Actor, hurt: Hurt): void {
  const { step } = tick;
  const friendly = tick.actor(shot.ownerId)?.team === victim.team;
  const dealt = tick.ruled(shotDamage, exactly(shot.damage), SOMETHING);
  const damage = step.decide(shotHurts, victim) ? dealt : NOTHING;
  if (!victim.spent) for (const one of [shotHurts, shotDamage]) step.cite(one, victim.id, RESERVE);
  if (!victim.spent && friendly) step.cite(friendlyFire, victim.id, RESERVE);
  hurt(
    victim,
    friendly ? through(damage, (some) => step.decide(friendlyFire, some)) : damage,
    shot,
  );
}

function explode(tick: Tick, drone: FlyingDrone, centre: Point, hurt: Hurt): void {
  const { step, rules, scene } = tick;
  for (const actor of scene.actors) {
    const damage = blastOn(tick, actor, centre);
    if (!actor.spent) step.cite(blastReach, actor.id, RESERVE);
    if (damage.most <= 0) continue;
    if (!actor.spent) step.cite(blastDamage, actor.id, RESERVE);
    const friendly = tick.actor(drone.ownerId)?.team === actor.team;
    if (!actor.spent && friendly) step.cite(friendlyBlast, actor.id, RESERVE);
    hurt(
      actor,
      friendly ? through(damage, (some) => step.decide(friendlyBlast, some)) : damage,
      drone,
    );
  }
  // A blast may throw what lies near it.
  for (const body of scene.bodies) {
    if (distance(body.at, centre) <= rules.droneBlastRadiusMeters + body.radius) shove(tick, body);
  }
}

function blastOn(tick: Tick, actor: Actor, centre: Point): Span {
  const { step } = tick;
  const reaches = (meters: number): boolean => step.decide(blastReach, meters);
  const exact = distance(actor.at, centre);
  const meters = between(...tick.places(actor).map((at) => distance(at, centre)));
  const { least, most } = widened(meters, 4 * TOLERANCE.meters);
  const sheltered = isCut(tick.world, centre, actor.at, TOLERANCE.cornerMeters);
  const surely = !sheltered && reaches(step.applies(blastDamage) ? most : most / (1 - FRINGE));
  const hurts = tick.tolerate<Maybe>(
    reaches(exact),
    surely || (reaches(least - actor.radius) && 'maybe'),
  );
  if (!hurts) return NOTHING;
  return provided(
    hurts,
    tick.ruled(blastDamage, exactly(step.decide(blastDamage, exact)), SOMETHING),
  );
}

function shove({ number, rules }: Tick, body: Solid): void {
  const until = number + stretched(SHOVE_TICKS, rules);
  body.freeUntil = Math.max(body.freeUntil, until);
  if (body.kind === 'unit') body.shovedUntil = until;
}

/** A shot may push an object or a corpse on its line, and no hit need say so. */
function shoveLifeless(tick: Tick, { from, heading, plain }: Shot): void {
  const wide = tick.rules.projectileRadiusMeters + TOLERANCE.cornerMeters;
  for (const body of tick.scene.bodies) {
    if (body.kind === 'unit' && !body.spent) continue;
    if (!plain || offsets(from, heading, body.was).aside <= body.radius + wide) shove(tick, body);
  }
}
