import { Chapter } from '@rulewright/spec';
import { distance, offsets } from '../state/compass.js';
import { stretched } from '../state/rate.js';
import { between, exactly, lesser, NOTHING, plus, provided, type Span } from '../state/span.js';
import { isCut } from '../state/terrain.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Truth } from '../state/truth.js';
import type { Actor, Flyer, Shot, Solid } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { Point, ScifiParameters } from '../messages/index.js';
import { hasDrones } from './drones.js';
import { book, RESERVE } from './energy.js';
import { pastShields } from './shields.js';
import { checkStrike } from './shots.js';

export const chapter = new Chapter<ScifiParameters>();

const witnessed = chapter.clause({
  id: 'hit.source',
  origin: 'ruling',
  needs: [['projectiles', 'drones']],
  text: () => 'Every hit comes from a shot or a drone that is in flight, and ends that flight.',
});

export const shotDamage = chapter.clause({
  id: 'hit.damage',
  origin: 'ruling',
  needs: ['projectiles'],
  text: (p) =>
    `A shot takes \`projectDamagePerEnergy\` (${p.projectDamagePerEnergy}) times its amount ` +
    'from the reserve of the unit that it strikes.',
  rule: (amount: number, p: ScifiParameters): number => amount * p.projectDamagePerEnergy,
});

const friendlyFire = chapter.clause({
  id: 'hit.friendly-fire',
  needs: ['projectiles'],
  text: () => 'A shot that strikes a teammate deals its full damage.',
});

const blast = chapter.clause({
  id: 'hit.blast',
  when: hasDrones,
  needs: ['drones'],
  text: (p) =>
    `A drone's blast deals \`droneBlastDamage\` (${p.droneBlastDamage}) to every unit within ` +
    `\`droneBlastRadiusMeters\` (${p.droneBlastRadiusMeters}), and to no other.`,
});

const friendlyBlast = chapter.clause({
  id: 'hit.friendly-blast',
  when: hasDrones,
  needs: ['drones'],
  text: () => 'A blast hurts the owner and its teammates as it does enemies.',
});

/** The ticks within which a body that is hit has visibly moved, if it is to move at all. */
const SHOVE_TICKS = 10;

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

/** What the hits of this tick take from each reserve. */
export function landHits(tick: Tick): Map<Actor, Span> {
  const { scene, step } = tick;
  const losses = new Map<Actor, Span>();
  const hurt = (victim: Actor, damage: Span): void => {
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
    const drone = scene.drones.find(({ actionId }) => actionId === hit.actionId);
    const victim = tick.actor(hit.targetId);
    scene.shots = scene.shots.filter((one) => one !== shot);
    scene.drones = scene.drones.filter((one) => one !== drone);
    step.cite(witnessed, hit.actionId);
    if (shot && victim) strike(tick, shot, victim, hurt);
    else if (drone && hit.position) explode(tick, drone, hit.position, hurt);
    // A shot may be said to end on an object, or on nothing.
    else if (!shot) step.fail(witnessed, { subject: 'the arena', field: 'hit', actual: hit });
  }
  return losses;
}

type Hurt = (victim: Actor, damage: Span) => void;

function strike(tick: Tick, shot: Shot, victim: Actor, hurt: Hurt): void {
  checkStrike(tick, shot, victim);
  if (!victim.spent) tick.step.cite(shotDamage, victim.id, RESERVE);
  if (!victim.spent && tick.actor(shot.ownerId)?.team === victim.team) {
    tick.step.cite(friendlyFire, victim.id, RESERVE);
  }
  hurt(victim, exactly(shot.damage));
}

/** A unit is surely caught if its centre is within the radius and no wall is between, and surely spared if all of it is outside. */
function isCaught(tick: Tick, actor: Actor, centre: Point): Truth {
  const radius = tick.rules.droneBlastRadiusMeters;
  if (!tick.judging) return distance(actor.at, centre) <= radius;
  const { least, most } = between(...tick.places(actor).map((at) => distance(at, centre)));
  const blur = 4 * TOLERANCE.meters;
  const open = !isCut(tick.world, centre, actor.at, TOLERANCE.cornerMeters);
  return (open && most < radius - blur) || (least - actor.radius <= radius + blur && 'maybe');
}

function explode(tick: Tick, drone: Flyer, centre: Point, hurt: Hurt): void {
  const { step, rules, scene } = tick;
  for (const actor of scene.actors) {
    const caught = isCaught(tick, actor, centre);
    if (!actor.spent) step.cite(blast, actor.id, RESERVE);
    if (caught === false) continue;
    if (!actor.spent && tick.actor(drone.ownerId)?.team === actor.team) {
      step.cite(friendlyBlast, actor.id, RESERVE);
    }
    hurt(actor, provided(caught, exactly(rules.droneBlastDamage)));
  }
  // A blast may throw what lies near it.
  for (const body of scene.bodies) {
    if (distance(body.at, centre) > rules.droneBlastRadiusMeters + body.radius) continue;
    shove(tick, body);
  }
}
