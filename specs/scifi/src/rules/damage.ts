import { Chapter, type Span } from '@rulewright/spec';
import type { Hit, Point, ScifiParameters } from '../messages/index.js';
import { distance, offsets } from '../state/compass.js';
import type { Actor, FlyingDrone, Shot, Solid } from '../state/scene.js';
import { between, exactly, lesser, NOTHING, plus, through, widened } from '../state/span.js';
import { isCut } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { stretched, TOLERANCE } from '../state/tolerances.js';
import { hasDrones } from './drones.js';
import { book, RESERVE } from './energy.js';
import { pastShields } from './shields.js';

export const chapter = new Chapter<ScifiParameters>();

export const hitSource = chapter.clause({
  id: 'hit.source',
  title: 'Every hit has a source',
  origin: 'ruling',
  needs: [['projectiles', 'drones']],
  text: () => 'Every hit comes from a shot or a drone that is in flight, and ends that flight.',
  rule: (source: Shot | FlyingDrone | undefined) => ({
    lands: source !== undefined,
    endsFlight: true,
  }),
});

export const shotDamage = chapter.clause({
  id: 'hit.damage',
  title: 'The damage of a shot',
  origin: 'ruling',
  needs: ['projectiles'],
  text: (p) =>
    `A shot takes \`projectDamagePerEnergy\` (${p.projectDamagePerEnergy}) times its amount ` +
    'from the reserve of the unit that it strikes.',
  rule: (amount: number, p: ScifiParameters): number => amount * p.projectDamagePerEnergy,
});

export const friendlyFire = chapter.clause({
  id: 'hit.friendly-fire',
  title: 'Shots hurt teammates',
  needs: ['projectiles'],
  text: () => 'A shot that strikes a teammate deals its full damage.',
  rule: (damage: number): number => damage,
  mistakes: { 'spares teammates': () => 0 },
});

export const blastDamage = chapter.clause({
  id: 'hit.blast',
  title: 'A blast hurts all around it',
  when: hasDrones,
  needs: ['drones'],
  text: (p) =>
    `A drone's blast deals \`droneBlastDamage\` (${p.droneBlastDamage}) to every unit within ` +
    `\`droneBlastRadiusMeters\` (${p.droneBlastRadiusMeters}), and to no other. A unit behind a ` +
    'wall, or with only its edge within the radius, may be hurt or not.',
  rule: (meters: number, p: ScifiParameters): number =>
    meters <= p.droneBlastRadiusMeters ? p.droneBlastDamage : 0,
});

export const friendlyBlast = chapter.clause({
  id: 'hit.friendly-blast',
  title: 'Blasts hurt teammates',
  when: hasDrones,
  needs: ['drones'],
  text: () => 'A blast hurts the owner and its teammates as it does enemies.',
  rule: (damage: number): number => damage,
  mistakes: { 'spares teammates': () => 0 },
});

/** The ticks within which a body that is hit has visibly moved, if it is to move at all. */
const SHOVE_TICKS = 10;

type Hurt = (victim: Actor, damage: Span) => void;

/** The engine's physics decides each hit. It is held to the clauses on flights as it lands. */
export function landingHit(hit: Hit, _source: Shot | FlyingDrone | undefined): Hit {
  return hit;
}

/** What the hits of this tick take from each reserve. */
export function landHits(tick: Tick): Map<Actor, Span> {
  const { scene, step } = tick;
  const losses = new Map<Actor, Span>();
  const hurt: Hurt = (victim, damage) => {
    shove(tick, victim);
    victim.roughAt = tick.number;
    if (victim.spent) return;
    const loss = pastShields(tick, victim, damage);
    book(tick, victim, 'damage', lesser(loss, victim.reserve), -1);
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
    }
    // A shot may also end on an object, or on nothing.
    if (lands && shot && victim) strike(tick, shot, victim, hurt);
    if (lands && drone && position) explode(tick, drone, position, hurt);
  }
  return losses;
}

function strike(tick: Tick, { ownerId, damage }: Shot, victim: Actor, hurt: Hurt): void {
  const { step } = tick;
  const friendly = tick.actor(ownerId)?.team === victim.team;
  if (!victim.spent) step.cite(shotDamage, victim.id, RESERVE);
  if (!victim.spent && friendly) step.cite(friendlyFire, victim.id, RESERVE);
  hurt(victim, exactly(friendly ? step.decide(friendlyFire, damage) : damage));
}

function explode(tick: Tick, drone: FlyingDrone, centre: Point, hurt: Hurt): void {
  const { step, rules, scene } = tick;
  for (const actor of scene.actors) {
    const damage = blastOn(tick, actor, centre);
    if (!actor.spent) step.cite(blastDamage, actor.id, RESERVE);
    if (damage.most <= 0) continue;
    const friendly = tick.actor(drone.ownerId)?.team === actor.team;
    if (!actor.spent && friendly) step.cite(friendlyBlast, actor.id, RESERVE);
    hurt(actor, friendly ? through(damage, (some) => step.decide(friendlyBlast, some)) : damage);
  }
  // A blast may throw what lies near it.
  for (const body of scene.bodies) {
    if (distance(body.at, centre) <= rules.droneBlastRadiusMeters + body.radius) shove(tick, body);
  }
}

function blastOn(tick: Tick, actor: Actor, centre: Point): Span {
  const damageAt = (meters: number): number => tick.step.decide(blastDamage, meters);
  const meters = between(...tick.places(actor).map((at) => distance(at, centre)));
  const { least, most } = widened(meters, 4 * TOLERANCE.meters);
  const sheltered = isCut(tick.world, centre, actor.at, TOLERANCE.cornerMeters);
  const allowed = between(sheltered ? 0 : damageAt(most), damageAt(least - actor.radius));
  return tick.tolerate(exactly(damageAt(distance(actor.at, centre))), allowed);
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
