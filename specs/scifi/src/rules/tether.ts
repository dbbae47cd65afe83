import { Chapter, type Span } from '@rulewright/spec';
import type { Point, ScifiParameters } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import { distance } from '../state/compass.js';
import { isInTheOpen } from '../state/ground.js';
import type { Actor, Solid } from '../state/scene.js';
import { atMost } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import { finalElimination } from './energy.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['towing'] });

/** The metres that a tether must have to spare when cargo is taken, if the cargo is to keep up. */
const LEAST_SLACK = 0.39;

/** The metres beyond its length up to which a tether may hold. */
const STRETCH_METERS = 4 * TOLERANCE.meters;

export const cargoFollows = chapter.clause({
  id: 'tow.follows',
  title: 'Cargo keeps up',
  text: () =>
    `Cargo follows its holder. On open ground it keeps up, and the tether lasts, if that had ${LEAST_SLACK} m ` +
    'to spare at the start. Living cargo that moves, dies or withdraws its consent may be dropped.',
  /** The distance between the centres, on open ground. */
  rule: (p: ScifiParameters): Span => atMost(p.towBreakDistanceMeters - TOLERANCE.meters),
});

export const tetherSnaps = chapter.clause({
  id: 'tow.snaps',
  title: 'A tether snaps',
  text: (p) =>
    'A tether snaps when the centres are more than `towBreakDistanceMeters` ' +
    `(${p.towBreakDistanceMeters}) apart, to within ${STRETCH_METERS} m and a tick.`,
  rule: (meters: number, p: ScifiParameters): boolean => meters > p.towBreakDistanceMeters,
});

export function hitch(tick: Tick, actor: Actor, cargo: Solid): void {
  actor.tether = { targetId: cargo.id, living: cargo.kind === 'unit' && !cargo.spent };
  // Wide cargo may be taken from so far that the tether is all but taut.
  const slack = tick.rules.towBreakDistanceMeters - distance(actor.at, cargo.at);
  actor.haulFrom = slack >= LEAST_SLACK ? actor.at : undefined;
  pull(tick, actor);
}

/** A tether may move the bodies at both its ends. */
export function pull(tick: Tick, actor: Actor): void {
  const { number } = tick;
  const cargo = actor.tether && tick.body(actor.tether.targetId);
  if (!cargo) return;
  actor.towedAt = actor.roughAt = number;
  cargo.freeUntil = Math.max(cargo.freeUntil, number + 2);
  if (cargo.kind === 'unit') cargo.roughAt = number;
  if (cargo.movedAt >= number - 1) actor.freeUntil = Math.max(actor.freeUntil, number + 2);
}

/** The clause by which a unit's tether may be gone. */
export function tetherDoubt(tick: Tick, actor: Actor): ScifiClause | undefined {
  const { tether } = actor;
  const cargo = tick.body(tether?.targetId);
  if (!tether || !cargo) return undefined;
  if (tick.alive(actor) !== true) return finalElimination;
  if (tick.step.decide(tetherSnaps, tick.apart(actor, cargo).most + TOLERANCE.meters))
    return tetherSnaps;
  if (cargo.kind !== 'unit') return tether.doubt;
  const restless =
    tether.living && (tick.alive(cargo) !== true || !cargo.allowsTow || cargo.intent);
  return restless || cargo.withdrewAt !== undefined ? cargoFollows : tether.doubt;
}

/** At the end of a tick, ends a tether that cannot have lasted, and notes what excuses slow cargo. */
export function settleTether(tick: Tick, actor: Actor, cargo: Solid): void {
  const doubt = tetherDoubt(tick, actor);
  const towed = tick.scene.actors.some(({ tether }) => tether?.targetId === actor.id);
  const open = isInTheOpen(tick, actor, cargo) && isInTheOpen(tick, cargo, actor);
  const willing = cargo.kind !== 'unit' || !(cargo.intent ?? cargo.tether);
  if (!open || towed || !willing || (doubt && doubt !== tetherSnaps)) actor.haulFrom = undefined;

  const snaps = (a: Point, b: Point): boolean =>
    tick.step.decide(tetherSnaps, distance(a, b) - STRETCH_METERS);
  // An engine may look before the bodies move, and so snap a tether one tick late.
  const snapped = snaps(actor.at, cargo.at) && tick.tolerate(true, snaps(actor.was, cargo.was));
  const ended = actor.spent ? finalElimination : snapped ? tetherSnaps : undefined;
  actor.tether = ended ? undefined : { ...actor.tether, targetId: cargo.id, doubt };
  if (ended) actor.tetherEndedBy = ended;
}
