import { Chapter } from '@rulewright/spec';
import { distance } from '../state/compass.js';
import { rounded } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor, Solid } from '../state/scene.js';
import type { ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { final } from './energy.js';
import { isInTheOpen } from './ground.js';
import { checkLink } from './links.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['towing'] });

const follows = chapter.clause({
  id: 'tow.follows',
  text: () => 'Cargo follows its holder. On open ground it keeps up, and the tether lasts.',
});

const snaps = chapter.clause({
  id: 'tow.snaps',
  text: (p) =>
    'A tether snaps when the centres are more than `towBreakDistanceMeters` ' +
    `(${p.towBreakDistanceMeters}) apart.`,
});

/** The metres that cargo may fall behind, beyond where it was taken, before it has to keep up. */
const LEAST_SLACK = 0.39;

export function hitch(tick: Tick, actor: Actor, cargo: Solid): void {
  const living = cargo.kind === 'unit' && !cargo.spent;
  actor.tether = { targetId: cargo.id, living };
  // Wide cargo may be taken from so far that the tether is all but taut.
  const slack = tick.rules.towBreakDistanceMeters - distance(actor.at, cargo.at);
  actor.haulFrom = slack >= LEAST_SLACK ? actor.at : undefined;
  slacken(tick, actor, cargo);
}

/** A tether may move the bodies at both its ends. */
function slacken({ number }: Tick, actor: Actor, cargo: Solid): void {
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
  if (tick.alive(actor) !== true) return final;
  const taut = tick.apart(actor, cargo).most > tick.rules.towBreakDistanceMeters - TOLERANCE.meters;
  if (taut) return snaps;
  if (cargo.kind !== 'unit') return tether.doubt;
  const restless = tether.living && (tick.alive(cargo) !== true || !cargo.consents || cargo.intent);
  return restless || cargo.withdrewAt !== undefined ? follows : tether.doubt;
}

/** Lets the tethers move their ends. It comes before the bounds on motion. */
export function pull(tick: Tick, actor: Actor): void {
  const cargo = tick.body(actor.tether?.targetId);
  if (cargo) slacken(tick, actor, cargo);
}

/** Ends a tether that cannot have lasted the tick, and holds the rest against those shown. */
export function settleTether(
  tick: Tick,
  actor: Actor,
  shown: Record<string, unknown> | undefined,
): void {
  const { step, rules } = tick;
  const cargo = tick.body(actor.tether?.targetId);
  if (actor.tether && cargo) {
    const doubt = tetherDoubt(tick, actor);
    const towed = tick.scene.actors.some(({ tether }) => tether?.targetId === actor.id);
    const open = isInTheOpen(tick, actor, cargo) && isInTheOpen(tick, cargo, actor);
    const willing = cargo.kind !== 'unit' || !(cargo.intent ?? cargo.tether);
    if (!open || towed || !willing || (doubt && doubt !== snaps)) actor.haulFrom = undefined;
    const behind = distance(actor.at, cargo.at);
    const limit = rules.towBreakDistanceMeters + 4 * TOLERANCE.meters;
    if (actor.haulFrom && doubt === snaps) {
      const actual = `${rounded(behind, 3)} m behind`;
      step.fail(follows, {
        subject: cargo.id,
        field: 'position',
        expected: `in tow of ${actor.id}`,
        actual,
      });
    }
    if (actor.haulFrom && distance(actor.haulFrom, actor.at) > 1) step.cite(follows, cargo.id);

    // An engine may look before the bodies move, and so snap a tether one tick late.
    const snapped = behind > limit && (!tick.judging || distance(actor.was, cargo.was) > limit);
    const ended = actor.spent ? final : snapped ? snaps : undefined;
    actor.tether = ended ? undefined : { ...actor.tether, doubt };
    if (ended) actor.tetherEndedBy = ended;
    else if (shown && cargo.movedAt > 0) step.cite(snaps, actor.id);
  }
  if (!shown) return;
  actor.tether = checkLink(
    tick,
    actor,
    'towing',
    actor.tether,
    shown[actor.id],
    actor.tetherEndedBy,
    follows,
  );
  actor.tetherEndedBy = undefined;
}
