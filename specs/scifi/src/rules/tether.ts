import { Chapter, type Span } from '@rulewright/spec';
import type { Point, ScifiParameters, World } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import { distance } from '../state/compass.js';
import { isInTheOpen } from '../state/ground.js';
import { all, type Maybe } from '../state/maybe.js';
import type { Actor, Solid } from '../state/scene.js';
import { atMost } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import { isPassable } from './motion.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['towing'] });

/** The metres that a tether must have to spare when cargo is taken, if the cargo is to keep up. */
const LEAST_SLACK = 0.39;

/** The metres beyond its length up to which a tether may hold. */
export const STRETCH_METERS = 4 * TOLERANCE.meters;

const withinTether = (p: ScifiParameters): Span =>
  atMost(p.towBreakDistanceMeters - TOLERANCE.meters);

export const cargoFollows = chapter.clause({
  id: 'tow.follows',
  title: 'Cargo follows',
  text: () =>
    `Cargo follows its holder. On open ground, with ${LEAST_SLACK} m of tether to spare at the start, ` +
    'it keeps up with moves of up to half the top speed, and at least sets off after a faster one. ' +
    'Living cargo that moves, dies or withdraws its consent may be dropped.',
  /** The distance between the centres, at a gentle pace. */
  rule: withinTether,
});

export const cargoKeepsUp = chapter.clause({
  id: 'tow.keeps-up',
  title: 'Cargo keeps up with a sprint',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'On open ground cargo keeps up at any speed, so no sprint snaps a tether.',
  /** The distance between the centres. */
  rule: withinTether,
});

export const cargoWalls = chapter.clause({
  id: 'tow.walls',
  title: 'Walls stop cargo',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'Walls and the edges of the arena stop a body in tow as they do any other.',
  rule: (world: World, from: Point, to: Point, room: number): boolean =>
    isPassable(world, from, to, room),
});

export const tetherSnaps = chapter.clause({
  id: 'tow.snaps',
  title: 'A tether snaps',
  text: (p) =>
    'A tether holds while the centres are within `towBreakDistanceMeters` ' +
    `(${p.towBreakDistanceMeters}), and snaps once the gap between the edges is beyond it, to ` +
    `within ${STRETCH_METERS} m and a tick.`,
  rule: (meters: number, p: ScifiParameters): boolean => meters > p.towBreakDistanceMeters,
});

export const tetherLength = chapter.clause({
  id: 'tow.centres',
  title: 'A tether runs from centre to centre',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'The length of a tether is the distance between the centres, and not the edges.',
  rule: (centres: number, _edges: number): number => centres,
  mistakes: { 'measures between the edges': (_, edges) => edges },
});

export const deadHolder = chapter.clause({
  id: 'tow.dead-holder',
  title: 'The dead let go',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'A unit that is eliminated lets go of its cargo at once.',
  /** Whether it lets go. */
  rule: (): boolean => true,
});

export function hitch(tick: Tick, actor: Actor, cargo: Solid): void {
  actor.tether = { targetId: cargo.id, living: cargo.kind === 'unit' && !cargo.spent };
  // Wide cargo may be taken from so far that the tether is all but taut.
  const slack = tick.rules.towBreakDistanceMeters - distance(actor.at, cargo.at);
  actor.haul =
    slack >= LEAST_SLACK ? { from: actor.at, since: tick.number, fast: false } : undefined;
  pull(tick, actor);
}

/** A tether may move the bodies at both its ends. */
export function pull(tick: Tick, actor: Actor): void {
  const { number } = tick;
  const cargo = actor.tether && tick.body(actor.tether.targetId);
  if (!cargo) return;
  actor.towedAt = actor.roughAt = cargo.hauledAt = number;
  cargo.freeUntil = Math.max(cargo.freeUntil, number + 2);
  if (cargo.kind === 'unit') cargo.roughAt = number;
  if (cargo.movedAt >= number - 1) actor.freeUntil = Math.max(actor.freeUntil, number + 2);
}

/** Whether a unit has asked for more than a gentle pace since it took its cargo. */
export function isHaulingFast({ rules }: Tick, { haul, intent }: Actor): boolean {
  const speed = intent ? Math.max(intent.speed, intent.initialSpeed) : 0;
  return haul?.fast === true || speed > rules.maxSpeedMetersPerSecond / 2;
}

/** Whether a unit's tether has ended with its life. */
function hasLetGo(tick: Tick, actor: Actor): Maybe {
  const alive = tick.alive(actor);
  if (alive === true) return false;
  const letsGo = tick.ruled<Maybe>(deadHolder, tick.step.decide(deadHolder), 'maybe');
  return all(alive === false || 'maybe', letsGo);
}

/** The clause by which a unit's tether may be gone. */
export function tetherDoubt(tick: Tick, actor: Actor): ScifiClause | undefined {
  const { tether } = actor;
  const cargo = tick.body(tether?.targetId);
  if (!tether || !cargo) return undefined;
  if (hasLetGo(tick, actor) !== false) return deadHolder;
  if (tick.step.decide(tetherSnaps, tick.apart(actor, cargo).most + TOLERANCE.meters))
    return tetherSnaps;
  if (cargo.kind !== 'unit') return tether.doubt;
  const restless =
    tether.living && (tick.alive(cargo) !== true || !cargo.allowsTow || cargo.intent);
  return restless || cargo.withdrewAt !== undefined ? cargoFollows : tether.doubt;
}

/** Whether any unit tows a body. */
export function isHeld(tick: Tick, body: Solid): Maybe {
  const holders = tick.scene.actors.filter(
    (one) => one.tether?.targetId === body.id && hasLetGo(tick, one) !== true,
  );
  return holders.length > 0 && (holders.some((one) => !tetherDoubt(tick, one)) || 'maybe');
}

/** At the end of a tick, ends a tether that cannot have lasted, and notes what excuses slow cargo. */
export function settleTether(tick: Tick, actor: Actor, cargo: Solid): void {
  const doubt = tetherDoubt(tick, actor);
  const towed = actor.hauledAt === tick.number;
  const open = isInTheOpen(tick, actor, cargo) && isInTheOpen(tick, cargo, actor);
  const willing = cargo.kind !== 'unit' || !(cargo.intent ?? cargo.tether);
  const plain = open && !towed && willing && (!doubt || doubt === tetherSnaps);
  if (!plain) actor.haul = undefined;
  else if (actor.haul && isHaulingFast(tick, actor)) actor.haul = { ...actor.haul, fast: true };

  const ended = hasLetGo(tick, actor) === true ? deadHolder : snapOf(tick, actor, cargo);
  actor.tether = ended ? undefined : { ...actor.tether, targetId: cargo.id, doubt };
  if (!ended) return;
  actor.tetherEndedBy = ended;
  tick.step.cite(ended, actor.id);
}

/** The clause by which a tether is too long to have held. */
function snapOf(tick: Tick, actor: Actor, cargo: Solid): ScifiClause | undefined {
  const { step } = tick;
  const [now, before] = [distance(actor.at, cargo.at), distance(actor.was, cargo.was)];
  // An engine may look before the bodies move, and so snap a tether one tick late.
  const centres = tick.tolerate(now, Math.min(now, before)) - STRETCH_METERS;
  const edges = centres - actor.radius - cargo.radius;
  if (step.decide(tetherSnaps, edges)) return tetherSnaps;
  const meters = tick.ruled(tetherLength, step.decide(tetherLength, centres, edges), edges);
  return step.decide(tetherSnaps, meters) ? tetherLength : undefined;
}
