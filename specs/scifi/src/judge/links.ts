import { freeChoice, recordOf } from '@rulewright/spec';
import { hackBreaks, hackLinks, settleHack } from '../rules/hack.js';
import { linkHolds } from '../rules/reach.js';
import {
  cargoFollows,
  cargoKeepsUp,
  settleTether,
  tetherLength,
  tetherSnaps,
} from '../rules/tether.js';
import type { ScifiClause } from '../shapes.js';
import { distance } from '../state/compass.js';
import type { Actor, Link, Solid } from '../state/scene.js';
import { rounded } from '../state/span.js';
import type { ScifiJudge, TickJudge } from './tick-judge.js';

const TAUT_SHARE = 0.75;

/** The result of the action that follows shows whether a link held, so both are tried. */
export const linkChoice = freeChoice(linkHolds, {
  read: (step: ScifiJudge) => step.tryEach([true, false]),
});

/** Settles a unit's tether and its hack, and holds them against those that the engine shows. */
export function checkLinks(judge: TickJudge, actor: Actor): void {
  const { step, tick } = judge;
  const shown = tick.input.op === 'tick' ? judge.shown : undefined;
  const cargo = actor.tether && tick.body(actor.tether.targetId);
  if (cargo) settleTether(tick, actor, cargo);
  if (cargo) checkHaul(judge, actor, cargo);
  if (cargo && step.decide(tetherSnaps, tick.apart(actor, cargo).most)) {
    for (const clause of [tetherSnaps, tetherLength]) step.cite(clause, actor.id);
  }
  if (shown && tick.has('towing')) {
    // A tether that is gone at most of its length has more likely snapped than never held.
    const taut =
      cargo && distance(actor.at, cargo.at) > TAUT_SHARE * tick.rules.towBreakDistanceMeters;
    if (taut && actor.tether && !recordOf(shown.towing)[actor.id])
      step.cite(tetherSnaps, actor.id, 'towing');
    actor.tether = checkLink(judge, actor, 'towing', actor.tether, actor.tetherEndedBy);
    actor.tetherEndedBy = undefined;
  }
  const corpse = actor.hack && tick.actor(actor.hack.targetId);
  if (corpse) settleHack(tick, actor, corpse);
  // An engine that keeps several links can show only one of them.
  const showsFormer = actor.formerHacks.some((id) => id === recordOf(shown?.hacking)[actor.id]);
  if (shown && tick.has('hacking') && !showsFormer) {
    if (actor.hack && actor.movedAt > 0) step.cite(hackBreaks, actor.id, 'hacking');
    actor.hack = checkLink(judge, actor, 'hacking', actor.hack, actor.hackEndedBy);
    actor.hackEndedBy = undefined;
  }
}

function checkHaul(judge: TickJudge, actor: Actor, cargo: Solid): void {
  const { step, tick } = judge;
  const { haul } = actor;
  if (!haul) return;
  const setOff = cargo.movedAt >= haul.since;
  if (haul.fast && setOff && !step.applies(cargoKeepsUp)) return;
  const clause = haul.fast && setOff ? cargoKeepsUp : cargoFollows;
  if (tick.apart(actor, cargo).most > judge.bound(clause).most) {
    const actual = `${rounded(distance(actor.at, cargo.at), 3)} m behind`;
    judge.fail(clause, {
      subject: cargo.id,
      field: 'position',
      expected: `in tow of ${actor.id}`,
      actual,
    });
  }
  if (distance(haul.from, actor.at) > actor.radius) step.cite(clause, cargo.id);
}

/** Returns the link with any doubt settled by what the engine shows. */
function checkLink(
  judge: TickJudge,
  { id: subject }: Actor,
  field: 'towing' | 'hacking',
  link: Link | undefined,
  endedBy: ScifiClause | undefined,
): Link | undefined {
  const actual = recordOf(judge.shown?.[field])[subject];
  if (link?.doubt && actual === undefined) return undefined;
  if (endedBy && !link) judge.step.cite(endedBy, subject, field);
  if (actual !== link?.targetId) {
    judge.differ(
      { subject, field, expected: link?.targetId, actual },
      field === 'towing' ? cargoFollows : hackLinks,
    );
  }
  return link && { ...link, doubt: undefined };
}
