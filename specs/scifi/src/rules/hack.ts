import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { exactly } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import { all, type Truth } from '../state/truth.js';
import type { Actor } from '../state/scene.js';
import type { ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { final, payFee } from './energy.js';
import { checkLink, stillHolds } from './links.js';
import { isMissing, outOfReach } from './reach.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['hacking'] });

const links = chapter.clause({
  id: 'hack.links',
  text: () => '`hack` links a unit to a dead enemy, as `hacking`. The link lasts.',
});

export const intercepts = chapter.clause({
  id: 'hack.intercepts',
  text: () =>
    "A unit has in `interceptedSignals` the signals that its corpse's team sends while it is linked, and no others.",
});

const releases = chapter.clause({
  id: 'hack.releases',
  text: () =>
    'A `hack` with the same `targetId` ends the link, as `released`, wherever it still holds.',
});

const oneLink = chapter.clause({
  id: 'hack.one-link',
  origin: 'ruling',
  text: () => 'A unit has one link. A successful hack on another corpse replaces it.',
});

const breaks = chapter.clause({
  id: 'hack.breaks',
  needs: ['movement'],
  text: ({ hackBreakMeters }) =>
    `The link holds while the centres are within ${hackBreakMeters} m, and is gone once the edges are farther apart than that.`,
});

const noTarget = chapter.clause({
  id: 'hack.no-target',
  text: () =>
    'A missing or unknown target is `no-target`. The actor itself, or an object, is rejected too.',
});

const targetAlive = chapter.clause({
  id: 'hack.target-alive',
  text: () => 'A hack on a living unit is `target-alive`.',
});

const notEnemy = chapter.clause({
  id: 'hack.not-enemy',
  text: () => 'A hack on a teammate is `not-enemy`.',
});

const reach = chapter.clause({
  id: 'hack.out-of-range',
  text: ({ reachMeters }) =>
    `A hack reaches ${reachMeters} m between edges. Beyond that it is \`out-of-range\`.`,
});

/** The clause by which a unit's link may be gone. */
function doubtOf(tick: Tick, actor: Actor): ScifiClause | undefined {
  const corpse = tick.actor(actor.hack?.targetId);
  if (!corpse) return undefined;
  if (tick.alive(actor) !== true) return final;
  const far = tick.apart(actor, corpse).most > tick.rules.hackBreakMeters - TOLERANCE.meters;
  return far || corpse.withdrewAt !== undefined ? breaks : actor.hack?.doubt;
}

export function hack(deed: Deed): void {
  const { tick, actor, action } = deed;
  const named = tick.body(action.targetId);
  const target = named?.kind === 'unit' && named !== actor ? named : undefined;
  const again = target !== undefined && actor.hack?.targetId === target.id;
  if (again && !stillHolds(tick, doubtOf(tick, actor))) actor.hack = undefined;

  if (again && actor.hack) {
    if (!deed.passes(releases, 'released')) return;
    actor.hack = undefined;
    tick.step.cite(releases, actor.id, 'hacking');
  } else {
    const passes = deed.passes(links, 'hacking', [
      { clause: noTarget, outcomes: ['no-target'], holds: isMissing(named) },
      { clause: noTarget, holds: named !== undefined && !target },
      {
        clause: targetAlive,
        outcomes: ['target-alive'],
        holds: target ? tick.alive(target) : false,
      },
      { clause: notEnemy, outcomes: ['not-enemy'], holds: target?.team === actor.team },
      outOfReach(tick, reach, actor, target),
    ]);
    if (!passes || !target) return;
    tick.step.cite(actor.hack ? oneLink : links, actor.id, 'hacking');
    actor.hack = { targetId: target.id };
  }
  payFee(deed, exactly(tick.rules.hackFee));
}

/** Whether a unit is linked to a corpse of the sender's team. */
export function isTapping(tick: Tick, actor: Actor, sender: Actor): Truth {
  const linked = tick.actor(actor.hack?.targetId)?.team === sender.team;
  return all(linked, tick.alive(actor), doubtOf(tick, actor) ? 'maybe' : true);
}

/** Ends a link that cannot have lasted the tick, and holds the rest against those shown. */
export function settleHack(
  tick: Tick,
  actor: Actor,
  shown: Record<string, unknown> | undefined,
): void {
  const corpse = tick.actor(actor.hack?.targetId);
  if (actor.hack && corpse) {
    const { least, most } = tick.apart(actor, corpse);
    const { hackBreakMeters } = tick.rules;
    const limit = hackBreakMeters + actor.radius + corpse.radius + TOLERANCE.meters;
    const snapped = tick.judging ? least > limit : most > hackBreakMeters;
    const ended = actor.spent ? final : snapped ? breaks : undefined;
    actor.hack = ended ? undefined : { ...actor.hack, doubt: doubtOf(tick, actor) };
    if (ended) actor.hackEndedBy = ended;
    else if (shown && actor.movedAt > 0) tick.step.cite(breaks, actor.id, 'hacking');
  }
  if (!shown) return;
  actor.hack = checkLink(
    tick,
    actor,
    'hacking',
    actor.hack,
    shown[actor.id],
    actor.hackEndedBy,
    links,
  );
  actor.hackEndedBy = undefined;
}
